/** The server holds everything, so a change only makes the screen fetch again. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "#words/groups";
import { saveBase64 } from "../browser/download";
import { isRefusal, type RefusalError, request } from "../net/request";
import { attempt, inWords } from "../session/attempt";
import { Button } from "../ui/Button";

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const LONG_SECONDS = 60;

const version = signal(0);
export const refresh = () => void version.value++;
// Others join and play meanwhile, and Back from a test may show the page as the browser kept it.
document.addEventListener("visibilitychange", () => document.hidden || refresh());

/** Whether it was done. A refusal is told. */
export async function change(path: string, body: object = {}): Promise<boolean> {
  const done = await attempt(() => request(path, body, undefined, LONG_SECONDS).then(() => true));
  refresh();
  return done ?? false;
}

interface Props<Answer> {
  path: string;
  body?: object;
  /** For what others change while the player watches. */
  everyMs?: number;
  children(answer: Answer): ComponentChildren;
}

/** Shows what the path gives, or why it is refused. The last answer stays while the same path is asked again. */
export function Fetched<Answer>({ path, body, everyMs, children }: Props<Answer>) {
  const [got, setGot] = useState<{ path: string; answer?: Answer; refusal?: RefusalError } | null>(null);
  useEffect(() => {
    const asking = new AbortController();
    let timer = 0;
    const ask = async () => {
      try {
        setGot({ path, answer: await request<Answer>(path, body, asking.signal) });
        if (everyMs) timer = window.setTimeout(ask, everyMs);
      } catch (error) {
        if (isRefusal(error)) setGot({ path, refusal: error });
        else if (!asking.signal.aborted) throw error;
      }
    };
    void ask();
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [path, version.value]);
  if (got?.path !== path) return null;
  return got.refusal ? (
    <p class="empty" role="alert">
      {inWords(got.refusal)}
    </p>
  ) : (
    children(got.answer as Answer)
  );
}

/** A list that comes a page at a time. `children` draws the items of all pages so far. */
export function Paged<Page extends { more: boolean }, Item>(props: {
  path: string;
  itemsOf(page: Page): Item[];
  children(items: Item[]): ComponentChildren;
}) {
  const { path, itemsOf, children } = props;
  const [later, setLater] = useState<Page[]>([]);
  useEffect(() => setLater([]), [path, version.value]);
  return (
    <Fetched<Page> path={path}>
      {(first) => {
        const items = [first, ...later].flatMap(itemsOf);
        const more = async () => {
          const page = await attempt(() => request<Page>(`${path}?skip=${items.length}`));
          if (page) setLater([...later, page]);
        };
        return (
          <>
            {children(items)}
            {(later.at(-1) ?? first).more && <Button onClick={more}>{words.more}</Button>}
          </>
        );
      }}
    </Fetched>
  );
}

export function SaveSheet({ path, name }: { path: string; name: string }) {
  const save = async () =>
    saveBase64(await request<string>(path, undefined, undefined, LONG_SECONDS), `${name}.xlsx`, XLSX);
  return (
    <Button icon="download" onClick={() => attempt(save)}>
      {words.saveSheet}
    </Button>
  );
}
