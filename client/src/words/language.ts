import { remembered } from "../browser/remembered";

/** For each language: the address of this page's words, and what to say while they cannot be fetched. */
export const wordFiles: Record<string, { address: string; notLoaded: string }> = JSON.parse(
  document.getElementById("words")?.textContent ?? "",
);

const chosen = remembered("language", "");
const stored = () => remembered("language", "").peek();
const languageOf = (tag: string) => tag.toLowerCase().split("-")[0] ?? "";
const isSpoken = (language: string) => Object.hasOwn(wordFiles, language);

const asked = languageOf(new URLSearchParams(location.search).get("lang") ?? "");
if (isSpoken(asked)) choose(asked);

/** From `?lang=`, then from what was remembered, then from the browser. */
export const language = [chosen.value, ...navigator.languages.map(languageOf)].find(isSpoken) ?? "en";

/** The language with the browser's region, if it has one: Mexico writes 1.5 and Spain 1,5. */
export const locale = navigator.languages.find((tag) => languageOf(tag) === language) ?? language;

// Back can restore a whole page from the browser's memory, in the language that it had then.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && isSpoken(stored()) && stored() !== language) location.reload();
});

/** The page loads again, and every game carries on where it was. */
export function changeLanguage(to: string): void {
  choose(to);
  location.reload();
}

/** The address keeps the language only if the browser cannot, since Back to that address would undo a later choice. */
function choose(to: string): void {
  const url = new URL(location.href);
  chosen.value = to;
  if (stored() === to) url.searchParams.delete("lang");
  else url.searchParams.set("lang", to);
  history.replaceState(history.state, "", url);
}
