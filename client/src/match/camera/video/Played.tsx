/** What was played: each figure with its range, or as unknown. */

import type { Figure, Filmed } from "#messages/camera";
import { words } from "#words/camera";
import { words as game } from "#words/match";
import { formatNumber } from "../../../words/format";
import { nearestFraction, tipsText } from "../../phrases";
import { ballLabel } from "../parts";

export function Played({ shot: { played, rmse } }: { shot: Filmed }) {
  if (!played)
    return (
      <p>
        <b>{words.trackedOnly}</b> {words.trackedOnlyMeans}
      </p>
    );
  const { first, thickness, passes, side, follow, speed, lengths } = played;
  const tips = (axis: "side" | "follow") => (amount: number) => tipsText(axis, Math.round(10 * amount) / 10);
  const percent = (share: number) => formatNumber(share, "percent");
  const covered = (share: number) =>
    words.covered({
      amount: `${game.fractionBall({ fraction: nearestFraction(share) })} (${percent(share)})`,
      ball: ballLabel(first ?? ""),
      passes: passes ?? "either",
    });
  return (
    <section>
      <h4>{words.played}</h4>
      <dl class="what-was-played figures">
        {first ? (
          <Row name={words.thickness} figure={thickness} text={covered} bound={percent} parts={100} />
        ) : (
          <>
            <dt>{words.thickness}</dt>
            <dd>{words.noBallFirst}</dd>
          </>
        )}
        <Row name={words.side} figure={side} text={tips("side")} />
        <Row name={words.height} figure={follow} text={tips("follow")} />
        {lengths ? (
          <Row
            name={words.speed}
            figure={lengths}
            text={(value) =>
              `${words.lengths({ lengths: value })} (${game.speed({ speed: speed?.value ?? 0 })})`
            }
            bound={(value) => formatNumber(value, "fixed1")}
          />
        ) : (
          <Row name={words.speed} figure={speed} text={(value) => game.speed({ speed: value })} />
        )}
      </dl>
      <p class="aside">{words.followedTo({ centimetres: 100 * rmse })}</p>
    </section>
  );
}

type Text = (value: number) => string;

function Row({
  name,
  figure,
  text,
  bound = text,
  parts = 10,
}: {
  name: string;
  figure: Figure | null;
  text: Text;
  bound?: Text;
  /** The range is rounded outwards to so many parts of one, so that it never looks narrower than it is. */
  parts?: number;
}) {
  const end = (value: number, round: (value: number) => number) => bound(round(parts * value) / parts);
  return (
    <>
      <dt>{name}</dt>
      <dd>
        {figure ? <b>{text(figure.value)}</b> : words.unknown}{" "}
        {figure && (
          <small>
            {words.range({ low: end(figure.low, Math.floor), high: end(figure.high, Math.ceil) })}
          </small>
        )}
      </dd>
    </>
  );
}
