/**
 * The provisional score, for presses that the server has not stored yet. It follows Python's
 * `club.scoreboard.tally`, and tests/club/test_tally.py compares the two on generated matches.
 */

import type { BoardView, RealTerms, Tally } from "#messages/scoreboard";

export type Press = BoardView["presses"][number];

export interface Scoring {
  terms: Pick<RealTerms, "bank_points" | "innings_limit" | "equalising_inning">;
  /** The score that each side wins with. */
  needed: Tally["needed"];
  foulCost: number;
}

/** `options` names the rules that the match's game may vary. */
export function scoringOf(terms: RealTerms, options: readonly string[]): Scoring {
  const finishes = options.includes("finishes") ? terms.finishes : 0;
  return {
    terms,
    needed: [terms.targets[0] + finishes, terms.targets[1] + finishes],
    foulCost: Number(options.includes("foul_penalty") && terms.foul_penalty),
  };
}

export function notUndone(presses: readonly Press[]): Press[] {
  const undone = new Set(presses.flatMap((press) => (press.kind === "undo" ? [press.press] : [])));
  return presses.filter(({ id }) => !undone.has(id));
}

export function tallyOf(scoring: Scoring, presses: readonly Press[]): Tally {
  const standing = notUndone(presses);
  const unplayed = () => ({ score: 0, innings: 0, high_run: 0, shots: 0, average: 0 });
  const start = { side: 0, breaker: 0, inning: 1, run: 0, turns: 0, equalising: false } as const;
  const tally: Tally = {
    sheet: { ...start, tallies: [unplayed(), unplayed()] },
    visits: [],
    needed: scoring.needed,
    ending: null,
    winner: null,
  };
  const turns = marksByTurn(scoring, standing);
  for (const [turn, { points, foul, ended }] of turns.entries()) {
    const shots = points.map((worth) => ({ worth, playsOn: true }));
    if (ended || foul || turn < turns.length - 1)
      shots.push({ worth: foul ? -scoring.foulCost : 0, playsOn: false });
    if (shots.length > 0) playTurn(scoring, tally, shots);
    if (tally.ending) return tally;
  }
  if (standing.some(({ kind }) => kind === "stop")) end(tally, "stopped");
  return tally;
}

function marksByTurn({ terms }: Scoring, presses: Press[]) {
  const turns: { points: number[]; foul: boolean; ended: boolean }[] = [];
  for (const press of presses) {
    if (!("turn" in press)) continue;
    while (turns.length <= press.turn) turns.push({ points: [], foul: false, ended: false });
    const marks = turns[press.turn] as (typeof turns)[number];
    if (press.kind === "correct")
      Object.assign(marks, { points: Array(press.run).fill(1), foul: press.foul });
    else if (press.kind === "point") marks.points.push(1);
    else if (press.kind === "bank") marks.points.push(terms.bank_points);
    else Object.assign(marks, { ended: true, foul: marks.foul || press.kind === "foul" });
  }
  return turns;
}

function playTurn(scoring: Scoring, tally: Tally, shots: { worth: number; playsOn: boolean }[]): void {
  const { sheet } = tally;
  const [side, visit] = [sheet.side, { run: 0, foul: false, total: 0 }];
  const own = sheet.tallies[side];
  own.innings++;
  tally.visits.push(visit);
  for (const { worth, playsOn } of shots) {
    visit.foul = worth < 0;
    sheet.run = visit.run += Math.max(worth, 0);
    visit.total = own.score += worth;
    own.high_run = Math.max(own.high_run, visit.run);
    own.average = own.score / own.innings;
    own.shots++;
    if (!playsOn) handOver(tally);
    settle(scoring, tally, side);
    if (tally.ending || sheet.side !== side) return;
  }
}

function handOver({ sheet }: Tally): void {
  sheet.side = sheet.side ? 0 : 1;
  sheet.inning = Math.max(sheet.inning, sheet.tallies[sheet.side].innings + 1);
  sheet.run = 0;
  sheet.turns++;
}

function settle({ terms }: Scoring, tally: Tally, played: 0 | 1): void {
  const { sheet, needed } = tally;
  const hasReached = (side: 0 | 1) => sheet.tallies[side].score >= needed[side];
  const [reached, anyReached] = [hasReached(played), hasReached(0) || hasReached(1)];
  const hasLeft = sheet.side !== played;
  const turnsLeft = terms.innings_limit && 2 * terms.innings_limit - sheet.turns;
  if (terms.equalising_inning && played === sheet.breaker && (reached || (hasLeft && turnsLeft === 1))) {
    if (!hasLeft) handOver(tally);
    sheet.equalising = true;
    return;
  }
  const wasLast = hasLeft && (sheet.equalising || turnsLeft === 0);
  if (wasLast) sheet.inning = Math.max(...sheet.tallies.map(({ innings }) => innings));
  if (reached || wasLast) end(tally, anyReached ? "target" : "innings");
}

/** The greater share of what is needed wins. */
function end(tally: Tally, ending: Tally["ending"]): void {
  const [{ tallies }, [white, yellow]] = [tally.sheet, tally.needed];
  const lead = Math.min(tallies[0].score, white) * yellow - Math.min(tallies[1].score, yellow) * white;
  tally.ending = ending;
  tally.winner = lead === 0 ? null : lead > 0 ? 0 : 1;
}
