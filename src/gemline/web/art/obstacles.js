/** Stones and ice. */

import { fill, glow, inside, linear, outlined, placed, polygon, sparkle, square, stroke } from "./brush.js";
import { INK, tone } from "./colors.js";
import { facing } from "./cuts.js";

/**
 * @typedef {import("./brush.js").Context} Context
 * @typedef {import("./brush.js").Look} Look
 */

const ROCK = ["#171b30", "#343b58", "#59627f", "#838ca6", "#b4bcd0", "#eef1fa"];

/** The blocks of a stone by the hits it has left, as x, y, x, y, ...: rubble, split in two, whole. */
const BLOCKS = [
  [
    [-33, -29, -15, -39, 3, -34, -4, -9, -20, 0, -40, -8],
    [12, -34, 30, -31, 41, -12, 37, 9, 16, 6, 3, -9],
    [-42, 3, -19, 7, -3, -3, 11, 11, 5, 41, -27, 42, -41, 27],
    [19, 15, 40, 19, 39, 35, 28, 42, 13, 40],
  ],
  [
    [-44, -30, -30, -43, 5, -43, -5, -18, 5, 2, -9, 22, -3, 44, -34, 44, -44, 32],
    [11, -42, 25, -41, 44, -20, 44, 32, 33, 44, 3, 44, -3, 22, 11, 2, 1, -18],
  ],
  [[-45, -35, -35, -45, 35, -45, 45, -35, 45, 35, 35, 45, -35, 45, -45, 35]],
];
const CRACKS = [
  "M-34 22l9-3 4 8 8 3M24-24l-3 9 7 6M-24-27l6 8-3 7",
  "M-38-18l11 2 6-8M-27-16l2 7M38 20l-11 3-4 9M27 23l-5-5M-30 36l5-10",
  "M-24-20l9-4M16 25l10-3",
];

/** @type {(ctx: Context, coordinates: number[], lift: number, look: Look) => void} */
function paintBlock(ctx, coordinates, lift, look) {
  const rim = coordinates.flatMap((x, i) => (i % 2 ? [] : [[x, coordinates[i + 1]]]));
  const centre = [0, 1].map((axis) => rim.reduce((sum, point) => sum + point[axis], 0) / rim.length);
  const face = rim.map(([x, y]) => [x * 0.76 + centre[0] * 0.24, y * 0.76 + centre[1] * 0.24 - 2]);
  const body = polygon(rim, 4);
  outlined(ctx, body, ROCK[2], INK, 2.4);
  inside(ctx, body, () => {
    rim.forEach((corner, i) => {
      const next = (i + 1) % rim.length;
      const light = 0.42 + lift + 0.3 * facing(corner, rim[next]);
      fill(ctx, polygon([corner, rim[next], face[next], face[i]]), tone(ROCK, light));
    });
    const shades = [tone(ROCK, 0.62 + lift), tone(ROCK, 0.36 + lift)];
    fill(ctx, polygon(face, 2), linear(ctx, [-24, -40], [24, 40], shades));
    for (let i = 0; i < 26; i++) {
      const fleck = [((i * 37) % 83) - 41, ((i * i * 19) % 79) - 39];
      const paint = i % 3 ? "#10142c26" : "#ffffff26";
      placed(ctx, fleck, 0.6 + (i % 4) * 0.3, () => fill(ctx, "M-3-1l3-2 4 2-1 3-5 0Z", paint));
    }
    stroke(ctx, polygon(face, 2), linear(ctx, [-20, -36], [10, 30], ["#ffffff80", "#ffffff00"]), 1);
    if (look.contrast) stroke(ctx, body, "#fff", 5);
  });
}

/**
 * A stone shows one glowing rune for each hit it has left.
 * @type {(ctx: Context, hits: number, look: Look) => void}
 */
export function paintStone(ctx, hits, look) {
  for (const block of BLOCKS[hits - 1]) paintBlock(ctx, block, (2 - hits) * 0.07, look);
  placed(ctx, [0.7, 1.1], 1, () => stroke(ctx, CRACKS[hits - 1], "#ffffff50", 1.6));
  stroke(ctx, CRACKS[hits - 1], ROCK[0], 1.8);
  if (hits === 3) {
    for (const [x, y] of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]) {
      const clamp = `M${45 * x} ${20 * y}V${36 * y}L${36 * x} ${45 * y}H${20 * x}V${35 * y}L${35 * x} ${20 * y}Z`;
      outlined(ctx, clamp, linear(ctx, [0, y * 32 - 13], [0, y * 32 + 13], [ROCK[5], ROCK[3]]), INK, 1.6);
      stroke(ctx, `M${33 * x} ${33 * y}h.1`, ROCK[1], 5.5);
    }
  }
  for (let i = 0; i < hits; i++) {
    placed(ctx, [(i - (hits - 1) / 2) * (hits === 2 ? 40 : 22), 0], 1, () => {
      const rune = "M0-13L8 0 0 13-8 0Z";
      stroke(ctx, rune, INK, 6);
      glow(ctx, rune, "#7dfbe8", 9);
      fill(ctx, "M0-13V13L-8 0Z", "#f2fffd");
    });
  }
}

/**
 * Ice over whatever is already drawn: a cracked pane, or a bevelled block capped with snow.
 * @type {(ctx: Context, thickness: number, look: Look) => void}
 */
export function paintIce(ctx, thickness, look) {
  const thick = thickness > 1;
  const pane = square(46, 10);
  const frost = thick ? ["#e4faff90", "#9fdcff30", "#7cc8ff78"] : ["#d9f6ff70", "#9fdcff1c", "#8fd4ff50"];
  fill(ctx, pane, linear(ctx, [-40, -46], [40, 46], frost));
  inside(ctx, pane, () => {
    fill(ctx, "M-46 6L6-46H22L-46 22ZM-46 28L28-46H33L-46 33Z", "#ffffff30");
    if (thick) {
      fill(ctx, "M-46-46H46L35-35H-35Z", "#f2fdffe0");
      fill(ctx, "M-46-46V46L-35 35V-35Z", "#c9f1ffd8");
      fill(ctx, "M46-46V46L35 35V-35Z", "#7fcdf9d0");
      fill(ctx, "M-46 46H46L35 35H-35Z", "#5bb0efd8");
      stroke(ctx, square(35, 2), "#ffffffb0", 1.2);
    } else {
      const cracks =
        "M46-30L31-25 25-13 13-10M31-25L27-37 19-46M25-13L34-2M-46 22L-32 24-23 15-14 16M-32 24L-24 35-26 46M-24 35L-10 33M46 30L34 33 29 46";
      placed(ctx, [0.8, 1.2], 1, () => stroke(ctx, cracks, "#0b3a7890", 2));
      stroke(ctx, cracks, "#fff", 1.9);
    }
  });
  const edge = linear(ctx, [-30, -46], [30, 46], ["#ffffff", "#a8e4ff"]);
  stroke(ctx, pane, edge, look.contrast ? 4.5 : 2.4);
  if (thick) {
    const snow =
      "M-47-36Q-48-48-35-48H35Q48-48 47-36L43-19 38-33Q34-35 32-32L29-23 25-35Q12-32 2-36Q-8-32-19-35L-23-25-27-33Q-31-35-33-32L-39-13-44-32Z";
    outlined(ctx, snow, linear(ctx, [0, -48], [0, -14], ["#fff", "#f0fbff", "#9edcff"]), "#2a6fb880", 1);
  }
  sparkle(ctx, thick ? [35, 35] : [-36, -36], 11);
}
