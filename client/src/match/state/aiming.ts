import { batch, computed, signal } from "@preact/signals";
import { type Aim, type AimPreview, type AimRequest, MOST_CHANGES, type Stroke } from "#messages/match";
import { words } from "#words/match";
import { isRefusal, type RefusalError } from "../../net/request";
import { toast } from "../../session/toast";

type Change = AimRequest["changes"][number];
type Cue = Omit<Stroke, "aim">;

/**
 * The stroke being lined up. Each input is a change to the last aim that the server confirmed. One question is
 * in flight at a time and carries every change made since the last, so none is lost on a slow line, and an old
 * answer cannot undo a newer input.
 */
export class Aiming {
  private readonly confirmed;
  private readonly pending = signal<Change[]>([]);
  private inFlight = 0;
  private round = 0;
  private refusals = 0;
  private wanted = false;
  private asking: Promise<void> | null = null;

  /** The server's latest answer. It trails `stroke` by a round trip. */
  readonly sight = signal<AimPreview | null>(null);
  /** With the pending changes in it, as far as they can be known without the server. */
  readonly stroke = computed(() => this.pending.value.reduce(foresee, this.confirmed.value.stroke));
  readonly settled = computed(() => this.sight.value !== null && this.pending.value.length === 0);

  constructor(
    stroke: Stroke,
    private readonly look: (aim: Aim, changes: Change[]) => Promise<AimPreview>,
  ) {
    this.confirmed = signal<Aim>({ stroke, chosen: null });
  }

  /** Takes the stroke just as it is, and forgets the old one's sight. It asks nothing until `refresh`. */
  reset(stroke: Stroke): void {
    this.round++;
    this.wanted = false;
    this.inFlight = 0;
    batch(() => {
      this.confirmed.value = { stroke, chosen: null };
      this.pending.value = [];
      this.sight.value = null;
    });
  }

  set(stroke: Stroke): void {
    this.reset(stroke);
    this.refresh();
  }

  turnTo(degrees: number): void {
    this.change({ type: "turn", aim: ((degrees % 360) + 360) % 360 });
  }

  /** One point of thickness to the left (1) or the right (-1); off a ball, a turn of so many degrees. */
  nudge(way: 1 | -1, degrees: number): void {
    this.change({ type: "nudge", way, degrees });
  }

  /** The server corrects the aim so that the thickness stays. */
  adjust(cue: Partial<Cue>): void {
    const { speed, side, follow, elevation } = { ...this.stroke.peek(), ...cue };
    this.change({ type: "cue", speed, side, follow, elevation });
  }

  change(change: Change): void {
    const pending = this.pending.peek();
    const last = pending.length > this.inFlight ? pending.at(-1) : undefined;
    const supersedes = last?.type === change.type && ["turn", "cue", "apply"].includes(change.type);
    this.pending.value = [...(supersedes ? pending.slice(0, -1) : pending), change];
    this.refresh();
  }

  refresh(): void {
    this.wanted = true;
    this.asking ??= this.ask();
  }

  /** The stroke, once every change has been worked into it. Null if one was refused, which has then been said. */
  async settle(): Promise<Stroke | null> {
    const before = this.refusals;
    if (this.pending.peek().length > 0) await this.asking;
    return this.refusals === before ? this.stroke.peek() : null;
  }

  private async ask(): Promise<void> {
    while (this.wanted) {
      const round = this.round;
      const changes = this.pending.peek().slice(0, MOST_CHANGES);
      this.wanted = changes.length < this.pending.peek().length;
      this.inFlight = changes.length;
      const answer = await this.look(this.confirmed.peek(), changes).catch(refusalOf);
      if (round !== this.round) continue;
      const sight = isRefusal(answer) ? null : answer;
      this.inFlight = 0;
      if (!sight && changes.length > 0) {
        this.refusals++;
        // When the table moves on, the page shows that instead.
        if (!isRefusal(answer, "stale")) toast({ text: words.aimRefused });
      }
      batch(() => {
        this.pending.value = this.pending.peek().slice(changes.length);
        if (!sight) return;
        this.confirmed.value = sight.aim;
        this.sight.value = sight;
      });
    }
    this.asking = null;
  }
}

function foresee(stroke: Stroke, change: Change): Stroke {
  if (change.type !== "turn" && change.type !== "cue") return stroke;
  const { type: _, ...known } = change;
  return { ...stroke, ...known };
}

function refusalOf(error: unknown): RefusalError {
  if (isRefusal(error)) return error;
  throw error;
}
