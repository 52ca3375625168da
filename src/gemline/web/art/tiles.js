/** What lies under the pieces: tile layers, and the dwarfs' exits. */

import { disc, fill, glow, inside, linear, outlined, polygon, square, stroke, turned } from "./brush.js";
import { alpha, INK, tone } from "./colors.js";

/**
 * @typedef {import("./brush.js").Context} Context
 * @typedef {import("./brush.js").Look} Look
 */

/**
 * A gem hides the middle of a tile, so depth is told at the edge: a plain slab, then a frame with two
 * corner plates, then a heavy frame with four.
 */
const LAYERS = [
  { ramp: ["#06303c", "#0b5663", "#14808a", "#2fb5b0", "#9af5e2"], floor: 0.42, frame: 3, plates: [] },
  { ramp: ["#33120e", "#6e2c1a", "#b2552a", "#e88a4e", "#ffd0a0"], floor: 0.3, frame: 5.5, plates: [0, 0.5] },
  {
    ramp: ["#3a2606", "#7a5410", "#cf9a22", "#ffdb63", "#fffbd9"],
    floor: 0.2,
    frame: 8.5,
    plates: [0, 0.25, 0.5, 0.75],
  },
];

/**
 * Flagstones on a jittered grid: the same for the same variant, and different for its neighbours.
 * @type {(ctx: Context, ramp: string[], floor: number, variant: number) => void}
 */
function paintFlagstones(ctx, ramp, floor, variant) {
  /** @type {(...place: number[]) => number} */
  const noise = (column, row, salt) =>
    (Math.sin(column * 91.7 + row * 37.3 + salt * 17.1 + variant * 5.9) * 971) % 1;
  /** @type {(column: number, row: number) => number[]} */
  const joint = (column, row) => [column, row].map((at, axis) => at * 28 - 56 + noise(column, row, axis) * 8);
  for (let row = 0; row < 4; row++) {
    for (let column = 0; column < 4; column++) {
      const corners = [
        joint(column, row),
        joint(column + 1, row),
        joint(column + 1, row + 1),
        joint(column, row + 1),
      ];
      const light = floor + noise(column, row, 2) * 0.07;
      const shades = [tone(ramp, light + 0.06), tone(ramp, light - 0.05)];
      fill(ctx, polygon(corners, 5), linear(ctx, corners[0], corners[2], shades));
      stroke(ctx, polygon(corners, 5), alpha(ramp[0], 0.5), 1.4);
    }
  }
}

/**
 * @param {Context} ctx
 * @param {number} depth 1 to 3
 * @param {number} variant any integer; it varies the texture
 * @param {Look} look
 */
export function paintLayer(ctx, depth, variant, look) {
  const { ramp, floor, frame, plates } = LAYERS[depth - 1];
  const slab = square(47.5, 10);
  const shine = [0.95, 0.66, 0.74, 0.5].map((light) => tone(ramp, light));
  const metal = look.contrast ? ramp[4] : linear(ctx, [-30, -48], [30, 48], shine);
  outlined(ctx, slab, tone(ramp, floor - 0.12), INK, 1);
  inside(ctx, slab, () => {
    if (!look.contrast) paintFlagstones(ctx, ramp, floor, variant);
    stroke(ctx, slab, alpha(ramp[0], 0.35), frame * 2 + 7);
    stroke(ctx, slab, ramp[0], frame * 2 + 2);
    stroke(ctx, slab, metal, frame * 2);
    if (depth === 3) stroke(ctx, square(43.2, 6.5), alpha(ramp[1], 0.7), 1.3);
    for (const turns of plates) {
      turned(ctx, turns, () => {
        const plate = linear(ctx, [-46, -46], [-30, -30], [ramp[4], look.contrast ? ramp[4] : ramp[3]]);
        outlined(ctx, "M-48-48H-18V-41L-41-18H-48Z", plate, ramp[0], 1.5);
        fill(ctx, disc(-36.5, -36.5, 4.2), ramp[1]);
        fill(ctx, disc(-37, -37, 2.4), ramp[4]);
      });
    }
  });
}

/**
 * An arrow on a lit sill, across the bottom edge of the cell.
 * @type {(ctx: Context, look: Look) => void}
 */
export function paintExit(ctx, look) {
  const marker = "M-34 46H-12L-10 43H10L12 46H34V50H17L0 64-17 50H-34Z";
  if (!look.contrast) glow(ctx, marker, "#3dffb0", 11);
  const paint = look.contrast ? "#fff" : linear(ctx, [0, 43], [0, 64], ["#d2ffe9", "#2fe89b"]);
  outlined(ctx, marker, paint, INK, 1.8);
  stroke(ctx, "M-7 49L0 55 7 49", "#064a36", 3.4);
}
