/** A control marked `data-explain` explains itself on hover, on keyboard focus and on a long press. */

const HOVER_MS = 600;
const PRESS_MS = 450;

const explained = (target: EventTarget | null) =>
  target instanceof Element ? target.closest<HTMLElement>("[data-explain]") : null;

export function explainControls(): void {
  let timer: number | undefined;
  let remove: (() => void) | undefined;
  let hovered: HTMLElement | null = null;
  let pressedAt = Number.POSITIVE_INFINITY;
  let wasLong = false;

  function explain(control: HTMLElement | null, wait = 0): void {
    clearTimeout(timer);
    remove?.();
    const own = window.setTimeout(async () => {
      const bubble = control && (await import("./bubble").catch(() => null));
      if (control && timer === own) remove = bubble?.show(control);
    }, wait);
    timer = own;
  }

  const on = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, hear, true);
  on("pointerout", ({ pointerType, buttons, relatedTarget }) => {
    const control = buttons ? null : explained(relatedTarget);
    if (pointerType === "touch" || control === hovered) return;
    hovered = control;
    explain(control, HOVER_MS);
  });
  on("focusin", ({ target }) =>
    explain(explained(target)?.matches(":focus-visible") ? explained(target) : null),
  );
  on("keydown", () => explain(null));
  on("pointerdown", ({ pointerType, target, timeStamp }) => {
    const control = pointerType === "touch" ? explained(target) : null;
    pressedAt = control ? timeStamp : Number.POSITIVE_INFINITY;
    explain(control, PRESS_MS);
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    on(type, ({ timeStamp }) => {
      wasLong = timeStamp - pressedAt >= PRESS_MS;
      if (!wasLong) explain(null);
    });
  // A long press only asks what the control does.
  on("click", (click) => wasLong && click.detail > 0 && click.stopPropagation());
  on("contextmenu", (event) => explained(event.target) && event.preventDefault());
}
