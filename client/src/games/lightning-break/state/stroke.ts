import { computed, effect } from "@preact/signals";
import { CENTRE, StrokeInput } from "../../../cueing/stroke";
import { bearing } from "../../../scene/frame";
import type { Tip } from "../../../ui/tip";
import type { Game } from "./game";
import { keptInTab } from "./kept";

const kept = keptInTab<{ aim: number; tip: Tip }>("stroke");

/** Each shot's stroke begins at the lowest ball, and outlives a reload. */
export function strokeIn(game: Game, onChange: () => void): StrokeInput {
  const stroke = new StrokeInput(
    {
      mayAim: game.mayAim,
      tipLimit: () => game.rack.peek().tip_limit,
      shoot: (cueing) => game.shoot(cueing),
    },
    onChange,
  );
  const shot = computed(() => `${game.seat.value.table.id}/${game.rack.value.card.shots}`);
  game.rack.subscribe(({ balls, target }) => {
    const [from, to] = [balls.cue, balls[target ?? ""]];
    const { aim, tip } = kept.read(shot.peek()) ?? { aim: from && to ? bearing(from, to) : 0, tip: CENTRE };
    stroke.aim.value = aim;
    stroke.tip.value = tip;
  });
  effect(() => kept.write(shot.peek(), { aim: stroke.aim.value, tip: stroke.tip.value }));
  return stroke;
}
