/** A board on the page: its canvas, its grid, its scene and the frames that draw it, while anything moves. */

/** @import { Rows } from "../types.js" */
/** @import { Theme } from "./painter.js" */
/** @import { Spray } from "./particles.js" */
/** @import { Point } from "./cells.js" */

import { lookUp } from "../catalogue.js";
import { watchDialogs } from "../dialogs/stack.js";
import { reducedMotion, settings, watchPlayer } from "../player.js";
import { isCovered, isResting, watchRest } from "../ui/rest.js";
import { Grid } from "./grid.js";
import { Painter } from "./painter.js";
import { Particles } from "./particles.js";
import { Scene } from "./scene.js";
import { Timeline } from "./timeline.js";

/** @typedef {(ctx: CanvasRenderingContext2D) => void} Overlay Drawn over the pieces, with a cell as its unit. */

const LIFT_MS = 45;
// Idle motion is so slow that every second frame will do, and a board mostly waits, so this saves battery.
const IDLE_FRAME_MS = 30;
// How long idle motion takes to die away, or to come back.
const CALMING_MS = 700;

export class BoardView {
  grid = new Grid();
  timeline = new Timeline(this);
  particles = new Particles();
  scene = new Scene([]);
  /** @type {Set<Overlay>} */
  overlays = new Set();
  /** @type {string | null} */
  selected = null;
  #stale = true;
  #frameAsked = false;
  /** Null if the frames have stopped since. @type {number | null} */
  #lastFrame = null;
  /** It stands still between frames, so that idle motion goes on from where it was. */
  #clock = 0;
  #lastDrawn = 0;
  #swaying = false;
  #inView = true;

  /**
   * @param {HTMLCanvasElement} canvas It may reach far past the board.
   * @param {HTMLElement} boardBox The board is as large as fits in here.
   * @param {Theme} theme
   * @param {AbortSignal} signal
   */
  constructor(canvas, boardBox, theme, signal) {
    this.canvas = canvas;
    this.boardBox = boardBox;
    this.signal = signal;
    this.painter = new Painter(canvas, theme);
    boardBox.append(this.grid.node);
    const resizes = new ResizeObserver(() => this.#arrange());
    resizes.observe(canvas);
    resizes.observe(boardBox);
    const scrolls = new IntersectionObserver((entries) => {
      this.#inView = entries[entries.length - 1].isIntersecting;
      this.#askForFrame();
    });
    scrolls.observe(boardBox);
    document.addEventListener("visibilitychange", () => this.#onSightChange(), { signal });
    watchDialogs(() => this.#onSightChange(), signal);
    watchRest(() => this.#askForFrame(), signal);
    this.#watchPixelRatio();
    // A browser short of memory may discard every canvas's pixels.
    canvas.addEventListener("contextrestored", () => this.#arrange(true));
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      scrolls.disconnect();
      this.timeline.drop();
    });
    watchPlayer(() => this.#arrange(), signal);
  }

  /** @param {Rows} rows Cancels every animation, and shows this position. */
  show(rows) {
    const before = this.scene;
    this.timeline.drop();
    this.overlays.clear();
    this.particles.alive = [];
    this.painter.jolt = { x: 0, y: 0 };
    this.scene = Object.assign(new Scene(rows), { devices: before.devices });
    this.grid.mirror(this.scene);
    this.select(null);
    const shape = (/** @type {Scene} */ scene) => [scene.width, scene.height, ...scene.floor.keys()].join();
    if (shape(before) !== shape(this.scene)) this.#arrange();
  }

  /** @param {import("./scene.js").Devices} devices */
  setDevices(devices) {
    const { headroom } = this.scene.devices;
    this.scene.devices = devices;
    this.grid.mirror(this.scene);
    this.redraw();
    if (headroom !== devices.headroom) this.#arrange();
  }

  /** @param {string | null} cell */
  select(cell) {
    this.selected = cell;
    this.grid.select(cell);
    this.redraw();
  }

  redraw() {
    this.#stale = true;
    this.#askForFrame();
  }

  /** Whether the tab is hidden, or a dialog lies over the board. */
  unseen() {
    return document.hidden || isCovered(this.canvas);
  }

  /**
   * Idle motion for an overlay, which is drawn again and again for as long as it asks for this.
   * @param {number} ms The time of one swing there and back.
   * @returns {number} From -1 to 1, and 0 at rest.
   */
  sway(ms) {
    this.#swaying = true;
    return Math.sin((2 * Math.PI * this.#clock) / ms) * this.painter.liveliness;
  }

  /**
   * @param {Point} at
   * @param {string} color
   * @param {Spray} spray
   */
  burst(at, color, spray) {
    if (reducedMotion() || this.timeline.instant) return;
    this.particles.burst(this.timeline.now, at, color, spray);
    this.redraw();
  }

  /**
   * Draws an overlay for a time, with `t` going from 0 to 1.
   * @param {number} ms
   * @param {(ctx: CanvasRenderingContext2D, t: number) => void} draw
   */
  async effect(ms, draw) {
    let progress = 0;
    /** @type {Overlay} */
    const overlay = (ctx) => draw(ctx, progress);
    this.overlays.add(overlay);
    await this.timeline.tween(ms, (t) => {
      progress = t;
      if (t === 1) this.overlays.delete(overlay);
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Point} Where a point of the window lies on the board, in cells.
   */
  locate(x, y) {
    const box = this.grid.node.getBoundingClientRect();
    const cell = box.width / this.scene.width;
    return { x: (x - box.left) / cell - 0.5, y: (y - box.top) / cell - 0.5 };
  }

  /** @param {boolean} [afresh] */
  #arrange(afresh = false) {
    const { canvas, scene, painter } = this;
    const [frame, room] = [canvas.getBoundingClientRect(), this.boardBox.getBoundingClientRect()];
    if (!scene.width || !frame.width || !frame.height || !room.width || !room.height) return;
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(frame.width * ratio), Math.round(frame.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { headroom } = scene.devices;
    const cell = Math.min(
      room.width / scene.width,
      room.height / (scene.height + headroom),
      painter.theme.maxCell,
    );
    const left = (room.width - cell * scene.width) / 2;
    const top = (room.height - cell * (scene.height - headroom)) / 2;
    this.grid.node.style.setProperty("--headroom", `${headroom * cell}px`);
    Object.assign(this.grid.node.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${cell * scene.width}px`,
      height: `${cell * scene.height}px`,
    });
    const { marks = false, contrast = false } = settings();
    const corner = {
      left: (room.left - frame.left + left) * ratio,
      top: (room.top - frame.top + top) * ratio,
    };
    if (afresh) painter.layout.cell = 0;
    painter.arrange({ ...corner, cell: cell * ratio, ratio }, { marks, contrast });
    // Resizing empties a canvas, and the next frame would come too late to hide that.
    this.#draw();
    this.#askForFrame();
  }

  /** Dragging the window to another screen changes the ratio and no size. */
  #watchPixelRatio() {
    const onChange = () => {
      this.#arrange();
      this.#watchPixelRatio();
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", onChange, { once: true, signal: this.signal });
  }

  #onSightChange() {
    if (this.unseen()) {
      this.timeline.finish();
      this.particles.alive = [];
    }
    this.redraw();
  }

  #askForFrame() {
    if (this.#frameAsked || this.signal.aborted) return;
    this.#frameAsked = true;
    requestAnimationFrame(this.#frame);
  }

  #frame = (/** @type {number} */ time) => {
    if (this.signal.aborted) return;
    const elapsed = time - (this.#lastFrame ?? time);
    this.#frameAsked = false;
    this.#lastFrame = time;
    this.#clock += elapsed;
    const animating = this.timeline.running || this.particles.alive.length > 0;
    this.timeline.advance(elapsed);
    const lifting = this.#lift(elapsed);
    const idling = this.#idle(elapsed);
    const due = animating || (idling && this.#clock - this.#lastDrawn >= IDLE_FRAME_MS);
    if ((this.#stale || due) && this.scene.width) this.#draw();
    // What awaits a tween changes the scene only after this frame, so one more follows the last tween.
    if (animating) this.redraw();
    // An overlay shows that it sways only when it is drawn.
    if (lifting || idling || (this.#swaying && this.#idle(0))) this.#askForFrame();
    if (!this.#frameAsked) this.#lastFrame = null;
  };

  /**
   * Grows the selected piece, and shrinks any other.
   * @param {number} elapsed
   * @returns {boolean} Whether one was on its way.
   */
  #lift(elapsed) {
    let lifting = false;
    for (const [cell, sprite] of this.scene.held) {
      const gap = Number(cell === this.selected) - sprite.lift;
      if (!gap) continue;
      const arrived = Math.abs(gap) < 0.02 || this.unseen();
      sprite.lift += arrived ? gap : gap * (1 - Math.exp(-elapsed / LIFT_MS));
      lifting = this.#stale = true;
    }
    return lifting;
  }

  /**
   * Lets idle motion swell, or die away.
   * @param {number} elapsed
   * @returns {boolean} Whether it needs more frames.
   */
  #idle(elapsed) {
    const { painter } = this;
    const before = painter.liveliness;
    const barred = reducedMotion() || this.unseen() || !this.#inView;
    const wanted = !barred && (painter.theme.restless || !isResting()) && this.#hasIdleMotion();
    const change = ((wanted ? 1 : -1) * elapsed) / CALMING_MS;
    painter.liveliness = barred ? 0 : Math.max(0, Math.min(1, before + change));
    if (before && !painter.liveliness) this.#stale = true;
    return wanted || painter.liveliness > 0;
  }

  #hasIdleMotion() {
    const { theme } = this.painter;
    return this.#swaying || [...this.scene.held.values()].some(({ piece }) => theme.idle(lookUp(piece), 0));
  }

  #draw() {
    this.#lastDrawn = this.#clock;
    const { painter, scene } = this;
    const clock = painter.liveliness ? this.#clock : null;
    this.#swaying = false;
    this.#stale = false;
    painter.drawGround(scene);
    if (this.selected) painter.drawSelection(this.selected);
    for (const sprite of scene.held.values()) if (!sprite.lift) painter.drawSprite(sprite, clock);
    painter.theme.drawOver?.(painter, scene);
    for (const sprite of scene.held.values()) if (sprite.lift) painter.drawSprite(sprite, clock);
    for (const sprite of scene.loose) painter.drawSprite(sprite, null);
    painter.inCells((ctx) => this.particles.draw(ctx, this.timeline.now));
    for (const overlay of this.overlays) painter.inCells(overlay);
  }
}
