import { useSignal } from "@preact/signals";
import type { TargetedMouseEvent } from "preact";
import { words } from "#words/ui";
import { copyText } from "../browser/clipboard";
import { Button, type ButtonProps } from "./Button";

const NOTICE_MS = 2000;

/** Where nothing can be copied, it gives way to the text itself. */
export function CopyButton({
  text,
  icon = "copy",
  disabled,
  onClick,
  children,
}: ButtonProps & { text: string }) {
  const copied = useSignal<boolean | null>(null);
  const copy = async (event: TargetedMouseEvent<HTMLButtonElement>) => {
    onClick?.(event);
    copied.value = await copyText(text);
    if (copied.value) setTimeout(() => (copied.value = null), NOTICE_MS);
  };
  if (copied.value === false)
    return (
      <input
        class="field"
        readOnly
        value={text}
        aria-label={words.copyByHand}
        ref={(field) => field?.select()}
      />
    );
  return (
    <Button
      icon={copied.value ? "check" : icon}
      class={copied.value ? "copied" : ""}
      disabled={disabled}
      onClick={copy}
    >
      {children}
      <span class="visually-hidden" role="status">
        {copied.value && words.copied}
      </span>
    </Button>
  );
}
