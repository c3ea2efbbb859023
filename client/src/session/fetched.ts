import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { request } from "../net/request";
import { tellRefusal } from "./attempt";

/** Runs `work` with a signal that the returned function aborts: the shape of an effect's cleanup. */
export function abortable(work: (signal: AbortSignal) => unknown): () => void {
  const controller = new AbortController();
  work(controller.signal);
  return () => controller.abort();
}

/** What the path gives, fetched again when it or `version` changes. Until then the last answer stays. */
export function useFetched<Answer>(path: string, version?: unknown): Answer | null {
  const answer = useSignal<Answer | null>(null);
  useEffect(
    () =>
      abortable((signal) =>
        request<Answer>(path, undefined, signal).then(
          (found) => (answer.value = found),
          (error) => signal.aborted || tellRefusal(error),
        ),
      ),
    [path, version],
  );
  return answer.value;
}

/**
 * A list that the server gives a page at a time. `path` ends in `skip=`. After a change of `version`, as many
 * items are fetched again as were shown.
 */
export function usePages<Page extends { more: boolean }, Item>(
  path: string,
  itemsOf: (page: Page) => Item[],
  version?: unknown,
) {
  const shown = useSignal<{ path: string; items: Item[]; last: Page } | null>(null);
  const wanted = useSignal(0);
  const load = async (kept: Item[], atLeast: number, signal: AbortSignal) => {
    let [items, last] = [kept, null as Page | null];
    while (!last || (last.more && items.length < atLeast)) {
      last = await request<Page>(path + items.length, undefined, signal);
      items = [...items, ...itemsOf(last)];
    }
    shown.value = { path, items, last };
  };
  const fetching = (kept: Item[], atLeast: number) =>
    abortable((signal) => load(kept, atLeast, signal).catch((error) => signal.aborted || tellRefusal(error)));
  const current = () => (shown.peek()?.path === path ? (shown.peek()?.items ?? []) : []);
  useEffect(() => fetching([], current().length), [path, version]);
  useEffect(
    () => (wanted.value && current().length ? fetching(current(), 0) : undefined),
    [wanted.value, path],
  );
  return { items: shown.value?.items, last: shown.value?.last, showMore: () => wanted.value++ };
}
