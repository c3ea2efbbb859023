import "./progress.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Count, Progress as Figures, WeekCount } from "#messages/training";
import { words as game } from "#words/match";
import { words } from "#words/progress";
import { RealRecord } from "../../scoreboard/record/RealRecord";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { formatNumber } from "../../words/format";
import { familyName } from "../coach/phrases";
import { gameName } from "../practice/other-games";
import { startQuiz } from "../quiz/start";
import { abortable, think } from "../state/consult";
import { usePage } from "../state/context";
import { DISCIPLINE, OF_GAME, POCKETS } from "../state/discipline";
import { useFetched, utcOffset } from "../state/fetched";
import { Chart, Key, ShareChart } from "./Chart";
import { Habits } from "./Habits";
import { Matches } from "./Matches";

export function Progress() {
  const { closeDialog } = usePage();
  const changes = useSignal(0);
  const version = useSignal(0);
  const figures = useFetched<Figures>(`/api/progress?${OF_GAME}&${utcOffset()}`, version.value);
  useEffect(
    () =>
      abortable(async (signal) => {
        const newlyRead = await think<number>(`/api/progress/read-matches?${OF_GAME}`, {}, signal);
        if (newlyRead || changes.peek()) version.value++;
      }),
    [changes.value],
  );
  return (
    <Dialog class="progress-dialog" title={words.title} closeLabel={game.close} onClose={closeDialog}>
      {figures && <Families figures={figures} />}
      {figures && <Weeks figures={figures} />}
      {!POCKETS && <Habits version={version.value} />}
      {!POCKETS && <RealRecord game={DISCIPLINE.name} onChange={() => version.value++} />}
      <Matches onChange={() => changes.value++} />
    </Dialog>
  );
}

function Weeks({ figures: { averages, real_averages, tests, real } }: { figures: Figures }) {
  const byWeek = (weeks: typeof averages) =>
    weeks.map(({ monday, average }) => ({ day: monday, value: average }));
  const points = byWeek([...averages, ...real_averages]);
  const most = Math.ceil(5 * Math.max(0.2, ...points.map(({ value }) => value))) / 5;
  const byDay = (weeks: WeekCount[]) => weeks.map((week) => ({ ...week, day: week.monday }));
  return (
    <section>
      <h3>{words.average}</h3>
      {points.length > 0 ? (
        <Chart
          label={words.average}
          series={[
            { kind: "simulated", points: byWeek(averages) },
            { kind: "real", points: byWeek(real_averages) },
          ]}
          most={most}
          text={(value) => formatNumber(value, "fixed2")}
        />
      ) : (
        <p class="aside">{words.noAverage}</p>
      )}
      <h3>{words.shots}</h3>
      <ShareChart label={words.shots} simulated={byDay(tests)} real={byDay(real)} />
      {tests.length + real.length === 0 && <p class="aside">{words.noShots}</p>}
    </section>
  );
}

function Families({ figures: { families, weakest } }: { figures: Figures }) {
  const state = usePage();
  return (
    <section>
      <h3>{words.families}</h3>
      {weakest && (
        <div class="row weakest">
          <b>{words.weakest({ family: familyName(weakest) })}</b>
          <Button
            kind="primary"
            icon="bullseye"
            onClick={() => startQuiz(state, { source: "family", family: weakest })}
          >
            {words.practise}
          </Button>
        </div>
      )}
      <dl class="family-bars figures">
        {families.map(({ family, simulated, real }) => (
          <div key={family}>
            <dt>{familyName(family)}</dt>
            <Bar kind="simulated" count={simulated} />
            <Bar kind="real" count={real} />
          </div>
        ))}
      </dl>
      {families.length > 0 && <Key />}
      <p class="aside">
        {words.familiesMean} {words.oneGame({ game: gameName(DISCIPLINE.name) })}
      </p>
    </section>
  );
}

function Bar({ kind, count }: { kind: "simulated" | "real"; count: Count }) {
  if (count.tries === 0) return null;
  return (
    <dd class={kind} style={{ "--share": count.scored / count.tries }}>
      <span class="visually-hidden">{words[kind]} </span>
      {words.count(count)}
    </dd>
  );
}
