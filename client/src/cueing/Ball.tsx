import { usualFace } from "../scene/balls/faces";
import "./ball.css";

/** Its size is `--ball-size`. */
export function Ball({ number, down = false }: { number: string; down?: boolean }) {
  const { color, striped } = usualFace(number);
  return (
    <span class={`ball${striped ? " striped" : ""}${down ? " down" : ""}`} style={{ "--ball": color }}>
      <span>{!down && number}</span>
    </span>
  );
}
