/** Sends a picture or a video to the server, and hears what is found in it while the work goes on. */

import { signal } from "@preact/signals";
import type { Messages, Wanted } from "#messages/camera";
import { words } from "#words/camera";
import { token } from "../../net/player";
import { isRefusal, RefusalError, refusalIn, request } from "../../net/request";
import type { Point } from "../../scene/frame";
import { inWords } from "../../session/attempt";
import { DISCIPLINE } from "../state/discipline";

export type Report = Messages["Report"];
export type Task = Messages["Task"];
export type Asked = Partial<Omit<Wanted, "game" | "corners">> & { corners?: Point[] };

interface Progress {
  step: keyof typeof words.steps;
  /** Null while there is no telling. */
  share: number | null;
  shots: number;
}

/** One file at a time. Starting another cancels the one before. */
export class Upload {
  readonly progress = signal<Progress | null>(null);
  readonly failure = signal<{ reason: string; text: string } | null>(null);
  private running = new AbortController();

  /** `seconds` is the video's length, if the browser knows it. Resolves with false if it was cancelled. */
  async send(task: Task, file: File, asked: Asked, hear: (report: Report) => void, seconds = 0) {
    this.cancel();
    this.running = new AbortController();
    const { signal } = this.running;
    const path = `/api/camera/${task}`;
    const onSent = (share: number) => {
      this.progress.value = share < 1 ? { step: "sending", share, shots: 0 } : READING;
    };
    onSent(0);
    try {
      await request(`${path}?bytes=${file.size}&seconds=${seconds}`, undefined, signal);
      await post(`${path}?${queryOf(asked)}`, file, signal, onSent, (report) => {
        if (report.type === "progress") this.progress.value = report;
        else hear(report);
      });
    } catch (error) {
      if (signal.aborted) return false;
      if (!isRefusal(error)) throw error;
      this.failure.value = { reason: error.reason, text: error === LOST ? words.lost : inWords(error) };
    }
    this.progress.value = null;
    return true;
  }

  readonly cancel = (): void => {
    this.running.abort();
    this.progress.value = this.failure.value = null;
  };
}

const READING: Progress = { step: "reading", share: null, shots: 0 };
const LOST = new RefusalError({ code: "lost" });

function queryOf(asked: Asked): URLSearchParams {
  const pairs = Object.entries({ ...asked, game: DISCIPLINE.name }).flatMap(([key, given]) =>
    [given ?? []].flat(2).map((value) => [key, `${value}`]),
  );
  return new URLSearchParams(pairs);
}

/** Unlike `fetch`, an XMLHttpRequest tells how much of the body has been sent. */
function post(
  address: string,
  file: File,
  signal: AbortSignal,
  onSent: (share: number) => void,
  hear: (report: Report) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    let read = 0;
    const readOn = () => {
      if (sending.status !== 200) return;
      const fresh = sending.responseText.slice(read, sending.responseText.lastIndexOf("\n") + 1);
      read += fresh.length;
      for (const line of fresh.split("\n").filter(Boolean)) {
        const report: Report = JSON.parse(line);
        if (report.type === "finished") resolve();
        else if (report.type === "refused") reject(new RefusalError({ ...report, code: "impossible" }));
        else hear(report);
      }
    };
    sending.upload.onprogress = ({ loaded, total }) => onSent(loaded / total);
    sending.onprogress = readOn;
    sending.onloadend = () => {
      readOn();
      const { status, responseText: text } = sending;
      if (status < 400) return reject(LOST);
      const headers = { "Content-Type": sending.getResponseHeader("Content-Type") ?? "" };
      reject(refusalIn({ response: new Response(null, { status, headers }), text }));
    };
    signal.addEventListener("abort", () => sending.abort());
    sending.open("POST", address);
    sending.setRequestHeader("Authorization", `Bearer ${token}`);
    sending.send(file);
  });
}
