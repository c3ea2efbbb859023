import "./chart.css";
import { useSignal } from "@preact/signals";
import { words } from "#words/progress";
import { IconButton } from "../../ui/Button";
import { dateOf } from "../../words/days";
import { formatDate, formatNumber } from "../../words/format";

interface Series {
  /** Also the class that gives it a colour and a shape. */
  kind: "simulated" | "real";
  points: { day: string; value: number }[];
}

const [WIDE, HIGH, LEFT, TOP, RIGHT, FOOT] = [360, 150, 48, 8, 14, 22];

/** Values over time, from nought up to `most`. Penalties can take an average below nought, and the axis then follows. */
export function Chart(props: { label: string; series: Series[]; most: number; text(value: number): string }) {
  const { label, series, most, text } = props;
  const times = series.flatMap(({ points }) => points.map(({ day }) => +dateOf(day)));
  const [from, to] = [Math.min(...times), Math.max(...times)];
  const x = (time: number) =>
    LEFT + 8 + (WIDE - LEFT - RIGHT - 8) * (to > from ? (time - from) / (to - from) : 0.5);
  const least = Math.min(0, ...series.flatMap(({ points }) => points.map(({ value }) => value)));
  const y = (value: number) => TOP + ((HIGH - TOP - FOOT) * (most - value)) / (most - least);
  const days = [...new Set(times)].sort((one, other) => one - other);
  const chosen = useSignal(0);
  const shown = days.includes(chosen.value) ? chosen.value : to;
  const point = ({ currentTarget, clientX }: PointerEvent) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const gap = (time: number) => Math.abs(x(time) - (WIDE * (clientX - box.left)) / box.width);
    chosen.value = days.reduce((nearest, time) => (gap(time) < gap(nearest) ? time : nearest));
  };
  const step = (by: number, icon: "left" | "right", name: string) => {
    const next = days[days.indexOf(shown) + by];
    return (
      <IconButton
        kind="quiet"
        icon={icon}
        label={name}
        data-repeats
        disabled={!next}
        onClick={() => (chosen.value = next ?? to)}
      />
    );
  };
  return (
    <div>
      <svg
        class="chart"
        viewBox={`0 0 ${WIDE} ${HIGH}`}
        role="img"
        aria-label={label}
        onPointerDown={point}
        onPointerMove={point}
      >
        <path class="chosen" d={`M${x(shown)} ${TOP}V${HIGH - FOOT}`} />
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
      <div class="chart-values figures">
        {step(-1, "left", words.earlier)}
        <p class="chart-key" aria-live="polite">
          <time>{formatDate(shown)}</time>
          {series.map(({ kind, points }) => {
            const values = points.filter(({ day }) => +dateOf(day) === shown).map(({ value }) => text(value));
            return (
              <span key={kind} class={kind}>
                {words[kind]} <b>{values.join(" · ") || "–"}</b>
              </span>
            );
          })}
        </p>
        {step(1, "right", words.later)}
      </div>
    </div>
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
  return <Chart label={label} series={series} most={1} text={(share) => formatNumber(share, "percent")} />;
}

export function Key() {
  return (
    <p class="chart-key aside">
      <span class="simulated">{words.simulated}</span>
      <span class="real">{words.real}</span>
    </p>
  );
}
