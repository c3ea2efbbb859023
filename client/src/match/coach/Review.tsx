import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ReviewedShot } from "#messages/coach";
import { words } from "#words/coach";
import { Button, IconButton } from "../../ui/Button";
import { AidButton } from "../controls/Aids";
import { openInPractice } from "../practice/open";
import { abortable, consult } from "../state/consult";
import { usePage } from "../state/context";
import { nameOf } from "../state/names";
import type { View } from "../state/types";
import { Advised, useBothPaths } from "./Beside";
import { familyName, percent } from "./phrases";
import { RemedyRow } from "./Remedy";

export function ReviewButton() {
  const { session, navigation, closeDialog } = usePage();
  const view = session.view.value;
  const begin = () => {
    navigation.amend({ review: "1" }, "push");
    closeDialog();
  };
  if (view.sheet.tallies.every(({ shots }) => shots === 0)) return null;
  return (
    <Button icon="bulb" onClick={begin}>
      {words.review}
    </Button>
  );
}

/** The address holds the shot that is under review. */
export function Review() {
  const { session, navigation, settings } = usePage();
  const average = settings.average.value;
  const number = Math.floor(Number(navigation.address.value.review));
  const view = session.view.value;
  return number >= 1 && view.ending ? (
    <Steps key={`${session.table.value.id} ${average}`} average={average} view={view} number={number} />
  ) : null;
}

function Steps({ view, number, average }: { view: View; number: number; average: number }) {
  const state = usePage();
  const { session, navigation } = state;
  const found = useSignal<Record<number, ReviewedShot>>({});
  const shot = found.value[number];
  const shots = Object.values(found.value)[0]?.shots ?? number;

  // Each takes a search, so the next one is fetched while this one is looked at.
  const wanted = [number, number + 1].find((each) => each <= shots && !found.value[each]);
  useEffect(() => {
    if (!wanted) return;
    return abortable(async (signal) => {
      const answer = await consult<ReviewedShot>(
        session,
        `review/${wanted}?average=${average}`,
        undefined,
        signal,
      );
      if (answer) found.value = { ...found.value, [wanted]: answer };
    });
  }, [wanted]);

  useBothPaths(shot?.position, shot?.path, shot?.best);

  const step = (by: number) => () => {
    navigation.amend({ review: `${number + by}` }, "replace");
  };
  const keep = async () =>
    shot && (await import("../notebook/keep")).keepPlayed(state, "keptFromMatch", number, shot);
  const close = () => {
    navigation.amend({ review: undefined }, "push");
    state.openDialog("result");
  };
  return (
    <section class="review bar glass" aria-label={words.review} aria-busy={!shot}>
      <IconButton icon="left" label={words.previous} disabled={number <= 1} onClick={step(-1)} />
      <p class="figure figures">
        <small>{words.shotOf({ number, shots })}</small>
        <bdi>{shot ? nameOf(view, shot.side) : "…"}</bdi>
      </p>
      <IconButton icon="right" label={words.next} disabled={number >= shots} onClick={step(1)} />
      <p class="played figures" aria-live="polite">
        {shot && (
          <>
            <b>
              {words.played} {percent(shot.chance)}
            </b>{" "}
            {shot.family && `${familyName(shot.family)}. `}
            {shot.run != null && `${words.run({ run: shot.run })} `}
            {session.presentation.verdict(shot.outcome)}
          </>
        )}
      </p>
      <IconButton icon="bookmark" label={words.keep} disabled={!shot} onClick={keep} />
      <AidButton icon="trophy" label={words.summary} onClick={() => state.openDialog("summary")} />
      <AidButton
        icon="target"
        label={words.practise}
        disabled={!shot}
        onClick={() => shot && openInPractice(state, shot)}
      />
      <IconButton kind="quiet" icon="close" label={words.closeReview} onClick={close} />
      <RemedyRow
        remedy={shot?.remedy}
        onTry={(stroke) => shot && openInPractice(state, { ...shot, stroke })}
      />
      <Advised way={shot?.best} cueBall={shot?.position.cue_ball} />
    </section>
  );
}
