import { words } from "#words/lightning-break";
import { Bolt } from "../../../cueing/Bolt";
import type { State } from "../state/state";
import "./welcome.css";

function Logo() {
  const [first, second] = words.logo;
  return (
    <p class="logo" aria-hidden="true">
      {first}
      <Bolt />
      <span>{second}</span>
    </p>
  );
}

/** The title and the two steps, above and below the line of the break. Every press goes through it. */
export function Welcome({ game, stroke }: State) {
  if (game.rack.value.card.shots > 0) return null;
  const steps = words.steps[matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"];
  return (
    <div class={stroke.touched.value ? "welcome gone" : "welcome"}>
      <div>
        <Logo />
        <p class="tagline">{words.tagline}</p>
      </div>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </div>
  );
}
