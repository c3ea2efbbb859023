import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ARRIVALS, type OwnTable, ROLLING, ROLLS, type Trial } from "#messages/training";
import { words } from "#words/my-table";
import { Button } from "../../ui/Button";
import { NumberField } from "../../ui/NumberField";
import { Slider } from "../../ui/Slider";
import { abortable, think } from "../state/consult";
import { ArrivalTest } from "./ArrivalTest";
import { OWN_TABLES } from "./tables";

interface Props {
  table: OwnTable;
  set(change: Partial<OwnTable>): void;
}

const USUAL_ROLL = 6;
const SETTLE_MS = 200;

export function Dials({ table, set }: Props) {
  const diamonds = useSignal(USUAL_ROLL);
  const trial = useTrial(table, diamonds.value);
  const arrival = table.arrival ?? trial?.arrival ?? (ARRIVALS[0] + ARRIVALS[1]) / 2;
  const [least, most] = ROLLING;
  const dial = (ends: [string, string], slider: Parameters<typeof Slider>[0]) => (
    <>
      <div class="row">
        <h3>{slider.label}</h3>
        <output class="aside figures">{slider.valueText}</output>
      </div>
      <div class="dial row">
        {ends[0]} <Slider {...slider} /> {ends[1]}
      </div>
    </>
  );
  return (
    <div class="dials">
      <section>
        {dial([words.slow, words.fast], {
          label: words.speed,
          valueText: words.rolling(table),
          // More resistance is slower, so the dial runs down.
          min: -most,
          max: -least,
          step: 0.01,
          value: -table.rolling,
          onChange: (value) => set({ rolling: -value }),
        })}
        <p class="aside">{words.rollTest}</p>
        <RollTest
          table={table}
          set={set}
          diamonds={diamonds.value}
          onDiamonds={(value) => (diamonds.value = value)}
        />
        <p class="aside figures">{trial && words.rollsHere(trial)}</p>
      </section>
      <section>
        {dial([words.short, words.long], {
          label: words.cushions,
          valueText: words.arrival({ arrival }),
          min: ARRIVALS[0],
          max: ARRIVALS[1],
          step: 0.1,
          value: arrival,
          onChange: (value) => set({ arrival: value }),
        })}
        <ArrivalTest lengths={trial?.lengths} arrival={arrival} onMark={(value) => set({ arrival: value })} />
      </section>
    </div>
  );
}

/** What the two test shots do on the table as it is dialled. */
function useTrial(table: OwnTable, diamonds: number): Trial | null {
  const trial = useSignal<Trial | null>(null);
  useEffect(
    () =>
      abortable(async (signal) => {
        await new Promise((settled) => setTimeout(settled, SETTLE_MS));
        trial.value =
          (await think<Trial>(`${OWN_TABLES}/trial`, { table, diamonds }, signal)) ?? trial.peek();
      }),
    [table, diamonds],
  );
  return trial.value;
}

function RollTest({
  table,
  set,
  diamonds,
  onDiamonds,
}: Props & { diamonds: number; onDiamonds(value: number): void }) {
  const started = useSignal<number | null>(null);
  const seconds = useSignal<number | null>(null);
  const read = (now: number) => {
    seconds.value = Math.round((now - (started.peek() ?? now)) / 100) / 10;
  };
  useEffect(() => {
    if (started.value === null) return;
    const ticking = setInterval(() => read(performance.now()), 100);
    return () => clearInterval(ticking);
  }, [started.value]);
  // By the presses' own times, which a busy page does not delay.
  const press = ({ timeStamp }: Event) => {
    read(timeStamp);
    started.value = started.peek() === null ? timeStamp : null;
  };
  const setDial = async (event: Event) => {
    event.preventDefault();
    const { length, width, ball } = table;
    const rolling = await think<number>(`${OWN_TABLES}/rolling`, {
      length,
      width,
      ball,
      diamonds,
      seconds: seconds.peek(),
    });
    if (rolling) set({ rolling });
  };
  const running = started.value !== null;
  return (
    <form class="roll-test" onSubmit={setDial}>
      <Button kind={running ? "primary" : "plain"} icon="clock" onClick={press}>
        {running ? words.stop : words.start}
      </Button>
      <div class="labelled">
        {words.seconds}
        <NumberField
          label={words.seconds}
          min={0}
          max={99}
          value={seconds.value}
          onChange={(value) => (seconds.value = value)}
        />
      </div>
      <div class="labelled">
        {words.diamonds}
        <NumberField
          label={words.diamonds}
          min={ROLLS[0]}
          max={ROLLS[1]}
          value={diamonds}
          onChange={onDiamonds}
        />
      </div>
      <Button type="submit" disabled={running || !seconds.value}>
        {words.setDial}
      </Button>
    </form>
  );
}
