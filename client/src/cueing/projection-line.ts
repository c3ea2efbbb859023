/** Draws the projection line: at once a straight stand-in, then the server's real one. */

import type { Projection } from "#messages/match";
import type { Layout } from "#messages/scene";
import { words } from "#words/cueing";
import { askLatest } from "../net/latest";
import type { Positions } from "../scene/balls/balls";
import { circle, distance, type Point } from "../scene/frame";
import { GhostBall } from "../scene/guides/ghost";
import { ClothLine } from "../scene/guides/lines";
import { straightLine } from "../scene/guides/straight";
import { type Label, Labels } from "../scene/labels/labels";
import type { Stage } from "../scene/stage";
import type { Cueing } from "./stroke";

const [PLAIN, GOLD, WARNING] = ["#ffffff", "#ffe14d", "#ffa69e"];
/** Pixels. Below this the lines are bolder, and the balls' numbers are also written beside them. */
const SMALL_SCREEN = 1000;
/** Metres. */
const CROWDED = 0.1;
/** Pixels. A number starts on its ball, a little high, and moves to the nearest free side of it. */
const NUMBER_PLAY = 20;

type Polyline = readonly Point[];

/** The balls, and those of them that are ringed as the ones to hit. An answer holds for one such object. */
export interface View {
  balls: Positions;
  targets: readonly string[];
}

interface Sketch {
  approach: Polyline;
  cue_ball_on: Polyline;
  object_ball_on: Polyline;
  warning: Projection["warning"];
}

export class ProjectionLine {
  private readonly approach: ClothLine;
  private readonly cueBallOn: ClothLine;
  private readonly objectBallOn: ClothLine;
  private readonly targetRing: ClothLine;
  private readonly ghost: GhostBall;
  private readonly labels: Labels;
  private readonly ask: (question: { view: View; cueing: Cueing }) => void;
  private small = false;
  private wanted: { view: View; cueing: Cueing } | null = null;
  private numbered: View | null = null;
  private known: { view: View; cueing: Cueing; answer: Projection } | null = null;

  constructor(
    stage: Stage,
    private readonly layout: Layout,
    project: (cueing: Cueing) => Promise<Projection>,
  ) {
    const height = layout.ball_radius;
    this.approach = new ClothLine(stage, { opacity: 0.85, height });
    this.cueBallOn = new ClothLine(stage, { opacity: 0.85, dash: 0.036, height });
    this.objectBallOn = new ClothLine(stage, { opacity: 1, height });
    this.targetRing = new ClothLine(stage, { color: GOLD, dash: 0.0245, height });
    this.ghost = new GhostBall(stage, layout.ball_radius);
    this.labels = new Labels(stage);
    stage.size.subscribe(({ width, height }) => {
      this.small = Math.max(width, height) < SMALL_SCREEN;
      for (const line of [this.approach, this.cueBallOn, this.objectBallOn, this.targetRing]) {
        line.restyle({ width: this.small ? 0.0085 : 0.005 });
      }
    });
    this.ask = askLatest(
      ({ cueing }) => project(cueing),
      (answer, { view, cueing }) => {
        this.known = { view, cueing, answer };
        this.draw();
      },
    );
  }

  show(view: View, cueing: Cueing): void {
    this.wanted = { view, cueing };
    this.draw();
    this.ask(this.wanted);
  }

  /** The balls of `numbered` keep their numbers. */
  hide(numbered: View | null = null): void {
    this.numbered = numbered;
    this.wanted = null;
    this.draw();
  }

  private draw(): void {
    const { wanted } = this;
    const sketch = wanted && this.sketch(wanted.view, wanted.cueing.aim);
    const targets = Object.entries(wanted?.view.balls ?? {}).filter(([ball]) =>
      wanted?.view.targets.includes(ball),
    );
    const [end, warning] = [sketch?.approach.at(-1), sketch?.warning];
    const color = warning ? WARNING : PLAIN;
    this.approach.restyle({ color }).draw(sketch?.approach ?? []);
    this.cueBallOn.restyle({ color }).draw(sketch?.cue_ball_on ?? []);
    this.objectBallOn
      .restyle({ color: warning === "wrong_ball" ? WARNING : GOLD })
      .draw(sketch?.object_ball_on ?? []);
    this.targetRing.draw(...targets.map(([, at]) => circle(at, 1.64 * this.layout.ball_radius)));
    this.ghost.show(end ?? null, color);
    const numbered = wanted?.view ?? this.numbered;
    const labels = numbered && this.small ? this.numbers(numbered) : [];
    if (end && warning) labels.push({ at: end, text: words.warnings[warning], color, offset: [0, -30] });
    this.labels.show(labels);
  }

  /** Balls in a cluster go without, since it would not be clear which number is whose. */
  private numbers({ balls, targets }: View): Label[] {
    const crowded = (at: Point) =>
      Object.values(balls).filter((other) => distance(at, other) < CROWDED).length > 2;
    return Object.entries(balls)
      .filter(([ball, at]) => ball !== "cue" && !crowded(at))
      .map(([text, at]) => ({
        at,
        text,
        color: targets.includes(text) ? GOLD : PLAIN,
        offset: [0, -3],
        reach: NUMBER_PLAY,
      }));
  }

  /** While the answer is for an earlier aim at the same ball, its onward lines ride along with the ghost. */
  private sketch(view: View, aim: number): Sketch {
    const known = this.known?.view === view ? this.known : null;
    if (known?.cueing.aim === aim) return known.answer;
    const { end, ball } = straightLine(this.layout, view.balls, "cue", aim);
    const approach = [view.balls.cue ?? end, end];
    const was = known?.answer.approach.at(-1);
    if (!was || !ball || known?.answer.hit !== ball || known.answer.object_ball_on.length === 0) {
      return { approach, cue_ball_on: [], object_ball_on: [], warning: null };
    }
    const carried = known.answer.cue_ball_on.map(
      ([x, y]): Point => [x + end[0] - was[0], y + end[1] - was[1]],
    );
    return { ...known.answer, approach, cue_ball_on: carried };
  }
}
