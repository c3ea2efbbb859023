/** The one description of a stroke. It takes its words as a parameter, so that every page can use it. */

import type { Notation } from "#messages/coach";
import type { words as lessons } from "#words/lessons";

type Words = (typeof lessons)["strokes"];
type Thickness = NonNullable<Notation["thickness"]>;

export const timeOf = ({ clock: [hour, minutes] }: Notation) => ({
  hour,
  minutes: `${minutes}`.padStart(2, "0"),
});

/** For a message's `select`. */
const moreOrLess = (touch: number) => (touch > 0 ? "more" : touch < 0 ? "less" : "none");

export function strokePhrases(words: Words) {
  function thicknessText({ fraction: [top, bottom], touch, side }: Thickness): string {
    const named =
      [words.fullBall, words.halfBall][bottom - 1] ?? words.fractionBall({ fraction: `${top}/${bottom}` });
    const amount = top ? words.touched({ amount: named, touch: moreOrLess(touch) }) : words.edge;
    return bottom === 1 && !touch ? amount : words.thickness({ amount, side });
  }

  /** What to do with the cue. */
  function cueText(notation: Notation): string {
    const { thickness, tips, lengths, speed_touch, raised, cushions } = notation;
    const speed = words.speed({ lengths, touch: moreOrLess(speed_touch) });
    const cue = {
      tip: tips ? words.tip({ tips, ...timeOf(notation) }) : words.centre,
      speed: raised ? words.raised({ speed, degrees: raised }) : speed,
    };
    return thickness
      ? words.stroke({ thickness: thicknessText(thickness), ...cue })
      : words.bankStroke({ diamonds: cushions[0]?.diamonds ?? 0, ...cue });
  }

  function strokeText(notation: Notation): string {
    const third = notation.cushions[2];
    return third ? `${cueText(notation)} ${words.thirdCushion(third)}` : cueText(notation);
  }

  return { cueText, strokeText };
}
