/** What this browser remembers beside the key, for another browser to take over. */

import { TOKEN_KEY } from "../net/player";

/** Settings are short. This keeps anything long out of the request, whose size is limited. */
const LONGEST_SETTING = 500;

function isSetting([key, text]: [string, string]): boolean {
  return key.startsWith("cuehall.") && key !== TOKEN_KEY && text.length <= LONGEST_SETTING;
}

export function browserSettings(wanted: (key: string) => boolean = () => true): Record<string, string> {
  try {
    const all = Object.entries<string>(localStorage);
    return Object.fromEntries(all.filter(isSetting).filter(([key]) => wanted(key)));
  } catch {
    return {};
  }
}

export function adoptSettings(handed: Record<string, string>): void {
  try {
    for (const [key, text] of Object.entries(handed).filter(isSetting)) localStorage.setItem(key, text);
  } catch {
    // Storage is blocked or full, and the key still goes into the cookie.
  }
}
