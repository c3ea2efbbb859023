/** The canvas and its clock. It draws a frame only when something has asked for one. */

import { signal } from "@preact/signals";
import {
  type Mesh,
  type Object3D,
  PerspectiveCamera,
  Scene,
  type SphereGeometry,
  Vector3,
  WebGLRenderer,
} from "three";
import { release } from "./dispose";
import type { Place, Point } from "./frame";
import { drawsInSoftware, pinnedQuality, Quality } from "./quality";
import { rollOffHighlights } from "./tone";
import "./stage.css";

export interface Size {
  width: number;
  height: number;
}

/** Called before each frame with the seconds since it began; it goes on while it answers true. */
export type Step = (elapsed: number) => boolean;

/** What browser tests and benchmarks read, as `window.cuehallStage`. */
export interface Probe {
  readonly frames: number;
  readonly drawCalls: number;
  readonly pixelRatio: number;
  readonly animating: boolean;
  /** A frame is still to come. */
  readonly busy: boolean;
  readonly resources: { geometries: number; textures: number };
  toScreen(place: Place): Point;
}

declare global {
  interface Window {
    cuehallStage?: Probe;
  }
}

const SETTLE_MS = 350;
const HIDDEN_TICK_MS = 250;

export class Stage implements Probe {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(35, 1, 0.03, 60);
  readonly size = signal<Size>({ width: 1, height: 1 });
  /** True while the browser has taken the graphics context away. */
  readonly lost = signal(false);
  /** Run after each frame, for what the DOM lays over the canvas. */
  readonly afterFrame = new Set<() => void>();
  /** The balls, which labels keep off. */
  readonly balls = new Set<Mesh<SphereGeometry>>();
  frames = 0;
  drawCalls = 0;

  readonly lowQuality = pinnedQuality(location.search) === "low";

  private readonly quality: Quality;
  private readonly steps = new Map<Step, number>();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly listening = new AbortController();
  private cancelTick: (() => void) | null = null;
  private settling: number | null = null;
  private lastAnimated: number | null = null;
  private buffer = "";

  /**
   * Fills `host` with a canvas, or answers null where there is no WebGL.
   * An opaque canvas hides the page behind it, which the browser then need not draw or blend.
   */
  static open(host: HTMLElement, { opaque = false } = {}): Stage | null {
    const canvas = document.createElement("canvas");
    const antialias = pinnedQuality(location.search) !== "low";
    const context = canvas.getContext("webgl2", { alpha: !opaque, antialias });
    return context && new Stage(host, new WebGLRenderer({ canvas, context, alpha: true }));
  }

  private constructor(
    readonly host: HTMLElement,
    readonly renderer: WebGLRenderer,
  ) {
    this.quality = new Quality(pinnedQuality(location.search), drawsInSoftware(renderer.getContext()));
    rollOffHighlights(renderer);
    renderer.setClearColor(0, 0);
    host.classList.add("stage");
    host.prepend(this.canvas);

    const { signal } = this.listening;
    const showLoss = (event: Event) => {
      this.lost.value = event.type === "webglcontextlost";
      this.invalidate();
    };
    this.canvas.addEventListener("webglcontextlost", showLoss, { signal });
    this.canvas.addEventListener("webglcontextrestored", showLoss, { signal });
    document.addEventListener("visibilitychange", () => this.reschedule(), { signal });
    this.resizes.observe(host);
    this.resize();
    window.cuehallStage = this;
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.domElement;
  }

  get pixelRatio(): number {
    return this.renderer.getPixelRatio();
  }

  get animating(): boolean {
    return this.steps.size > 0;
  }

  get busy(): boolean {
    return this.cancelTick !== null || this.settling !== null;
  }

  get resources(): Probe["resources"] {
    const { geometries, textures } = this.renderer.info.memory;
    return { geometries, textures };
  }

  add(...objects: Object3D[]): void {
    this.scene.add(...objects);
    this.invalidate();
  }

  /** Takes an object off the stage and frees its geometry, materials and textures. */
  remove(object: Object3D): void {
    release(object);
    this.invalidate();
  }

  /** Asks for one frame. */
  invalidate(): void {
    if (this.cancelTick || this.listening.signal.aborted) return;
    // A hidden tab gets no frames, yet its animations must still come to their end.
    if (document.hidden) {
      const timer = setTimeout(() => this.tick(), HIDDEN_TICK_MS);
      this.cancelTick = () => clearTimeout(timer);
    } else {
      const request = requestAnimationFrame(() => this.tick());
      this.cancelTick = () => cancelAnimationFrame(request);
    }
  }

  /** Runs `step` before every frame until it answers false or the function returned is called. */
  animate(step: Step): () => void {
    this.steps.set(step, performance.now());
    this.invalidate();
    return () => this.steps.delete(step);
  }

  /** Where a place on the table is seen, in the client coordinates of pointer events. */
  toScreen([x, y, z = 0]: Place): Point {
    const box = this.canvas.getBoundingClientRect();
    const seen = new Vector3(x, y, z).project(this.camera);
    return [box.left + ((seen.x + 1) / 2) * box.width, box.top + ((1 - seen.y) / 2) * box.height];
  }

  /** The point under a pointer on the level plane at `height`; null above the horizon. */
  toCloth(pointer: { clientX: number; clientY: number }, height = 0): Point | null {
    const box = this.canvas.getBoundingClientRect();
    const eye = this.camera.position;
    const across = (2 * (pointer.clientX - box.left)) / box.width - 1;
    const up = 1 - (2 * (pointer.clientY - box.top)) / box.height;
    const ray = new Vector3(across, up, 0.5).unproject(this.camera).sub(eye);
    const reach = (height - eye.z) / ray.z;
    return reach > 0 && Number.isFinite(reach) ? [eye.x + reach * ray.x, eye.y + reach * ray.y] : null;
  }

  dispose(): void {
    this.listening.abort();
    this.cancelTick?.();
    clearTimeout(this.settling ?? undefined);
    this.resizes.disconnect();
    release(this.scene);
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.canvas.remove();
    if (window.cuehallStage === this) delete window.cuehallStage;
  }

  private resize(): void {
    const width = Math.max(1, this.host.clientWidth);
    const height = Math.max(1, this.host.clientHeight);
    const was = this.size.peek();
    if (width !== was.width || height !== was.height) this.size.value = { width, height };
    this.invalidate();
  }

  private reschedule(): void {
    this.cancelTick?.();
    this.cancelTick = this.lastAnimated = null;
    this.invalidate();
  }

  private tick(): void {
    const now = performance.now();
    try {
      // What the steps change belongs to this frame, so `cancelTick` stays set while they run.
      for (const [step, began] of this.steps) {
        if (!step(Math.max(0, now - began) / 1000)) this.steps.delete(step);
      }
    } finally {
      this.cancelTick = null;
    }
    if (this.animating) this.invalidate();
    if (document.hidden || this.lost.peek()) return;
    if (this.lastAnimated !== null) this.quality.note(now - this.lastAnimated, this.pixelRatio);
    this.lastAnimated = this.animating ? now : null;
    this.draw(this.animating || this.settling !== null);
    this.settleLater();
  }

  /** Frames that follow each other closely count as motion; the last of them is redrawn sharp. */
  private settleLater(): void {
    const sharp = this.quality.ratio(devicePixelRatio, false);
    if (this.quality.ratio(devicePixelRatio, true) === sharp) return;
    clearTimeout(this.settling ?? undefined);
    this.settling = window.setTimeout(() => {
      this.settling = null;
      if (this.pixelRatio !== sharp && !this.cancelTick) this.draw(false);
    }, SETTLE_MS);
  }

  private draw(moving: boolean): void {
    const { width, height } = this.size.peek();
    const ratio = this.quality.ratio(devicePixelRatio, moving);
    const buffer = `${width} ${height} ${ratio}`;
    if (buffer !== this.buffer) this.renderer.setDrawingBufferSize(width, height, ratio);
    this.buffer = buffer;
    this.renderer.render(this.scene, this.camera);
    this.frames += 1;
    this.drawCalls = this.renderer.info.render.calls;
    for (const follow of this.afterFrame) follow();
  }
}
