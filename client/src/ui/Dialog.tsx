import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";

interface Props {
  title: string;
  closeLabel: string;
  /** Asked for by the close button, Escape, or a press outside. */
  onClose: () => void;
  class?: string;
  /** Small buttons beside the close button. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The dialogs that are open, the topmost last. Only what is inside that one can be seen and used. */
export const openDialogs = signal<readonly HTMLDialogElement[]>([]);

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, closeLabel, onClose, class: extra = "", tools, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    // Not the close button, or the key that ended a game would dismiss its end screen too.
    if (!element.querySelector("[autofocus]")) element.focus();
    openDialogs.value = [...openDialogs.peek(), element];
    return () => {
      element.close();
      openDialogs.value = openDialogs.peek().filter((other) => other !== element);
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog ${extra}`}
      aria-label={title}
      tabIndex={-1}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        {tools}
        <IconButton icon="close" kind="quiet" label={closeLabel} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long text */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
