import type { ComponentChildren } from "preact";
import type { words } from "#words/explanations";

export type Topic = keyof typeof words;

/** Words or a figure with an explanation. */
export function Explained({ topic, children }: { topic: Topic; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to reach the explanation
    <span class="explained" data-explain={topic} tabIndex={0}>
      {children}
    </span>
  );
}
