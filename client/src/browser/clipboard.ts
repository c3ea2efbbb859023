/** Resolves with whether the text was copied. Call it from a click. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/** On plain http a page has no clipboard, but it may still copy what is selected. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  // Only the topmost modal dialog lets a field take the focus. Without it, the browser copies nothing and
  // still reports success.
  const hasFocus = [...document.querySelectorAll("dialog[open]"), document.body].some((parent) => {
    parent.append(field);
    field.focus({ preventScroll: true });
    return document.activeElement === field;
  });
  field.setSelectionRange(0, text.length);
  const copied = hasFocus && document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}
