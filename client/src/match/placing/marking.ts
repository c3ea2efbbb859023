/** The photo and its marks. They outlast the dialog, so that a mark can be corrected after a look at the table. */

import { batch, computed, signal } from "@preact/signals";
import type { Unsure } from "#messages/camera";
import { words } from "#words/placing";
import { toast } from "../../session/toast";
import { CORNERS, type Mark, type Picture } from "../camera/MarkedPicture";
import { Upload } from "../camera/upload";
import { DISCIPLINE, POCKETS } from "../state/discipline";
import { featureState } from "../state/state";

const BALLS: readonly string[] = DISCIPLINE.balls;
const NEEDED = POCKETS ? BALLS.slice(0, 1) : BALLS;

export class Marking {
  readonly file = signal<File | null>(null);
  /** Null also for a file that only the server can decode, until it has. */
  readonly picture = signal<Picture | null>(null);
  readonly marks = signal<Mark[]>([]);
  readonly chosen = signal<number | null>(null);
  /** Set while the corners are those that the server found, in its order. */
  readonly found = signal<{ bend: number; doubts: Unsure[] } | null>(null);
  /** In pool, where any number of balls may be left, whether a press adds one. */
  readonly adding = signal(false);
  readonly upload = new Upload();

  /** The mark without which the position cannot be set up. */
  readonly lacking = computed(() => (this.marks.value.length < CORNERS ? {} : this.unmarked(NEEDED)));
  readonly next = computed(() => this.lacking.value ?? (this.adding.value ? this.unmarked(BALLS) : null));

  /** An image element turns the picture as its Exif tag says, and gives its size after that turn. */
  readonly open = async (file: File) => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    const shown = await image.decode().then(
      () => image.naturalWidth > 0,
      () => false,
    );
    if (!shown) URL.revokeObjectURL(image.src);
    if (!shown && !/\.hei[cf]$/i.test(file.name)) return toast({ text: words.notAPicture });
    URL.revokeObjectURL(this.picture.peek()?.src ?? "");
    this.upload.cancel();
    batch(() => {
      this.file.value = file;
      this.picture.value = shown ? { src: image.src, shape: image.naturalWidth / image.naturalHeight } : null;
      this.marks.value = [];
      this.found.value = this.chosen.value = null;
      this.adding.value = POCKETS;
    });
  };

  /** Corners that are already marked are kept, and only the balls are looked for. */
  readonly find = async () => {
    const [file, corners] = [this.file.peek(), this.marks.peek().slice(0, CORNERS)];
    if (!file) return;
    const given = { corners: corners.map(({ at }) => at), long_first: this.found.peek() !== null };
    await this.upload.send("position", file, corners.length === CORNERS ? given : {}, (report) => {
      if (report.type === "opened")
        this.picture.value ??= { src: report.still, shape: report.picture[0] / report.picture[1] };
      if (report.type !== "found") return;
      const { corners, balls, bend } = report.marks;
      batch(() => {
        this.marks.value = [
          ...corners.map((at) => ({ at })),
          ...Object.entries(balls).map(([ball, at]) => ({ ball, at })),
        ];
        this.found.value = { bend, doubts: report.doubts };
        this.chosen.value = null;
        this.adding.value = false;
      });
    });
  };

  /** A mark that already had that name gets this one's. */
  rename(from: string, to: string): void {
    const swapped = { [from]: to, [to]: from };
    this.marks.value = this.marks.peek().map(({ at, ball }) => ({ at, ball: swapped[ball ?? ""] ?? ball }));
  }

  remove(index: number): void {
    batch(() => {
      this.marks.value = this.marks.peek().toSpliced(index, 1);
      this.chosen.value = null;
      if (index < CORNERS) this.found.value = null;
    });
  }

  private unmarked(balls: readonly string[]): { ball?: string } | null {
    const ball = balls.find((each) => this.marks.value.every((mark) => mark.ball !== each));
    return ball ? { ball } : null;
  }
}

export const markingOf = featureState(() => new Marking());
