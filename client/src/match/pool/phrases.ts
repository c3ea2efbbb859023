/** Puts a rack's verdicts, calls and hints into words. */

import type { Call, PoolWay, RackReport } from "#messages/pool-coach";
import { words } from "#words/pool";
import { formatList } from "../../words/format";
import type { Outcome, View } from "../state/types";

type Pocket = Call["pocket"];

/** Where each pocket is seen when the table stands upright, with its head at the bottom. */
const UPRIGHT = {
  bottom_left: "bottom_right",
  top_left: "bottom_left",
  bottom_right: "top_right",
  top_right: "top_left",
  bottom_middle: "right_middle",
  top_middle: "left_middle",
} as const;

export const pocketText = (pocket: Pocket, upright: boolean) =>
  words.pockets[upright ? UPRIGHT[pocket] : pocket];

export function verdict(outcome: Outcome, after?: View): string {
  const { rack } = outcome;
  if (!rack) return "";
  const said = [
    whatHappened(outcome, rack, Boolean(after?.terms.call_every_shot)),
    rack.group && words.takes[rack.group],
    ...rack.spotted.map((ball) => words.spotted({ ball })),
    rack.end && words.ends[rack.end],
  ];
  return said.filter(Boolean).join(" ");
}

function whatHappened(
  { kind, route }: Outcome,
  { foul, pocketed, end }: RackReport,
  called: boolean,
): string {
  const balls = formatList(pocketed);
  if (foul)
    return foul === "wrong_ball"
      ? words.wrongBall({ ball: `${route[0]}` })
      : words.fouls[foul as keyof typeof words.fouls];
  if (kind === "safety" || kind === "push_out") return words.declared[kind];
  if (pocketed.length === 0) return words.miss;
  if (kind === "pot" || end) return words.pocketed({ balls });
  return called ? words.notAsCalled({ balls }) : words.notOwn({ balls });
}

export function call({ position }: View): string | null {
  const said = [
    position.in_hand &&
      !position.opening &&
      (position.behind_head_string ? words.behindString : words.inHand),
    position.fouls === 2 && words.warning,
  ];
  return said.filter(Boolean).join(" ") || null;
}

export function wayText({ kind, ball, pocket }: PoolWay, upright: boolean): string {
  const name = words.kinds[kind];
  return ball && pocket && kind !== "break"
    ? words.way({ kind: name, ball, pocket: pocketText(pocket, upright) })
    : name;
}

/** A shot that is not meant to pocket anything succeeds when it is no foul. */
export const chanceText = ({ ball, chance, foul_chance, average }: PoolWay) =>
  ball
    ? words.chance({ chance, average: average ?? 0 })
    : words.fairChance({ chance: 1 - foul_chance, average: average ?? 0 });
