/** A video and what the server has found in it. It outlasts its dialog, and so does the work on it. */

import { batch, signal } from "@preact/signals";
import type { Calibrated, Filmed, Opened } from "#messages/camera";
import { words } from "#words/camera";
import { toast } from "../../../session/toast";
import { featureState, type State } from "../../state/state";
import { type Asked, type Report, type Task, Upload } from "../upload";
import { lengthOf } from "./frames";

export class Film {
  /** `seconds` is 0 if the browser cannot tell. */
  readonly source = signal<{ file: File; src: string; seconds: number } | null>(null);
  readonly asked = signal<Asked>({});
  readonly opened = signal<Opened | null>(null);
  readonly shots = signal<Filmed[]>([]);
  /** The index of the shot that is shown. */
  readonly shown = signal(0);
  readonly calibrated = signal<Calibrated | null>(null);
  /** Whether the video was read to its end. Shots can also be left from a reading that was cut short. */
  readonly isWhole = signal(false);
  readonly upload = new Upload();

  constructor(
    private readonly state: State,
    private readonly task: Task,
    private readonly dialog: string,
  ) {
    // Leaving the page stops the work, so the browser asks first.
    addEventListener("beforeunload", (leaving) => {
      if (this.upload.progress.peek()) leaving.preventDefault();
    });
  }

  readonly open = async (file: File) => {
    const src = URL.createObjectURL(file);
    const seconds = await lengthOf(src);
    URL.revokeObjectURL(this.source.peek()?.src ?? "");
    batch(() => {
      this.source.value = { file, src, seconds };
      this.opened.value = null;
      this.asked.value = {};
      void this.read();
    });
  };

  /** The server keeps nothing, so a correction sends the file again. */
  readonly read = async (change: Asked = {}) => {
    const source = this.source.peek();
    if (!source) return;
    batch(() => {
      this.asked.value = { ...this.asked.peek(), ...change };
      this.shots.value = [];
      this.shown.value = 0;
      this.calibrated.value = null;
      this.isWhole.value = false;
    });
    const ended = await this.upload.send(
      this.task,
      source.file,
      this.asked.peek(),
      this.hear,
      source.seconds,
    );
    const failure = this.upload.failure.peek();
    if (ended && !failure) this.isWhole.value = true;
    if (!ended || this.state.dialog.peek()?.name === this.dialog) return;
    const action = { label: words.backToVideo, run: () => this.state.openDialog(this.dialog) };
    toast(failure ? { text: failure.text, action } : { text: words.ready, tone: "plain", action });
  };

  private readonly hear = (report: Report) => {
    if (report.type === "opened") this.opened.value = report;
    else if (report.type === "filmed") this.shots.value = [...this.shots.peek(), report];
    else if (report.type === "calibrated") this.calibrated.value = report;
  };
}

export const filmOf = featureState((state) => new Film(state, "shots", "video"));
