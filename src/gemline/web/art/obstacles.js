/** Stones and ice. */

import { fill, glow, inside, linear, outlined, placed, polygon, sparkle, stroke } from "./brush.js";
import { INK, tone } from "./colors.js";
import { facing } from "./cuts.js";

/**
 * @typedef {import("./brush.js").Context} Context
 * @typedef {import("./brush.js").Look} Look
 */

const ROCK = ["#171b36", "#363e66", "#5d6892", "#8b96ba", "#bcc5e0", "#f2f5ff"];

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
  [[-45, -29, -29, -45, 29, -45, 45, -29, 45, 29, 29, 45, -29, 45, -45, 29]],
];
const CRACKS = [
  "M-34 22l9-3 4 8 8 3M24-24l-3 9 7 6M-24-27l6 8-3 7",
  "M-38-18l11 2 6-8M-27-16l2 7M38 20l-11 3-4 9M27 23l-5-5M-30 36l5-10",
  "M-24-20l9-4M16 25l10-3",
];

/** @type {(half: number, cut: number) => Path2D} */
const chamfered = (half, cut) => {
  const [far, near] = [half, half - cut];
  const upper = [
    [-far, -near],
    [-near, -far],
    [near, -far],
    [far, -near],
  ];
  return polygon([...upper, ...upper.map(([x, y]) => [-x, -y])], 4);
};

const ICE_CRACKS = `M49-31L31-25 25-13 13-10M31-25L27-37 18-49M25-13L34-2
  M-49 22L-32 24-23 15-14 16M-32 24L-24 35-26 49M-24 35L-10 33M49 24L34 31 27 49`;
const SNOW = `M-50-27L-29-50Q-20-54-6-50Q12-54 29-50L50-27 45-6 39-26Q35-33 33-30L29-20 25-34
  Q12-30 2-36Q-8-30-19-35L-24-23-28-32Q-32-34-35-29L-41-4-46-21Z`;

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
  for (const block of BLOCKS[hits - 1]) paintBlock(ctx, block, (2.4 - hits) * 0.05, look);
  placed(ctx, [0.7, 1.1], 1, () => stroke(ctx, CRACKS[hits - 1], "#ffffff50", 1.6));
  stroke(ctx, CRACKS[hits - 1], ROCK[0], 1.8);
  if (hits === 3) {
    for (const [x, y] of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]) {
      const clamp = `M${45 * x} ${17 * y}V${30 * y}L${30 * x} ${45 * y}H${17 * x}V${33 * y}L${33 * x} ${17 * y}Z`;
      outlined(ctx, clamp, linear(ctx, [0, y * 32 - 13], [0, y * 32 + 13], [ROCK[5], ROCK[3]]), INK, 1.6);
      stroke(ctx, `M${31 * x} ${31 * y}h.1`, ROCK[1], 5.5);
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
 * Ice around a piece: a cracked pane, or a bevelled block capped with snow. Most of its colour goes behind
 * the piece, which keeps its own.
 * @type {(ctx: Context, thickness: number, look: Look, paintWithin: () => void) => void}
 */
export function paintIce(ctx, thickness, look, paintWithin) {
  const thick = thickness > 1;
  const pane = chamfered(49, 21);
  const depths = thick ? ["#4aa8f0", "#123f96", "#2f8fe8"] : ["#6fd0ffd0", "#12449c98", "#3fa4f8b8"];
  // Cut corners and a margin let the frame and plates of a layer show around it.
  placed(ctx, [0, 0], 0.86, () => {
    outlined(ctx, pane, linear(ctx, [-40, -46], [40, 46], depths), "#081c50d0", 2);
    inside(ctx, pane, paintWithin);
    fill(ctx, pane, linear(ctx, [-40, -46], [40, 46], ["#e4faff48", "#9fdcff00", "#9fdcff28"]));
    inside(ctx, pane, () => {
      fill(ctx, "M-50 6L6-50H22L-50 22ZM-50 28L28-50H33L-50 33Z", "#ffffff2e");
      if (thick) {
        stroke(ctx, pane, linear(ctx, [-30, -46], [30, 46], ["#f2fdffe8", "#b5e8ffe8", "#6fc0f8e8"]), 18);
        stroke(ctx, chamfered(40, 16), "#ffffffd0", 1.6);
      } else {
        placed(ctx, [0.8, 1.2], 1, () => stroke(ctx, ICE_CRACKS, "#0b3a7890", 2));
        stroke(ctx, ICE_CRACKS, "#fff", 2);
      }
    });
    stroke(ctx, pane, linear(ctx, [-30, -46], [30, 46], ["#ffffff", "#b8ecff"]), look.contrast ? 4.5 : 2.4);
    if (thick)
      outlined(ctx, SNOW, linear(ctx, [0, -48], [0, -14], ["#fff", "#f0fbff", "#b5e6ff"]), "#2a6fb8a0", 1.2);
    sparkle(ctx, thick ? [32, 32] : [-32, -32], 11);
  });
}
