import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { PoolHint, PoolWay } from "#messages/pool-coach";
import { words as game } from "#words/match";
import { words } from "#words/pool";
import { tipText } from "../../../cueing/CueControls";
import { toast } from "../../../session/toast";
import { Button, IconButton } from "../../../ui/Button";
import { AidButton } from "../../controls/Aids";
import { abortable, consult } from "../../state/consult";
import { usePage } from "../../state/context";
import { isUpright, lineupOf, powerFor } from "../lineup";
import { chanceText, wayText } from "../phrases";

export function HintButton() {
  const state = usePage();
  const { session, settings } = state;
  const wanted = useSignal(false);
  const searching = wanted.value && session.myTurn.value;
  useEffect(() => {
    if (!searching) {
      wanted.value = false;
      return;
    }
    return abortable(async (signal) => {
      const found = await consult<PoolHint>(
        session,
        "pool/hint",
        { top: 1, average: settings.average.peek() },
        signal,
      );
      if (signal.aborted) return;
      if (found?.ways[0]) await lineupOf(state).take(found.ways[0]);
      else if (found) toast({ text: words.noHint, tone: "plain" });
      wanted.value = false;
    });
  }, [searching, session.view.value]);
  if (!session.aided.value) return null;
  return (
    <AidButton
      icon="bulb"
      label={words.hint}
      aria-busy={searching}
      disabled={!session.myTurn.value}
      onClick={() => (wanted.value = true)}
    />
  );
}

export const strokeText = ({ stroke }: PoolWay) =>
  `${words.power({ power: 100 * powerFor(stroke.speed) })} · ${tipText(stroke)}`;

export function HintCard() {
  const state = usePage();
  const lineup = lineupOf(state);
  const way = lineup.hint.value;
  if (!way || !state.session.myTurn.value) return null;
  const play = async () => (await lineup.take(way)) && lineup.shoot(way.stroke);
  return (
    <section class="hint glass" aria-label={words.hint}>
      <p role="status">
        <b>{wayText(way, isUpright(state))}</b> <span>{chanceText(way)}</span> <span>{strokeText(way)}</span>
      </p>
      <Button onClick={play}>{words.playHint}</Button>
      <IconButton icon="close" label={game.close} onClick={() => (lineup.hint.value = null)} />
    </section>
  );
}
