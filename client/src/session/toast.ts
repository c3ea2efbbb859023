import { type Announcement, Announcer } from "./announcer";

export interface Toast extends Announcement {
  /** Something that the player can do about it. */
  action?: { label: string; run(): unknown };
}

/**
 * Messages that must be seen whatever is open: refusals, news, and offers to undo. One with `isCurrent` stays for
 * as long as that holds, and any other goes by itself a few seconds after it has been read.
 */
export const toasts = new Announcer<Toast>(2);

export function toast(message: Toast): void {
  toasts.clear(({ text }) => text === message.text);
  toasts.say(message);
}
