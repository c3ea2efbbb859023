import { batch, computed, effect, signal, untracked } from "@preact/signals";

export interface Announcement {
  text: string;
  tone?: "good" | "miss" | "foul" | "plain";
  /** The name of the player that it is about, wherever there is more than one. */
  whose?: string;
  /** Reads signals. The announcement is taken away as soon as it gives false. */
  isCurrent?(): boolean;
}

interface Line<A> {
  announcement: A;
  read: boolean;
  /** The player has acted since it was said, so it goes as soon as it has been read. */
  dismissed: boolean;
}

/** A glance to find the line, then 17 characters a second, which is the pace of subtitles. */
export function readingMs(text: string): number {
  return Math.min(1200 + 60 * text.length, 9000);
}

/**
 * The queue for verdicts, fouls and notices. Each is shown for at least its reading time, and after that until
 * its place is needed, the player acts, or it is out of date. A game may add fields of its own to an announcement.
 */
export class Announcer<A extends Announcement = Announcement> {
  /** What is on screen, oldest first. */
  readonly shown = computed(() => this.lines.value.map(({ announcement }) => announcement));

  private readonly lines = signal<readonly Line<A>[]>([]);
  private readonly queue = signal<readonly Line<A>[]>([]);

  /** `places` is how many the game shows at once. */
  constructor(private readonly places = 1) {
    effect(() => {
      const outdated = [...this.lines.value, ...this.queue.value]
        .map(({ announcement }) => announcement)
        .filter(({ isCurrent }) => isCurrent?.() === false);
      if (outdated.length > 0) untracked(() => this.clear((each) => outdated.includes(each)));
    });
  }

  say(announcement: A): void {
    if (untracked(() => announcement.isCurrent?.()) === false) return;
    this.advance(this.lines.peek(), [...this.queue.peek(), { announcement, read: false, dismissed: false }]);
  }

  /** The player has acted: all that has been said goes, each once it has had its time. */
  dismiss(): void {
    for (const line of [...this.lines.peek(), ...this.queue.peek()]) line.dismissed = true;
    this.advance();
  }

  /** Takes away at once what is no longer true: everything, or what `outdated` picks. */
  clear(outdated: (announcement: A) => boolean = () => true): void {
    const holds = ({ announcement }: Line<A>) => !outdated(announcement);
    this.advance(this.lines.peek().filter(holds), this.queue.peek().filter(holds));
  }

  private advance(from = this.lines.peek(), waiting = this.queue.peek()): void {
    const queue = [...waiting];
    const lines = from.filter(({ read, dismissed }) => !(read && dismissed));
    while (queue.length > 0 && (lines.length < this.places || lines[0]?.read)) {
      const line = queue.shift() as Line<A>;
      if (lines.push(line) > this.places) lines.shift();
      const { whose = "", text } = line.announcement;
      setTimeout(() => this.markRead(line), readingMs(whose + text));
    }
    batch(() => {
      this.lines.value = lines;
      this.queue.value = queue;
    });
  }

  private markRead(line: Line<A>): void {
    line.read = true;
    this.advance();
  }
}
