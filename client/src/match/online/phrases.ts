/** Puts rooms and their results into the words of the catalogue. */

import { words } from "#words/online";
import { apart, pairedScore, together } from "../phrases";
import { hasOption, POCKETS, type Presentation } from "../state/discipline";
import { isForfeit } from "../state/types";
import type { Card, PastMatch, RoomTerms, Seat, Seating } from "./types";

export const dotted = (parts: unknown[]) => parts.filter(Boolean).join(" · ");

export const minutesText = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

export const waitText = (seconds: number) =>
  seconds % 60 ? words.waitSeconds({ count: seconds }) : words.waitMinutes({ count: seconds / 60 });

export function nameAt({ chairs }: Seating, wanted: Seat | null): string {
  return apart(chairs.find(({ seat }) => seat === wanted)?.occupant?.name || words.unnamed);
}

/** The parameters of a message about those players. */
export function group(room: Seating, seats: Seat[]): { names: string; count: number } {
  return { names: together(seats.map((seat) => nameAt(room, seat))), count: seats.length };
}

export function lineUpText(seats: Card["seats"]): string {
  const [a, b] = [together([seats.A1, seats.A2]), together([seats.B1, seats.B2])];
  return a && b ? words.versus({ a, b }) : a || b;
}

export function cardText(room: Card, { spoken }: Presentation): string {
  const count = Object.values(room.seats).filter((name) => name === null).length;
  const [a, b] = room.targets;
  const targets = a === b ? words.toTarget({ target: a }) : words.toTargets({ a, b });
  return dotted([
    count ? words.seatsFree({ count }) : room.scores.map(pairedScore).join("–"),
    spoken ? `${targets} (${[...new Set([a, b])].map(spoken).join(":")})` : targets,
    ...rulesOf(room),
  ]);
}

export function summaryText(terms: RoomTerms, watching: number): string {
  const listing = terms.public ? words.public : words.private;
  return dotted([listing, ...rulesOf(terms), watching && words.watching({ count: watching })]);
}

export function explanationText({ public: listed, teams, rotation }: RoomTerms): string {
  const { explain } = words;
  const teamwork = teams === "2v2" ? [explain[rotation]] : [];
  return [
    listed ? explain.public : explain.private,
    ...teamwork,
    POCKETS ? explain.racks : explain.white,
  ].join(" ");
}

export function pastMatchText({ tallies, names, side, how, winner }: PastMatch): string {
  const other = side ? 0 : 1;
  const score = words.against({
    own: pairedScore(tallies[side].score),
    other: pairedScore(tallies[other].score),
    names: together(names[other].map((name) => name || words.unnamed)) || words.unnamed,
  });
  return dotted([
    score,
    how === "innings" && words.pastEndings.innings,
    isForfeit(how) && words.pastEndings[how]({ won: winner === side, team: names[side].length > 1 }),
  ]);
}

function rulesOf(terms: RoomTerms): unknown[] {
  const { teams, rotation, bank_points, shot_clock } = terms;
  return [
    words.teams[teams],
    teams === "2v2" && words.rules[rotation],
    bank_points > 1 && words.rules.bank({ points: bank_points }),
    hasOption("finishes") && words.rules.finishes({ count: terms.finishes }),
    !terms.foul_penalty && words.rules.noPenalty,
    terms.innings_limit && words.rules.innings({ count: terms.innings_limit }),
    terms.call_every_shot && words.rules.calls,
    terms.equalising_inning && words.rules.equalising,
    shot_clock && words.rules.clock({ seconds: shot_clock }),
  ];
}
