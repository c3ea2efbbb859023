import type { Signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { words } from "#words/session";
import { toast } from "../../session/toast";

const PAUSE_MS = 400;

/**
 * Saves a draft after each pause in its changes, one save at a time, and when its dialog or the page goes.
 * `save` resolves with whether it worked. After a failure the draft is sent again on closing, and if that
 * fails too, the player is offered another try. The function returned saves at once.
 */
export function useAutosave<Draft>(draft: Signal<Draft>, save: (draft: Draft) => Promise<boolean>) {
  const flush = useMemo(() => {
    let [saved, last] = [draft.peek(), Promise.resolve(true)];
    return () => {
      const now = draft.peek();
      const changed = now !== saved;
      last = last.then((done) => (changed || !done ? save(now) : true));
      saved = now;
      return last;
    };
  }, []);
  useLayoutEffect(() => {
    const timer = setTimeout(flush, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft.value]);
  useLayoutEffect(() => {
    addEventListener("pagehide", flush);
    return () => {
      removeEventListener("pagehide", flush);
      void flushOrOffer(flush);
    };
  }, []);
  return flush;
}

async function flushOrOffer(flush: () => Promise<boolean>): Promise<void> {
  if (await flush()) return;
  toast({ text: words.notSaved, action: { label: words.retry, run: () => flushOrOffer(flush) } });
}
