/** Draws one frame of a scene. All its lengths are device pixels, so that nothing at rest is blurred. */

/** @import { CellContent } from "../catalogue.js" */
/** @import { Scene, Sprite } from "./scene.js" */

import { lookUp } from "../catalogue.js";
import { pointOf } from "./cells.js";
import { blankCanvas, Sprites } from "./sprites.js";

/** @typedef {{marks: boolean, contrast: boolean}} Look */

/** @typedef {{left: number, top: number, cell: number, ratio: number}} Layout */

/**
 * How a rule set's board looks.
 * @typedef {object} Theme
 * @property {boolean} fillsCanvas Whether the ground is opaque, right to the canvas's edges.
 * @property {boolean} [restless] Whether idle motion goes on while the page rests.
 * @property {number} maxCell In CSS pixels.
 * @property {(ctx: CanvasRenderingContext2D, layout: Layout, scene: Scene, look: Look) => void} paintGround
 * @property {(ctx: CanvasRenderingContext2D, piece: CellContent, look: Look) => void} paintPiece
 * @property {(piece: CellContent, beat: number) => {rise: number, swell: number} | null} idle
 * @property {(painter: Painter, scene: Scene) => void} [drawFloor]
 * @property {(painter: Painter, scene: Scene) => void} [drawOver] What lies over the pieces at rest.
 */

const SELECTED_SCALE = 1.11;
const SUBPIXELS = 4;
// How far, in cells, the ground's frame and shadow reach past the board.
const GROUND_MARGIN = 0.6;
// How far, in cells, a particle or a shuffled gem gets past the edge of a board whose ground fills the canvas.
const STRAY = 1.6;

export class Painter {
  /** @type {Layout} */
  layout = { left: 0, top: 0, cell: 1, ratio: 1 };
  /** @type {Look} */
  look = { marks: false, contrast: false };
  sprites = new Sprites(1);
  /** An offset of the whole board, in cells, for shaking it. */
  jolt = { x: 0, y: 0 };
  /** How much of its idle motion a piece makes, from 0 at rest to 1. */
  liveliness = 0;
  /** @type {HTMLCanvasElement | null} */
  #ground = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Theme} theme
   */
  constructor(canvas, theme) {
    this.ctx = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { alpha: !theme.fillsCanvas })
    );
    this.theme = theme;
  }

  /**
   * @param {Layout} layout
   * @param {Look} look
   */
  arrange(layout, look) {
    const same = layout.cell === this.layout.cell && JSON.stringify(look) === JSON.stringify(this.look);
    if (!same) this.sprites = new Sprites(layout.cell);
    this.layout = layout;
    this.look = look;
    this.#ground = null;
  }

  /** @param {Scene} scene */
  drawGround(scene) {
    const { ctx, theme } = this;
    const { left, top, cell } = this.layout;
    const { width, height } = ctx.canvas;
    const margin = Math.ceil(cell * GROUND_MARGIN);
    const [x, y] = theme.fillsCanvas ? [0, 0] : [Math.floor(left) - margin, Math.floor(top) - margin];
    const fresh = !this.#ground;
    if (!this.#ground) {
      const span = (/** @type {number} */ cells) => Math.ceil(cells * cell) + 2 * margin;
      const ground = theme.fillsCanvas
        ? blankCanvas(width, height)
        : blankCanvas(span(scene.width), span(scene.height));
      theme.paintGround(ground, { ...this.layout, left: left - x, top: top - y }, scene, this.look);
      this.#ground = ground.canvas;
    }
    ctx.resetTransform();
    if (theme.fillsCanvas && !fresh) {
      // Nothing strays far from such a board, and the less of the canvas changes, the less is copied to the screen.
      const [across, down] = [scene.width, scene.height].map((cells) =>
        Math.ceil((cells + 2 * STRAY) * cell),
      );
      const [from, to] = [left, top].map((edge) => Math.floor(edge - STRAY * cell));
      ctx.drawImage(this.#ground, from, to, across, down, from, to, across, down);
      return;
    }
    ctx.clearRect(0, 0, width, height);
    ctx.drawImage(this.#ground, x + Math.round(this.jolt.x * cell), y + Math.round(this.jolt.y * cell));
    theme.drawFloor?.(this, scene);
  }

  /** @param {string} cell */
  drawSelection(cell) {
    this.stamp(this.sprites.get("selection", paintSelection), pointOf(cell));
  }

  /**
   * @param {Sprite} sprite
   * @param {number | null} clock For idle motion; null for none.
   */
  drawSprite(sprite, clock) {
    if (sprite.opacity <= 0 || sprite.scale <= 0) return;
    if (sprite.slices) return this.#drawSlices(sprite.piece, sprite.slices);
    const idle = clock === null ? null : this.theme.idle(lookUp(sprite.piece), clock / 520 + sprite.phase);
    const swell = 1 + ((idle?.swell ?? 1) - 1) * this.liveliness;
    const scale = sprite.scale * (1 + (SELECTED_SCALE - 1) * sprite.lift) * swell;
    // A stretched sprite goes soft, so the larger sizes have sprites of their own.
    const zoom = scale > 1.45 ? 2 : sprite.lift > 0.5 ? SELECTED_SCALE : 1;
    const y = sprite.y - (idle?.rise ?? 0) * this.liveliness + (1 - 1 / sprite.squash) * 0.4;
    const size = scale / zoom;
    this.ctx.globalAlpha = sprite.opacity;
    if (idle && scale === 1 && sprite.squash === 1) this.#hover(sprite.piece, { x: sprite.x, y });
    else
      this.stamp(
        this.piece(sprite.piece, zoom),
        { x: sprite.x, y },
        size * sprite.squash,
        size / sprite.squash,
      );
    this.ctx.globalAlpha = 1;
  }

  /**
   * @param {string} piece
   * @param {NonNullable<Sprite["slices"]>} slices
   */
  #drawSlices(piece, slices) {
    const { ctx, jolt } = this;
    const { left, top, cell } = this.layout;
    for (const slice of slices) {
      const [x, y] = [left + (slice.within.x + jolt.x) * cell, top + (slice.within.y + jolt.y) * cell];
      ctx.save();
      ctx.beginPath();
      ctx.rect(Math.round(x), Math.round(y), Math.round(cell), Math.round(cell));
      ctx.clip();
      this.stamp(this.piece(piece), slice);
      ctx.restore();
    }
  }

  /**
   * A slow bob needs positions between pixels, and drawing there is costly. So a piece has a sprite for each.
   * @param {string} piece
   * @param {{x: number, y: number}} at
   */
  #hover(piece, { x, y }) {
    const { top, cell } = this.layout;
    const steps = Math.round((top + (y + 0.5) * cell) * SUBPIXELS);
    const part = (((steps % SUBPIXELS) + SUBPIXELS) % SUBPIXELS) / SUBPIXELS;
    const whole = this.piece(piece);
    const lowered = this.sprites.get(`${piece} down ${part}`, (ctx) => {
      ctx.resetTransform();
      ctx.drawImage(whole, 0, part);
    });
    this.stamp(lowered, { x, y: (steps / SUBPIXELS - part - top) / cell - 0.5 });
  }

  /**
   * @param {string} piece
   * @param {number} [zoom]
   */
  piece(piece, zoom = 1) {
    return this.sprites.get(piece, (ctx) => this.theme.paintPiece(ctx, lookUp(piece), this.look), zoom);
  }

  /**
   * Draws a baked image centred on a point. At its own size it lands on whole pixels: crisp, and far quicker.
   * @param {HTMLCanvasElement} image
   * @param {{x: number, y: number}} at
   * @param {number} [wide]
   * @param {number} [tall]
   */
  stamp(image, at, wide = 1, tall = wide) {
    const { left, top, cell } = this.layout;
    const x = left + (at.x + this.jolt.x + 0.5) * cell - (image.width * wide) / 2;
    const y = top + (at.y + this.jolt.y + 0.5) * cell - (image.height * tall) / 2;
    if (wide === 1 && tall === 1) this.ctx.drawImage(image, Math.round(x), Math.round(y));
    else this.ctx.drawImage(image, x, y, image.width * wide, image.height * tall);
  }

  /** @param {(ctx: CanvasRenderingContext2D) => void} draw Draws with a cell as its unit, and a1's centre at 0, 0. */
  inCells(draw) {
    const { left, top, cell } = this.layout;
    this.ctx.save();
    this.ctx.setTransform(cell, 0, 0, cell, left + cell / 2, top + cell / 2);
    draw(this.ctx);
    this.ctx.restore();
  }
}

/** @param {CanvasRenderingContext2D} ctx */
function paintSelection(ctx) {
  ctx.beginPath();
  ctx.roundRect(-45, -45, 90, 90, 20);
  ctx.fillStyle = "rgba(255,255,255,0.1)";
  ctx.fill();
  ctx.strokeStyle = ctx.shadowColor = "#fff";
  ctx.lineWidth = 4.5;
  for (const blur of [22, 8]) {
    ctx.shadowBlur = blur * ctx.getTransform().a;
    ctx.stroke();
  }
}
