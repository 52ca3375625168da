/** The editor's board: painting on it, and what is marked on it. */

/** @import { Rows } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Palette } from "./palette.js" */

import { CASCADE_THEME } from "../board/cascade-theme.js";
import { cellAt, pointOf } from "../board/cells.js";
import { follow } from "../board/drag.js";
import { listenForKeys, listenForPresses } from "../board/input.js";
import { BoardView } from "../board/view.js";
import { catalogue } from "../catalogue.js";
import { showDevices } from "../devices/index.js";
import { percent } from "../words/words.js";
import { DeviceStroke } from "./device-stroke.js";
import { mirrored, patchAround } from "./rows.js";

/** @type {import("../board/painter.js").Theme} */
const THEME = {
  ...CASCADE_THEME,
  maxCell: 92,
  idle: () => null,
  // Most of a draft is random gems. They are drawn small and dim, so that what was painted stands out.
  paintPiece(ctx, piece, look) {
    if (piece.token !== catalogue().blank) return CASCADE_THEME.paintPiece(ctx, piece, look);
    ctx.scale(0.68, 0.68);
    CASCADE_THEME.paintPiece(ctx, piece, look);
    ctx.globalCompositeOperation = "destination-out";
    ctx.fillStyle = "rgba(0,0,0,0.45)";
    ctx.fillRect(-70, -70, 140, 140);
  },
};

export class EditorBoard {
  /** Ahead of the draft's while a stroke is being made. @type {Rows} */
  rows = [];
  /** Legal swaps to point out, as pairs of cells. @type {string[][]} */
  swaps = [];
  /** From 0 to 1 for each cell. @type {Record<string, number>} */
  heat = {};
  #stroking = false;
  /** What has been painted and not yet sent, by cell. @type {Record<string, string>} */
  #painted = {};

  /**
   * @param {{canvas: HTMLCanvasElement, boardBox: HTMLElement}} parts
   * @param {Draft} draft
   * @param {Palette} palette
   * @param {AbortSignal} signal
   */
  constructor({ canvas, boardBox }, draft, palette, signal) {
    this.draft = draft;
    this.palette = palette;
    this.view = new BoardView(canvas, boardBox, THEME, signal);
    const devices = new DeviceStroke(this);
    this.devices = devices;
    const { grid } = this.view;
    const tap = (/** @type {string} */ cell) => (palette.tool ? devices.tap(cell) : this.#dab([cell]));
    listenForPresses(this.view, (cell, event) => {
      if (!event) tap(cell);
      else if (palette.tool) devices.press(cell, event);
      else this.#stroke(cell, event);
    });
    listenForKeys(this.view, tap, (from, to) =>
      palette.tool ? devices.push(from, to) : this.#dab([from, to]),
    );
    grid.node.addEventListener("keydown", (event) => this.#onKey(event));
    grid.node.addEventListener(
      "focusin",
      (event) => grid.keyed && devices.steer(grid.cellOf(event) ?? grid.cursor),
    );
    grid.node.addEventListener("pointerover", (event) => {
      const cell = grid.cellOf(event);
      if (cell && event.pointerType === "mouse") devices.hover(cell);
    });
    palette.addEventListener("change", () => devices.cancel(), { signal });
    signal.addEventListener("abort", () => palette.showHint());
  }

  /** Shows the draft's board. */
  refresh() {
    if (!this.#stroking && this.draft.level) this.show(this.draft.level.board);
  }

  /** @param {Rows} rows */
  show(rows) {
    const { view, draft } = this;
    // A stroke that was begun may have cells that another size lacks.
    if (rows.length !== this.rows.length || rows[0].length !== this.rows[0].length) this.devices.cancel();
    this.rows = rows.map((row) => [...row]);
    view.show(rows);
    if (draft.level) showDevices(view, this.devices.preview(draft.level.layout));
    view.overlays.add((ctx) => this.#annotate(ctx));
    view.grid.busy = false;
    const wrong = draft.errors.flatMap((error) => error.cells);
    for (const [cell, node] of view.grid.cells) node.ariaInvalid = wrong.includes(cell) ? "true" : null;
  }

  repaint() {
    this.show(this.rows);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { palette, devices } = this;
    if (event.key === "Escape") devices.cancel();
    const [cell, brush] = [this.view.grid.cellOf(event), palette.brushFor(event.key)];
    if (!cell || !brush || event.ctrlKey || event.metaKey || event.altKey) return;
    // A brush's key must not also move the cursor, as W and D would.
    event.stopPropagation();
    if (palette.tool && brush.keys.includes("DELETE")) return devices.remove(cell);
    palette.choose(brush);
    this.#dab([cell]);
  }

  /** @param {string[]} cells */
  #dab(cells) {
    for (const cell of cells) this.#paint(cell);
    this.#send();
  }

  /** Only the painted cells are sent, because the text of the others may have changed meanwhile. */
  #send() {
    this.draft.change({ cells: this.#painted });
    this.#painted = {};
  }

  /**
   * @param {string} cell
   * @param {PointerEvent} down
   */
  #stroke(cell, down) {
    let last = pointOf(cell);
    this.#stroking = true;
    this.#paint(cell);
    follow(this.view, down, {
      move: ({ over }) => {
        if (!over || this.palette.filling) return;
        // A fast pointer skips cells between two events.
        const { x, y } = pointOf(over);
        const steps = Math.max(Math.abs(x - last.x), Math.abs(y - last.y));
        for (let step = 1; step <= steps; step++) {
          this.#paint(
            cellAt(
              Math.round(last.x + ((x - last.x) * step) / steps),
              Math.round(last.y + ((y - last.y) * step) / steps),
            ),
          );
        }
        last = { x, y };
      },
      end: () => {
        this.#stroking = false;
        this.#send();
      },
    });
  }

  /** @param {string} cell */
  #paint(cell) {
    const { rows } = this;
    const { brush, filling, mirrors } = this.palette;
    const points = filling ? patchAround(rows, pointOf(cell)) : [pointOf(cell)];
    for (const { x, y } of mirrored(rows, points, mirrors))
      this.#painted[cellAt(x, y)] = rows[y][x] = brush.apply(rows[y][x]);
    this.show(rows);
  }

  /** @param {CanvasRenderingContext2D} ctx */
  #annotate(ctx) {
    const { scene, grid, painter } = this.view;
    const pixel = painter.layout.ratio / painter.layout.cell;
    /** @type {(cells: string[], fill: string, stroke: string, width?: number) => void} */
    const box = (cells, fillStyle, strokeStyle, lineWidth = 0.07) => {
      ctx.beginPath();
      for (const { x, y } of cells.map(pointOf)) ctx.roundRect(x - 0.44, y - 0.44, 0.88, 0.88, 0.15);
      Object.assign(ctx, { fillStyle, strokeStyle, lineWidth });
      ctx.fill();
      ctx.stroke();
    };
    /** @type {(text: string, x: number, y: number, color: string, unit?: number) => void} */
    const write = (text, x, y, color, unit = pixel) => {
      ctx.save();
      ctx.transform(unit, 0, 0, unit, x, y);
      Object.assign(ctx, {
        font: "700 12px system-ui",
        textAlign: "center",
        textBaseline: "middle",
        lineJoin: "round",
      });
      Object.assign(ctx, { fillStyle: color, strokeStyle: "#090c22", lineWidth: 4 });
      ctx.strokeText(text, 0, 0);
      ctx.fillText(text, 0, 0);
      ctx.restore();
    };

    const margin = -0.62 - 9 * pixel;
    for (let x = 0; x < scene.width; x++)
      write(cellAt(x, 0)[0], x, margin - scene.devices.headroom, "#b8c4f0");
    for (let y = 0; y < scene.height; y++) write(String(y + 1), margin, y, "#b8c4f0");
    const holes = [...grid.cells.keys()].filter((cell) => !scene.floor.has(cell));
    box(holes, "transparent", "rgba(146,168,255,0.22)", pixel);

    const hottest = Math.max(0.1, ...Object.values(this.heat));
    for (const [cell, share] of Object.entries(this.heat).filter(([, share]) => share >= 0.025)) {
      const { x, y } = pointOf(cell);
      box([cell], `rgba(255,20,110,${0.08 + (0.5 * share) / hottest})`, "transparent");
      // A label shrinks with a small cell, and is left out where it could not be read.
      const unit = Math.min(pixel, 1 / 36);
      if (unit < pixel * 0.6) continue;
      ctx.beginPath();
      ctx.roundRect(x - 17 * unit, y + 0.42 - 16 * unit, 34 * unit, 16 * unit, 8 * unit);
      Object.assign(ctx, { fillStyle: "#090c22" }).fill();
      write(percent(share), x, y + 0.42 - 7.5 * unit, "#fff", unit);
    }
    const cellsOf = (/** @type {{cells: string[]}[]} */ remarks) =>
      [...new Set(remarks.flatMap((remark) => remark.cells))].filter((cell) => grid.cells.has(cell));
    ctx.setLineDash([0.14, 0.1]);
    box(cellsOf(this.draft.warnings), "transparent", "#ffd166", 0.05);
    ctx.setLineDash([]);
    box(cellsOf(this.draft.errors), "rgba(255,40,90,0.28)", "#ff5d8f");
    box([...new Set(this.devices.paths.flat())], "rgba(90,220,255,0.16)", "#7fe7ff", 0.05);

    ctx.beginPath();
    for (const [a, b] of this.swaps.map((pair) => pair.map(pointOf))) {
      ctx.moveTo(a.x * 0.72 + b.x * 0.28, a.y * 0.72 + b.y * 0.28);
      ctx.lineTo(a.x * 0.28 + b.x * 0.72, a.y * 0.28 + b.y * 0.72);
    }
    for (const [strokeStyle, lineWidth] of [
      ["#090c22", 0.22],
      ["#fff", 0.12],
    ]) {
      Object.assign(ctx, { strokeStyle, lineWidth, lineCap: "round" }).stroke();
    }
  }
}
