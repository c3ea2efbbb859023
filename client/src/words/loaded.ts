/** Fetches the page's words. Every module that imports words waits for this, so none has to. */

import { fetchWords } from "./fetch";
import { language, wordFiles } from "./language";

export { locale } from "./language";

const page = await fetchWords<{ title: string; manifest: string; areas: Record<string, unknown> }>(
  wordFiles[language]?.address as string,
);

document.documentElement.lang = language;
document.title = page.title;
document.querySelector("link[rel=manifest]")?.setAttribute("href", page.manifest);

/** The words of code that loads later are in a file of their own, and the page's file has only its address. */
export async function loadArea(name: string): Promise<unknown> {
  const found = page.areas[name];
  return typeof found === "string" ? fetchWords(found) : found;
}
