/** Pointing things out on a board: cells that a blast would hit, or a swap to try. */

/** @import { BoardView, Overlay } from "./view.js" */

import { wake } from "../ui/rest.js";
import { pointOf } from "./cells.js";

/** One set of marks, which each new one replaces. The grid's cells carry it as `data-mark`. */
export class Marks {
  /** @type {Overlay} */
  #overlay = () => {};

  /** @param {BoardView} view */
  constructor(view) {
    this.view = view;
  }

  clear() {
    this.#set([], "", () => {});
  }

  /** @param {string[]} cells */
  hit(cells) {
    this.#set(cells, "hit", (ctx) => {
      this.#dimAllBut(ctx, cells, 0.55);
      ctx.beginPath();
      for (const { x, y } of cells.map(pointOf)) ctx.roundRect(x - 0.46, y - 0.46, 0.92, 0.92, 0.16);
      Object.assign(ctx, { fillStyle: "rgba(255,255,255,0.12)", strokeStyle: "#fff", lineWidth: 0.05 });
      ctx.fill();
      ctx.stroke();
    });
  }

  /**
   * @param {string[]} cells Two neighbours.
   * @param {boolean} [spotlight] Whether to dim the rest of the board.
   */
  swap(cells, spotlight = false) {
    // A hint that comes by itself beats for a few seconds too.
    wake();
    const [a, b] = cells.map(pointOf);
    const centre = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    this.#set(cells, "swap", (ctx) => {
      const beat = (this.view.sway(1200) + 1) / 2;
      if (spotlight) this.#dimAllBut(ctx, cells, 0.38);
      ctx.translate(centre.x, centre.y);
      ctx.rotate(a.x === b.x ? Math.PI / 2 : 0);
      ctx.beginPath();
      ctx.roundRect(-0.98, -0.48, 1.96, 0.96, 0.26);
      Object.assign(ctx, { strokeStyle: "rgba(92,200,255,0.6)", lineWidth: 0.1 + 0.14 * beat });
      ctx.stroke();
      Object.assign(ctx, { strokeStyle: "#fff", lineWidth: 0.06 });
      ctx.stroke();
      ctx.beginPath();
      for (const side of [-1, 1]) {
        const base = side * (0.04 + 0.07 * beat);
        ctx.moveTo(base, -0.16);
        ctx.lineTo(base + side * 0.19, 0);
        ctx.lineTo(base, 0.16);
        ctx.closePath();
      }
      Object.assign(ctx, { fillStyle: "#fff", strokeStyle: "#090c22", lineWidth: 0.09, lineJoin: "round" });
      ctx.stroke();
      ctx.fill();
    });
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {string[]} cells
   * @param {number} opacity
   */
  #dimAllBut(ctx, cells, opacity) {
    const others = [...this.view.scene.floor.keys()].filter((cell) => !cells.includes(cell));
    ctx.beginPath();
    for (const { x, y } of others.map(pointOf)) ctx.rect(x - 0.5, y - 0.5, 1, 1);
    ctx.fillStyle = `rgba(6,9,28,${opacity})`;
    ctx.fill();
  }

  /**
   * @param {string[]} cells
   * @param {string} kind
   * @param {Overlay} overlay
   */
  #set(cells, kind, overlay) {
    const { view } = this;
    view.overlays.delete(this.#overlay);
    this.#overlay = overlay;
    if (cells.length) view.overlays.add(overlay);
    for (const [cell, node] of view.grid.cells) {
      if (cells.includes(cell)) node.dataset.mark = kind;
      else delete node.dataset.mark;
    }
    view.redraw();
  }
}
