import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Career } from "#messages/practice";
import { words } from "#words/match";
import { request } from "../../net/request";
import { clamp } from "../../scene/frame";
import { Button } from "../../ui/Button";
import { Slider } from "../../ui/Slider";
import { byRatio, evenly } from "../../ui/scales";
import { formatNumber } from "../../words/format";
import { abortable } from "../state/consult";
import { usePage } from "../state/context";
import { POCKETS } from "../state/discipline";
import { AVERAGE, CLOSE_PLAY } from "../state/limits";
import { GAME } from "../state/types";

/** In close play, a good player's average is many times a beginner's. */
const SCALE = (CLOSE_PLAY ? byRatio : evenly)(AVERAGE.least, AVERAGE.most);

export function AverageField(props: {
  label: string;
  average: Signal<number>;
  children?: ComponentChildren;
}) {
  const { label, average, children } = props;
  const text = formatNumber(average.value, "fixed2");
  return (
    <div class="average row">
      <span>
        {label}
        {children}
      </span>
      <Slider
        label={label}
        valueText={text}
        min={AVERAGE.least}
        max={AVERAGE.most}
        step={AVERAGE.step}
        scale={SCALE}
        value={average.value}
        onChange={(value) => (average.value = value)}
      />
      <b class="figures">{text}</b>
    </div>
  );
}

/** The player's skill, with an offer to take it from their real matches, or else from their simulated ones. */
export function MyAverage() {
  const { settings, session } = usePage();
  const { average } = settings;
  const form = useSignal<Career["form"]>(null);
  const isReal = useSignal(false);
  useEffect(
    () =>
      abortable(async (signal) => {
        // A pool player's average is not one that their matches measure.
        if (POCKETS) return;
        const career = await request<Career>(`/api/games/${GAME}/career`, undefined, signal).catch(
          () => null,
        );
        form.value = career?.real_form ?? career?.form ?? null;
        isReal.value = Boolean(career?.real_form);
      }),
    [],
  );
  const own = form.value && clamp(Number(form.value.average.toFixed(2)), AVERAGE.least, AVERAGE.most);
  return (
    <>
      <AverageField label={words.myAverage} average={average}>
        <small class="aside">{session.presentation.words.averageMeans ?? words.averageMeans}</small>
      </AverageField>
      {form.value && own && own !== average.value && (
        <Button onClick={() => (average.value = own)}>
          {(isReal.value ? words.realAverage : words.ownAverage)({
            average: own,
            matches: form.value.matches,
          })}
        </Button>
      )}
    </>
  );
}
