/** Art is painted once for each size and look, because gradients and glows are too slow for every frame. */

/** Painters work in a cell of 100 units, and their glow may reach this much of a cell. */
const SPRITE_SPAN = 1.4;

/**
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {number} cell The cell's size in device pixels.
 * @param {(ctx: CanvasRenderingContext2D) => void} paint
 * @param {number} [span]
 */
export function bake(cell, paint, span = SPRITE_SPAN) {
  const half = Math.max(1, Math.round((cell * span) / 2));
  const ctx = blankCanvas(2 * half, 2 * half);
  ctx.setTransform(cell / 100, 0, 0, cell / 100, half, half);
  paint(ctx);
  return ctx.canvas;
}

export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #baked = new Map();

  /** @param {number} cell The cell's size in device pixels. */
  constructor(cell) {
    this.cell = cell;
  }

  /**
   * @param {string} key
   * @param {(ctx: CanvasRenderingContext2D) => void} paint
   * @param {number} [zoom]
   * @param {number} [span]
   */
  get(key, paint, zoom = 1, span = SPRITE_SPAN) {
    const name = zoom === 1 ? key : `${key} ${zoom}`;
    let sprite = this.#baked.get(name);
    if (!sprite) {
      sprite = bake(this.cell * zoom, paint, span);
      this.#baked.set(name, sprite);
    }
    return sprite;
  }
}
