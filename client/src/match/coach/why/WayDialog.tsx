import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Hint, Way } from "#messages/coach";
import { words as coach } from "#words/coach";
import { words as game } from "#words/match";
import { words } from "#words/why";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { abortable, consult } from "../../state/consult";
import { usePage } from "../../state/context";
import { DISCIPLINE } from "../../state/discipline";
import { hintOf } from "../hint-state";
import { percent } from "../phrases";
import { StrokeCard } from "../StrokeCard";
import { WayCard } from "../WayCard";
import { leadText } from "./phrases";

const KINDS = ["position_version", "safe_version"] as const;

/** All that the coach says about the way that is shown, and its position and safe versions. */
export function WayDialog() {
  const state = usePage();
  const way = hintOf(state).shown.value;
  const cueBall = state.session.view.value.position.cue_ball;
  useEffect(() => void (way || state.closeDialog()), [way]);
  return (
    <Dialog class="way-dialog" title={coach.about} closeLabel={game.close} onClose={state.closeDialog}>
      {way && <WayCard way={way} cueBall={cueBall} />}
      {way && !DISCIPLINE.gathers && <Versions way={way} cueBall={cueBall} />}
    </Dialog>
  );
}

function Versions({ way, cueBall }: { way: Way; cueBall: string }) {
  const state = usePage();
  const { session, settings, closeDialog } = state;
  const found = useSignal<Way[] | null | undefined>(undefined);
  useEffect(
    () =>
      abortable(async (signal) => {
        const asked = { stroke: way.stroke, average: settings.average.peek() };
        found.value = (await consult<Hint>(session, "versions", asked, signal))?.ways ?? null;
      }),
    [way],
  );
  const take = (version: Way) => {
    hintOf(state).take(version);
    closeDialog();
  };
  const versions = found.value;
  if (!versions) return versions === null ? null : <p role="status">{coach.searching}</p>;
  return (
    <>
      {KINDS.map((kind) => {
        const version = versions.find(({ lead }) => lead?.reason === kind);
        return version?.lead ? (
          <section key={kind}>
            <StrokeCard way={version} cueBall={cueBall}>
              <p>
                <b>{leadText(version.lead)}</b>
              </p>
            </StrokeCard>
            <Button onClick={() => take(version)}>
              {words.take[kind]({ chance: percent(version.chance) })}
            </Button>
          </section>
        ) : (
          <p key={kind} class="aside">
            {words.none[kind]}
          </p>
        );
      })}
    </>
  );
}
