import { language, wordFiles } from "./language";

const RETRY_MS = 1000;
const TIMEOUT_MS = 15_000;

/** Fetches a file of words. After a failure it covers the page, says why, and tries again until it has the file. */
export async function fetchWords<Words>(address: string): Promise<Words> {
  const notice = Object.assign(document.createElement("dialog"), {
    className: "notice no-words",
    lang: language,
  });
  notice.textContent = wordFiles[language]?.notLoaded ?? "";
  for (let failures = 0; ; failures++) {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
    const words: Words | null = response?.ok ? await response.json().catch(() => null) : null;
    if (words) {
      notice.remove();
      return words;
    }
    if (failures > 0 && !notice.open) document.body.appendChild(notice).showModal();
    // The file is gone if the server has been upgraded since this page was loaded.
    if (failures > 0 && response?.status === 404) location.reload();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
