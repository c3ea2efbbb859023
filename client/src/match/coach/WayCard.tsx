/** A way's stroke in three pictures and in words. */

import type { Notation, Way } from "#messages/coach";
import { words } from "#words/coach";
import { usualFace } from "../../scene/balls/faces";
import { TIP } from "../../scene/frame";
import { formatNumber } from "../../words/format";
import { clockText, dangerText, kissText, likelyDanger, percent, strokeText, wayTitle } from "./phrases";

const R = 15;
const MOST_LENGTHS = 6;

export function WayCard({ way, cueBall }: { way: Way; cueBall: string }) {
  const { notation, fault, run } = way;
  const kiss = kissText(way);
  const danger = dangerText(way);
  return (
    <div class="way-card">
      <StrokePictures way={way} cueBall={cueBall} />
      <div class="way-words">
        <p>
          <b>{wayTitle(way)}.</b> <span class="way-stroke">{strokeText(notation)}</span>
        </p>
        <p class="way-risks">
          {run != null && <b class="way-run">{words.run({ run })} </b>}
          {danger && <span class={likelyDanger(way) ? "warning" : ""}>{danger} </span>}
          {kiss && <span class="kiss">{kiss} </span>}
          {fault && !(kiss && fault === "kiss") && `${words.faults[fault]} `}
          {words.leaves[way.leave]}
        </p>
      </div>
    </div>
  );
}

type Drawn = Pick<Way, "stroke" | "notation">;

export function StrokePictures({ way, cueBall }: { way: Drawn; cueBall: string }) {
  const { thickness, lengths } = way.notation;
  return (
    <div class="way-pictures figures" aria-hidden="true">
      {thickness && <Overlap thickness={thickness} cueBall={cueBall} />}
      <TipClock way={way} cueBall={cueBall} />
      <Speed lengths={lengths} />
    </div>
  );
}

/** The two balls as the player sees them along the shot. */
function Overlap({ thickness, cueBall }: { thickness: NonNullable<Notation["thickness"]>; cueBall: string }) {
  const { ball, share, fraction, passes } = thickness;
  const apart = R * (1 - share) * (passes === "left" ? -1 : 1);
  return (
    <figure>
      <svg viewBox="-31 -16 62 32" aria-hidden="true">
        <circle cx={-apart} r={R} fill={usualFace(ball).color} />
        <circle cx={apart} r={R} fill={usualFace(cueBall).color} fill-opacity="0.7" stroke="#0b1420" />
      </svg>
      <figcaption>{fraction?.join("/") ?? percent(share)}</figcaption>
    </figure>
  );
}

function TipClock({ way: { stroke, notation }, cueBall }: { way: Drawn; cueBall: string }) {
  const [x, y] = [stroke.side * TIP * R, -stroke.follow * TIP * R];
  return (
    <figure>
      <svg viewBox="-16 -16 32 32" aria-hidden="true">
        <circle r={R} fill={usualFace(cueBall).color} />
        <circle r={R - 1.5} class="hours" pathLength="12" />
        <path d={`M0 0L${x} ${y}`} class="hand" />
        <circle cx={x} cy={y} r="3.2" class="tip-mark" />
      </svg>
      <figcaption>
        {formatNumber(notation.tips, "upTo1")}
        {notation.tips > 0 && ` · ${clockText(notation)}`}
      </figcaption>
    </figure>
  );
}

/** A bar for each length of the table. */
function Speed({ lengths }: { lengths: number }) {
  const bars = Array.from({ length: MOST_LENGTHS }, (_, bar) => ({ x: 6 * bar, height: 7 + 5 * bar }));
  return (
    <figure>
      <svg viewBox="0 0 35 32" aria-hidden="true">
        {bars.map(({ x, height }, bar) => (
          <g key={x}>
            <rect x={x} y={32 - height} width="5" height={height} class="unlit" />
            {lengths > bar && (
              <rect
                x={x}
                y={32 - height}
                width={5 * Math.min(lengths - bar, 1)}
                height={height}
                class="lit"
              />
            )}
          </g>
        ))}
      </svg>
      <figcaption>{formatNumber(lengths, "upTo2")}</figcaption>
    </figure>
  );
}
