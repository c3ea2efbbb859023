/** The one description of a stroke, in pictures and in words. */

import type { ComponentChildren } from "preact";
import type { Notation, Way } from "#messages/coach";
import { usualFace } from "../../scene/balls/faces";
import { TIP } from "../../scene/frame";
import { formatNumber } from "../../words/format";
import { degreesText, paceFigure, touchSign } from "../phrases";
import { clockText, strokeText } from "./phrases";

const R = 15;
const MOST_LENGTHS = 6;

type Props = { way: Drawn; cueBall: string; title?: string; children?: ComponentChildren };

/** The title stands before the stroke's words, and the children under them. */
export function StrokeCard({ way, cueBall, title, children }: Props) {
  return (
    <div class="way-card">
      <StrokePictures way={way} cueBall={cueBall} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: in a strip it scrolls, so keys must reach it */}
      <div class="way-words" tabIndex={0}>
        <p>
          {title && <b class="way-title">{title} </b>}
          <span class="way-stroke">{strokeText(way.notation)}</span>
        </p>
        {children}
      </div>
    </div>
  );
}

type Drawn = Pick<Way, "stroke" | "notation">;

export function StrokePictures({ way, cueBall }: { way: Drawn; cueBall: string }) {
  const { thickness, raised } = way.notation;
  return (
    <div class="way-pictures figures" aria-hidden="true">
      {thickness && <Overlap thickness={thickness} cueBall={cueBall} />}
      <TipClock way={way} cueBall={cueBall} />
      <Speed notation={way.notation} />
      {raised > 0 && <RaisedCue degrees={raised} />}
    </div>
  );
}

/** The two balls as the player sees them along the shot. */
function Overlap({ thickness, cueBall }: { thickness: NonNullable<Notation["thickness"]>; cueBall: string }) {
  const { ball, share, fraction, touch, side } = thickness;
  const apart = R * (1 - share) * (side === "left" ? 1 : -1);
  return (
    <figure>
      <svg viewBox="-31 -16 62 32" aria-hidden="true">
        <circle cx={-apart} r={R} fill={usualFace(ball).color} />
        <circle cx={apart} r={R} fill={usualFace(cueBall).color} fill-opacity="0.7" stroke="#0b1420" />
      </svg>
      <figcaption>
        {fraction[0] ? fraction.join("/") : 0}
        {touchSign(touch)}
      </figcaption>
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
function Speed({ notation }: { notation: Notation }) {
  const { lengths } = notation;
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
      <figcaption>{paceFigure(notation)}</figcaption>
    </figure>
  );
}

/** The cue from the side. */
function RaisedCue({ degrees }: { degrees: number }) {
  return (
    <figure>
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <rect x="0" y="30" width="32" height="2" class="unlit" />
        <rect x="2" y="27" width="29" height="3" class="lit" transform={`rotate(${-degrees} 2 30)`} />
      </svg>
      <figcaption>{degreesText(degrees)}</figcaption>
    </figure>
  );
}
