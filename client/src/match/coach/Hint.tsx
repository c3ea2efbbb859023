import { useEffect } from "preact/hooks";
import { words } from "#words/coach";
import { Button, IconButton } from "../../ui/Button";
import { AidButton } from "../controls/Aids";
import { usePage } from "../state/context";
import { hintOf, isStrokeOf } from "./hint-state";
import { markWay } from "./marks";
import { ballAndSide, familyName, orderText, pathText, percent, versionName } from "./phrases";
import { WayCard } from "./WayCard";

export function HintButton() {
  const state = usePage();
  const { aided, myTurn } = state.session;
  const { searching, search } = hintOf(state);
  if (!aided.value) return null;
  return (
    <AidButton
      icon="bulb"
      label={words.hint}
      explain="hint"
      class={searching.value ? "searching" : ""}
      aria-busy={searching.value}
      disabled={!myTurn.value}
      onClick={search}
    />
  );
}

export function SearchingText() {
  return hintOf(usePage()).searching.value ? words.searching : null;
}

export function Ways() {
  const state = usePage();
  const { aiming, animator, view } = state.session;
  const hint = hintOf(state);
  const shown = hint.shown.value;
  useEffect(() => (shown ? markWay(animator.balls.stage, shown) : undefined), [shown]);
  if (!shown) return null;
  const stroke = aiming.stroke.value;
  return (
    <section class="ways glass" aria-label={words.ways}>
      <div class="way-list" title={orderText(hint.ways.value)}>
        {hint.ways.value.map((way) => (
          <Button
            key={way.stroke.aim}
            kind="quiet"
            class={way === shown ? "shown" : ""}
            title={pathText(way)}
            pressed={isStrokeOf(way, stroke)}
            onClick={() => hint.take(way)}
          >
            <b class="figures">{percent(way.chance)}</b>{" "}
            <span>
              {familyName(way.family)}{" "}
              <small>
                {versionName(way) ?? ballAndSide(way)}
                {way.run != null && ` · ${words.runShort({ run: way.run })}`}
              </small>
            </span>
          </Button>
        ))}
      </div>
      <WayCard way={shown} cueBall={view.value.position.cue_ball} />
      <div class="way-tools">
        <IconButton kind="quiet" icon="help" label={words.about} onClick={() => state.openDialog("way")} />
        <IconButton kind="quiet" icon="books" label={words.more} onClick={() => state.openDialog("ways")} />
        <IconButton kind="quiet" icon="close" label={words.closeHint} onClick={hint.forget} />
      </div>
    </section>
  );
}
