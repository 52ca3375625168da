/** Pointing things out on a board: cells that a blast would hit, or a swap to try. */

/** @import { BoardView, Overlay } from "./view.js" */

import { calm } from "../player.js";
import { cellAt, pointOf } from "./tokens.js";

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
      ctx.beginPath();
      for (const { x, y } of cells.map(pointOf)) ctx.roundRect(x - 0.45, y - 0.45, 0.9, 0.9, 0.16);
      Object.assign(ctx, { fillStyle: "rgba(255,233,168,0.3)", strokeStyle: "#ffe9a8", lineWidth: 0.055 });
      ctx.fill();
      ctx.stroke();
    });
  }

  /**
   * @param {string[]} cells Two neighbours.
   * @param {boolean} [spotlight] Whether to dim the rest of the board.
   */
  swap(cells, spotlight = false) {
    const { scene, timeline } = this.view;
    const [a, b] = cells.map(pointOf);
    const centre = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    this.#set(cells, "swap", (ctx) => {
      const beat = calm() ? 0.5 : (Math.sin(timeline.now / 190) + 1) / 2;
      ctx.beginPath();
      for (const { x, y } of spotlight ? [...scene.layers.keys()].map(pointOf) : []) {
        if (!cells.includes(cellAt(x, y))) ctx.rect(x - 0.5, y - 0.5, 1, 1);
      }
      ctx.fillStyle = "rgba(6,9,28,0.38)";
      ctx.fill();
      ctx.translate(centre.x, centre.y);
      ctx.rotate(a.x === b.x ? Math.PI / 2 : 0);
      ctx.beginPath();
      ctx.roundRect(-0.98, -0.48, 1.96, 0.96, 0.26);
      Object.assign(ctx, { strokeStyle: "rgba(255,209,102,0.4)", lineWidth: 0.1 + 0.14 * beat });
      ctx.stroke();
      Object.assign(ctx, { strokeStyle: "#fff3c9", lineWidth: 0.06 });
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
