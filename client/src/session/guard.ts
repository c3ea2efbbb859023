/** Keeps the player from losing work, and from pressing what they did not mean to. */

import { signal } from "@preact/signals";
import { words } from "#words/session";
import { toast } from "./toast";

export interface Question {
  title: string;
  /** What would be lost. */
  text: string;
  /** The labels of the two buttons. */
  confirm: string;
  cancel: string;
}

export const openQuestion = signal<(Question & { answer(confirmed: boolean): void }) | null>(null);

/** Asks before something is lost. Closing the dialog, or another question, counts as no. */
export function askFirst(question: Question): Promise<boolean> {
  openQuestion.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (confirmed: boolean) => {
      openQuestion.value = null;
      resolve(confirmed);
    };
    openQuestion.value = { ...question, answer };
  });
}

/** Says what has been done, and offers to undo it until the player does something else. */
export function offerUndo(text: string, undo: () => unknown): void {
  toast({ text, tone: "plain", action: { label: words.undo, run: undo }, isCurrent: () => true });
}
