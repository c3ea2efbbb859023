import type { Win } from "#messages/lightning-break";
import { words } from "#words/lightning-break";
import { words as ui } from "#words/ui";
import { SaveOffer } from "../../../player/SaveOffer";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { formatNumber } from "../../../words/format";
import { penaltiesText, percentText, timeText } from "../phrases";
import type { Game } from "../state/game";
import { Standing } from "./Standing";

const { result } = words;

interface Props {
  game: Game;
  win: Win;
  onClose: () => void;
}

export function Result({ game, win, onClose }: Props) {
  const [career, view] = [game.career.value, game.rack.value];
  const best = career[win.cleared ? "clearances" : "early_nines"][0];
  const figures = [
    [result.shots, formatNumber(view.card.shots)],
    [result.fouls, formatNumber(view.card.fouls)],
    [result.accuracy, percentText(view.accuracy)],
    [
      win.cleared ? result.bestClearance : result.bestEarlyNine,
      timeText(Math.min(best?.seconds ?? win.seconds, win.seconds)),
    ],
  ];
  return (
    <Dialog
      class="result two-sided"
      title={win.cleared ? result.cleared : result.earlyNine}
      closeLabel={ui.close}
      onClose={onClose}
    >
      <div class="summary">
        <p class="why">{result.why({ way: win.way, hit: win.first_hit })}</p>
        <p class="final-time">
          <span class="visually-hidden">{result.finalTime}</span>
          <strong class="figures">{timeText(win.seconds)}</strong>
          {best?.at === win.at && <mark>{result.newBest}</mark>}
        </p>
        <dl class="figures">
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <p class="penalties">{penaltiesText(view.penalties)}</p>
        <div class="actions">
          <Button icon="trophy" onClick={() => game.open("records")}>
            {words.records.short}
          </Button>
          <Button kind="primary" onClick={() => game.newRack()}>
            {result.again}
          </Button>
        </div>
      </div>
      <Standing career={career} promoted={career.rank !== game.seat.value.careerBefore.rank} />
      <SaveOffer />
    </Dialog>
  );
}
