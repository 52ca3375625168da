/** A stone, which crumbles a little with each hit. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { ElementFile } from "./element.js" */

import { INK, tone } from "../art/colors.js";
import { facing } from "../art/cuts.js";
import { paintHits } from "../art/hits.js";
import { fill, inside, linear, outlined, placed, polygon, stroke } from "../art/strokes.js";
import { t } from "../words/words.js";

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

/** @type {(ctx: Context, hits: number, look: Look) => void} */
function paintStone(ctx, hits, look) {
  for (const block of BLOCKS[hits - 1]) paintBlock(ctx, block, (4 - hits) * 0.05, look);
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
  paintHits(ctx, hits);
}

/** @type {ElementFile} */
export default {
  paint: (ctx, { count }, look) => placed(ctx, [0, 0], 0.95, () => paintStone(ctx, count, look)),
  tint: "#8f9ab8",
  // The breaker makes this sound too.
  sound: "crumble",
  brush: { order: 80 },
  help: {
    order: 60,
    title: t("Stone"),
    text: t("Breaks under blasts, and lines made beside it."),
    picture: { count: 2 },
  },
};
