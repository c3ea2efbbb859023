import { Icon } from "./Icon";

/** Shown only on an upright phone. Each page gives it a place in its layout, so it covers nothing. */
export function TurnHint({ text }: { text: string }) {
  return (
    <p class="turn-hint">
      <Icon name="turn-phone" />
      {text}
    </p>
  );
}
