import "./scoreboard.css";
import type { ComponentChildren } from "preact";

export function Figure({ name, value }: { name: string; value: ComponentChildren }) {
  return (
    <p class="figure">
      <small>{name}</small> <b>{value}</b>
    </p>
  );
}
