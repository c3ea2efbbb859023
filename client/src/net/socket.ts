import { setClock } from "./clock";
import type { Company, Messages, Sign, Update } from "./messages/table";
import { token } from "./player";
import { LEFT, RefusalError } from "./request";
import { outageOf, pause, report, type Status, status } from "./status";

const release = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content ?? "";

// Counted in ticks of a second, not read from a clock: a page that was itself stalled must not blame the line.
const QUIET_TICKS_TO_PING = 5;
const TICKS_TO_ANSWER = 5;
const TICKS_TO_ANSWER_WHEN_TIMED = 3;
/** A question that has been out on so many connections as they broke is taken to be what breaks them. */
const MOST_TRIES = 3;

interface Listener {
  /** The last event that the page knows of. */
  known(): number;
  update(update: Update): void;
  sign(sign: Sign): void;
  company(company: Company): void;
  /** The server no longer has the table. */
  gone(): void;
}

interface Question {
  message: Messages["FromPage"];
  tries: number;
  resolve(answer: unknown): void;
  reject(refusal: RefusalError): void;
}

/** A socket to one table that comes back by itself, and then asks again what was left unanswered. */
export class TableSocket {
  /** The player is being timed, so the connection is checked every second. */
  timed = false;

  private socket: WebSocket | undefined;
  private heardAt = performance.now();
  private welcomed = false;
  private closed = false;
  private failures = 0;
  private asked = 0;
  /** Ticks since the server was last heard, and since the ping or hello that it has yet to answer. */
  private quiet = 0;
  private overdue: number | null = null;
  /** What the server gave as its cause for closing this connection. */
  private outage: Status | undefined;
  private readonly ticks = setInterval(() => this.tick(), 1000);
  private readonly wake = () => this.ping();
  private readonly awaitingAnswer: (() => void)[] = [];
  private readonly unanswered = new Map<number, Question>();

  constructor(
    private readonly table: string,
    private readonly listener: Listener,
  ) {
    this.connect();
    document.addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
  }

  ask(number: number, question: object): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.asked;
      const message = { type: "ask", id, number, question: { ...question } } as const;
      this.unanswered.set(id, { message, tries: 0, resolve, reject });
      if (this.welcomed) this.send(message);
    });
  }

  /** It is dropped if the line is down: nobody wants old applause. */
  gesture(gesture: object): void {
    if (this.welcomed) this.send({ type: "gesture", gesture: { ...gesture } });
  }

  /** Resolves once the server has sent all that it had for this page when it was called. */
  caughtUp(): Promise<void> {
    if (this.closed) return Promise.resolve();
    this.ping();
    return new Promise((resolve) => this.awaitingAnswer.push(resolve));
  }

  /** While `timed`, and once a ping is late: when the server was last heard, as `performance.now()` gives it. */
  get silentSince(): number | null {
    return this.timed && this.quiet >= 2 ? this.heardAt : null;
  }

  close(): void {
    this.closed = true;
    clearInterval(this.ticks);
    document.removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
    this.disconnect();
    this.answered();
    report("ready", this);
    for (const question of this.unanswered.values()) question.reject(LEFT);
  }

  private connect(): void {
    if (this.closed) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.table}/socket`);
    this.socket = socket;
    this.overdue = 0;
    this.outage = undefined;
    socket.onopen = () => this.send({ type: "hello", token, number: this.listener.known(), release });
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.reconnect(this.outage ?? "away");
  }

  private disconnect(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
    this.welcomed = false;
    this.overdue = null;
  }

  private reconnect(outage: Status): void {
    // One dropped connection is mended before it is worth a word.
    if (outage !== "away" || !this.welcomed) report(outage, this);
    for (const [id, question] of this.welcomed ? this.unanswered : []) {
      if (++question.tries === MOST_TRIES) this.take(id)?.reject(new RefusalError({ code: "server_error" }));
    }
    this.disconnect();
    if (status.peek() !== "outdated") void pause(this.failures++).then(() => this.connect());
  }

  private tick(): void {
    this.quiet++;
    const limit = this.timed && this.welcomed ? TICKS_TO_ANSWER_WHEN_TIMED : TICKS_TO_ANSWER;
    if (this.overdue !== null && ++this.overdue >= limit) this.reconnect("silent");
    else if (this.timed || this.quiet >= (this.unanswered.size > 0 ? 2 : QUIET_TICKS_TO_PING)) this.ping();
  }

  /** A socket can look open and be dead: after a phone's sleep, a change of network, or a frozen server. */
  private ping(): void {
    if (!this.welcomed || this.overdue !== null) return;
    this.overdue = 0;
    this.send({ type: "ping" });
  }

  private answered(): void {
    this.overdue = null;
    for (const resolve of this.awaitingAnswer.splice(0)) resolve();
  }

  private send(message: Messages["FromPage"]): void {
    this.socket?.send(JSON.stringify(message));
  }

  private receive(message: Messages["FromServer"]): void {
    this.quiet = 0;
    this.heardAt = performance.now();
    this.overdue &&= 0;
    switch (message.type) {
      case "pong":
        setClock(message.now);
        this.answered();
        break;
      case "sign":
        this.listener.sign(message);
        break;
      case "company":
        this.listener.company(message);
        break;
      case "welcome":
        setClock(message.now);
        this.welcomed = true;
        this.failures = 0;
        this.answered();
        report("ready", this);
        for (const question of this.unanswered.values()) this.send(question.message);
        break;
      case "outdated":
        report("outdated");
        break;
      case "update":
        this.listener.update(message);
        break;
      case "answer":
        this.take(message.id)?.resolve(message.answer);
        break;
      case "refused":
        if (message.id !== null) this.take(message.id)?.reject(new RefusalError(message.refusal));
        else if (message.refusal.code === "unknown") this.listener.gone();
        else if (!this.welcomed)
          this.outage = message.refusal.code === "too_many" ? "crowded" : outageOf(message.refusal.code);
    }
  }

  private take(id: number): Question | undefined {
    const question = this.unanswered.get(id);
    this.unanswered.delete(id);
    return question;
  }
}
