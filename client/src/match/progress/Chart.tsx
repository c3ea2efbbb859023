import "./chart.css";
import { words } from "#words/progress";
import { formatDate, formatNumber } from "../../words/format";

interface Series {
  /** Also the class that gives it a colour and a shape. */
  kind: "simulated" | "real" | "average";
  points: { day: string; value: number }[];
}

const [WIDE, HIGH, LEFT, TOP, RIGHT, FOOT] = [360, 150, 40, 8, 14, 22];

/** Noon on that day, so that no time zone makes it another. */
export const dateOf = (day: string) => new Date(`${day}T12:00`);

/** Values over time, from nought up to `most`. Penalties can take an average below nought, and the axis then follows. */
export function Chart(props: { label: string; series: Series[]; most: number; text(value: number): string }) {
  const { label, series, most, text } = props;
  const times = series.flatMap(({ points }) => points.map(({ day }) => +dateOf(day)));
  const [from, to] = [Math.min(...times), Math.max(...times)];
  const x = (time: number) =>
    LEFT + 8 + (WIDE - LEFT - RIGHT - 8) * (to > from ? (time - from) / (to - from) : 0.5);
  const least = Math.min(0, ...series.flatMap(({ points }) => points.map(({ value }) => value)));
  const y = (value: number) => TOP + ((HIGH - TOP - FOOT) * (most - value)) / (most - least);
  return (
    <svg class="chart" viewBox={`0 0 ${WIDE} ${HIGH}`} role="img" aria-label={label}>
      {[least, (least + most) / 2, most].map((value) => (
        <g key={value}>
          <path class="rule" d={`M${LEFT} ${y(value)}H${WIDE}`} />
          <text x={LEFT - 5} y={y(value) + 4} text-anchor="end">
            {text(value)}
          </text>
        </g>
      ))}
      {[...new Set([from, to])].map((time, index) => (
        <text
          key={time}
          x={x(time)}
          y={HIGH - 4}
          text-anchor={to === from ? "middle" : index ? "end" : "start"}
        >
          {formatDate(time)}
        </text>
      ))}
      {series.map(({ kind, points }) => (
        <g key={kind} class={kind}>
          <polyline points={points.map(({ day, value }) => `${x(+dateOf(day))},${y(value)}`).join(" ")} />
          {points.map(({ day, value }, index) => (
            <rect
              key={index}
              x={x(+dateOf(day)) - 3.5}
              y={y(value) - 3.5}
              width="7"
              height="7"
              rx={kind === "real" ? 0 : 4}
            >
              <title>{words.point({ date: formatDate(dateOf(day)), value: text(value) })}</title>
            </rect>
          ))}
        </g>
      ))}
    </svg>
  );
}

type Counts = { day: string; scored: number; tries: number }[];

/** The share of shots made, simulated and on a real table. */
export function ShareChart({ label, simulated, real }: { label: string; simulated: Counts; real: Counts }) {
  if (simulated.length + real.length === 0) return null;
  const shares = (counts: Counts) => counts.map(({ day, scored, tries }) => ({ day, value: scored / tries }));
  const series: Series[] = [
    { kind: "simulated", points: shares(simulated) },
    { kind: "real", points: shares(real) },
  ];
  return (
    <div>
      <Chart label={label} series={series} most={1} text={(share) => formatNumber(share, "percent")} />
      <Key />
    </div>
  );
}

export function Key() {
  return (
    <p class="chart-key aside">
      <span class="simulated">{words.simulated}</span>
      <span class="real">{words.real}</span>
    </p>
  );
}
