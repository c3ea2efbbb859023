/** Progress in a pool game, where a match is a race of racks. */

import "./progress.css";
import { useSignal } from "@preact/signals";
import type { Count, RackProgress, RackTotals } from "#messages/pool-coach";
import { words as game } from "#words/match";
import { words } from "#words/progress";
import { Dialog } from "../../ui/Dialog";
import { formatNumber } from "../../words/format";
import { gameName } from "../practice/other-games";
import { usePage } from "../state/context";
import { DISCIPLINE, OF_GAME } from "../state/discipline";
import { useFetched, utcOffset } from "../state/fetched";
import type { Feature } from "../state/state";
import { Chart } from "./Chart";
import { Matches } from "./Matches";

export default { dialogs: { progress: Racks } } satisfies Feature;

const percent = (share: number) => formatNumber(share, "percent");
const shareText = ({ scored, tries }: Count) => (tries > 0 ? percent(scored / tries) : "–");

const ROWS: [string, (totals: RackTotals) => string][] = [
  [words.racks.matches, ({ matches }) => words.count(matches)],
  [words.racks.racks, ({ racks }) => words.count(racks)],
  [words.racks.kept, ({ kept }) => shareText(kept)],
  [words.racks.fouls, ({ fouls }) => shareText(fouls)],
  [words.racks.run, ({ high_run }) => formatNumber(high_run)],
];

function Racks() {
  const changes = useSignal(0);
  const racks = useFetched<RackProgress>(`/api/progress/racks?${OF_GAME}&${utcOffset()}`, changes.value);
  return (
    <Dialog
      class="progress-dialog"
      title={words.title}
      closeLabel={game.close}
      onClose={usePage().closeDialog}
    >
      {racks && <Totals {...racks} />}
      {racks && <Weeks {...racks} />}
      <Matches onChange={() => changes.value++} />
    </Dialog>
  );
}

function Totals({ every, unaided }: RackProgress) {
  return (
    <section class="rack-totals">
      <h3>{words.racks.title}</h3>
      <table class="figures">
        <thead>
          <tr>
            <td />
            <th scope="col">{words.racks.all}</th>
            <th scope="col">{words.racks.unaided}</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([name, text]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{text(every)}</td>
              <td>{text(unaided)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{words.oneGame({ game: gameName(DISCIPLINE.name) })}</p>
    </section>
  );
}

function Weeks({ weeks }: RackProgress) {
  const points = weeks.map(({ monday, scored, tries }) => ({ day: monday, value: scored / tries }));
  return (
    <section>
      <h3>{words.racks.weeks}</h3>
      {points.length > 0 ? (
        <Chart label={words.racks.weeks} series={[{ kind: "simulated", points }]} most={1} text={percent} />
      ) : (
        <p class="aside">{words.racks.noWeeks}</p>
      )}
    </section>
  );
}
