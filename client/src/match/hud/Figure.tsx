import "./scoreboard.css";
import type { ComponentChildren } from "preact";

export function Figure({ name, value }: { name: ComponentChildren; value: ComponentChildren }) {
  return (
    <p class="figure">
      <small>{name}</small> <b>{value}</b>
    </p>
  );
}
