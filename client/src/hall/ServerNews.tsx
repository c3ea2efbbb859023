/** Says why no shot can be played just now. */

import { signal } from "@preact/signals";
import { words } from "#words/hall";

const RETRY_MS = 700;

const news = signal<keyof typeof words.news | null>(null);

export async function watchServer(): Promise<void> {
  const answer = await fetch("/healthz").catch(() => null);
  const refusal = answer?.status === 503 ? await answer.json().catch(() => ({})) : null;
  if (refusal?.code === "try_again") news.value = "cannotSave";
  else news.value = answer?.ok ? null : refusal ? "preparing" : "away";
  if (news.value) setTimeout(watchServer, RETRY_MS);
}

export function ServerNews() {
  return (
    <div role="status">
      {news.value && (
        <p class="news glass" id={news.value}>
          <span class="spinner" />
          {words.news[news.value]}
        </p>
      )}
    </div>
  );
}
