/** Where the outbox keeps its items. The hall's page looks here before it loads any code to send them. */

/** Keys that begin with "cuehall." are settings, which are handed to other devices. */
export const UNSENT_KEY = "cuehall-unsent.";

export function unsentKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(UNSENT_KEY));
  } catch {
    return [];
  }
}
