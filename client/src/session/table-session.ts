import { computed, signal } from "@preact/signals";
import type { Company, Receipt, Snapshot } from "../net/messages/table";
import { isRefusal, RefusalError, request } from "../net/request";
import { TableSocket } from "../net/socket";
import { report } from "../net/status";
import { attempt } from "./attempt";
import { type Protocol, ShownTable, type Update } from "./shown-table";

const DROPPED = new RefusalError({ code: "stale", reason: "dropped" });
/** Whether it was dropped or carried out cannot be known. */
const MOVED_ON = new RefusalError({ code: "stale", reason: "moved_on" });

export interface SendOptions<P extends Protocol> {
  /**
   * For a command that holds whatever has happened meanwhile, such as a pause or leaving a seat. A retry may
   * deliver it twice, so the second must change nothing.
   */
  anyTime?: boolean;
  /** Recognises the event that the command leads to. After a lost answer, this tells done from dropped. */
  ledTo?: (event: P["Event"]) => boolean;
  /** Recognises events that leave the command as good as it was. If only such overtook it, it is sent again. */
  despite?: (event: P["Event"]) => boolean;
}

/** The page's place at a table on the server, for every game: commands go out, and updates are shown in order. */
export class TableSession<P extends Protocol> extends ShownTable<P> {
  /** A command is out. */
  readonly waiting = computed(() => this.commandsOut.value > 0);
  /** No command is out and everything has been shown: what the player sees is the table as it is. */
  readonly idle = computed(() => !this.waiting.value && !this.showing.value);
  /** Rooms only: who is there, and what a player does that is never stored. */
  readonly company = signal<Pick<Company, "away" | "watching">>({ away: {}, watching: 0 });
  onSign: (player: string, sign: NonNullable<P["Sign"]>) => void = () => {};
  /** The server no longer has the table. By default the page asks to be reloaded. */
  onGone = () => report("outdated");
  readonly socket: TableSocket;

  private readonly commandsOut = signal(0);
  /** The updates heard while a command is out. A page that was long away is sent only the last few. */
  private meanwhile: Update<P>[] = [];
  private last: { press: string | null; done: Promise<boolean> } = {
    press: null,
    done: Promise.resolve(true),
  };

  constructor(snapshot: Snapshot) {
    super(snapshot);
    this.socket = new TableSocket(this.id, {
      known: () => this.latest.peek().number,
      update: (update) => this.receive(update as Update<P>),
      sign: ({ player, sign }) => this.onSign(player, sign as NonNullable<P["Sign"]>),
      company: (company) => (this.company.value = company),
      gone: () => this.onGone(),
    });
  }

  /**
   * Call it at the press. The command is for the table as it is now, also if it is still a promise; if the table
   * moves on first, it is dropped. Resolves with whether it was carried out, once its updates have been heard.
   * If it was not, the player has been told why. A promise that gives null calls the command off.
   */
  send(command: P["Command"] | Promise<P["Command"] | null>, options: SendOptions<P> = {}): Promise<boolean> {
    const number = options.anyTime ? null : this.latest.peek().number;
    const press = command instanceof Promise ? null : JSON.stringify([number, command]);
    if (press && press === this.last.press && this.waiting.peek()) return this.last.done;

    const ahead = this.last.done;
    this.commandsOut.value = this.commandsOut.peek() + 1;
    const done = attempt(async () => {
      const [ready] = await Promise.all([command, ahead.catch(() => {})]);
      return ready !== null && this.deliver(ready, number, options);
    })
      .then(Boolean)
      .finally(() => {
        if (this.commandsOut.peek() === 1) this.meanwhile = [];
        this.commandsOut.value = this.commandsOut.peek() - 1;
      });
    this.last = { press, done };
    return done;
  }

  /** Asks about the newest position. It rejects with a `RefusalError`, as `stale` if the table moves on first. */
  ask(question: NonNullable<P["Question"]>): Promise<NonNullable<P["Answer"]>> {
    return this.socket.ask(this.latest.peek().number, question) as Promise<NonNullable<P["Answer"]>>;
  }

  gesture(gesture: NonNullable<P["Gesture"]>): void {
    this.socket.gesture(gesture);
  }

  /** Commands that are still out are given up, and resolve with false. */
  override leave(): void {
    super.leave();
    this.socket.close();
  }

  protected override receive(update: Update<P>): void {
    if (this.waiting.peek()) this.meanwhile.push(update);
    super.receive(update);
  }

  private async deliver(
    command: P["Command"],
    number: number | null,
    options: SendOptions<P>,
  ): Promise<boolean> {
    const { ledTo, despite } = options;
    try {
      const path = `/api/tables/${this.id}/orders`;
      const { updates } = await request<Receipt>(path, { number, command }, this.left);
      for (const update of updates) this.receive(update as Update<P>);
      return true;
    } catch (error) {
      if (!isRefusal(error, "stale") || number === null) throw error;
      if (this.latest.peek().number === number) await this.socket.caughtUp();
      this.left.throwIfAborted();
      const newest = this.latest.peek().number;
      const harmless = new Set(
        this.meanwhile.flatMap((each) => (each.number > number && despite?.(each.event) ? each.number : [])),
      );
      if (newest > number && harmless.size === newest - number) return this.deliver(command, newest, options);
      if (!error.afterLostAnswer) throw DROPPED;
      // What moved the table on may be an earlier try of this very command.
      if (ledTo && this.meanwhile.some((update) => update.number > number && ledTo(update.event)))
        return true;
      throw ledTo && this.meanwhile.some((update) => update.number === number + 1) ? DROPPED : MOVED_ON;
    }
  }
}
