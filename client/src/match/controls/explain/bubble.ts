import "./bubble.css";
import { words } from "#words/explanations";
import { clamp } from "../../../scene/frame";

/** CSS pixels from the control, and from the edge of the screen. */
const GAP = 8;

/** Shows the control's explanation above it, or below where there is no room. Returns what removes it. */
export function show(control: HTMLElement): (() => void) | undefined {
  if (!control.isConnected) return;
  const bubble = Object.assign(document.createElement("p"), { id: "explanation", role: "tooltip" });
  if (control.matches(".square:has(.icon)"))
    bubble.append(Object.assign(document.createElement("b"), { textContent: control.ariaLabel }));
  bubble.append(words[control.dataset.explain as keyof typeof words]);
  (control.closest("dialog") ?? document.body).append(bubble);
  control.setAttribute("aria-describedby", bubble.id);

  const box = control.getBoundingClientRect();
  const { width, height } = bubble.getBoundingClientRect();
  const above = box.top - height - GAP;
  bubble.style.top = `${above >= GAP ? above : box.bottom + GAP}px`;
  bubble.style.left = `${clamp(box.left + (box.width - width) / 2, GAP, innerWidth - width - GAP)}px`;
  return () => {
    bubble.remove();
    control.removeAttribute("aria-describedby");
  };
}
