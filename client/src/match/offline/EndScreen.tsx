import type { ComponentChildren } from "preact";
import { words } from "#words/match";
import { SaveOffer } from "../../player/SaveOffer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { formatNumber } from "../../words/format";
import { Slot } from "../hud/Slot";
import { usePage } from "../state/context";
import { POCKETS } from "../state/discipline";
import { nameOf } from "../state/names";
import { standingOf } from "../state/standing";
import { isForfeit, roomOf, SIDES, type Side, type View } from "../state/types";
import { verdictOf } from "../state/verdict";
import { OwnSide } from "./OwnSide";

export function resultText(view: View): string {
  if (view.winner === null) return words.draw;
  return words.wins({ name: nameOf(view, view.winner), team: roomOf(view)?.terms.teams === "2v2" });
}

/** After a resignation or a claim, only the winners are congratulated. */
function deservesCongratulations(view: View, player: string): boolean {
  const room = roomOf(view);
  if (!room || !isForfeit(view.ending)) return true;
  return room.chairs.some(
    ({ seat, occupant }) => occupant?.player === player && "AB".indexOf(seat.charAt(0)) === view.winner,
  );
}

export function EndScreen() {
  const state = usePage();
  const { session, openDialog, closeDialog } = state;
  const view = session.view.value;
  if (!view.ending) return null;
  const { tallies } = view.sheet;
  // The dialog covers the verdict, and a player who has lost by a mistake wants to know which.
  const last = view.last_shot;
  const lostBy =
    last?.outcome.rack &&
    Boolean(last.outcome.conceded) &&
    !isForfeit(view.ending) &&
    verdictOf(session.presentation, view, last.side, last.outcome);
  const scoreOf = (side: Side) => {
    const { score, target, spoken } = standingOf(view, side, session.presentation);
    return (
      <>
        <span>{`${score} / ${target}`}</span> {spoken && <span>({spoken})</span>}
      </>
    );
  };
  const figures: [string, (side: Side) => ComponentChildren][] = POCKETS
    ? [
        [words.race.racks, scoreOf],
        [words.shots, (side) => tallies[side].shots],
      ]
    : [
        [words.score, (side) => scoreOf(side)],
        [words.innings, (side) => tallies[side].innings],
        [words.average, (side) => formatNumber(tallies[side].average, "fixed3")],
        [words.highRun, (side) => tallies[side].high_run],
      ];
  return (
    <Dialog class="result" title={resultText(view)} closeLabel={words.close} onClose={closeDialog}>
      {lostBy && (
        <p>
          <bdi>{lostBy.whose}</bdi>: {lostBy.text}
        </p>
      )}
      {!lostBy && deservesCongratulations(view, session.table.value.you) && (
        <p class="congratulations">
          <Icon name="trophy" />
          {session.presentation.words.congratulations}
        </p>
      )}
      {view.ending === "innings" && <p class="aside">{words.limitReached}</p>}
      <table class="match-figures figures">
        <thead>
          <tr>
            <td>{view.take_backs && words.withTakeBacks}</td>
            {SIDES.map((side) => (
              <th key={side} scope="col">
                <bdi>{nameOf(view, side)}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {figures.map(([name, figure]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {SIDES.map((side) => (
                <td key={side}>{figure(side)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {session.mode.value === "two_players" && <OwnSide />}
      {roomOf(view) ? (
        <Slot name="roomResult" />
      ) : (
        <div class="actions">
          <Slot name="result" />
          <Button icon="gear" onClick={() => openDialog("setup")}>
            {words.setup}
          </Button>
          <Button kind="primary" onClick={() => state.startOver(view.terms.mode)}>
            {words.newMatch}
          </Button>
        </div>
      )}
      <SaveOffer />
    </Dialog>
  );
}
