/** Layers, which lie on the floor. The player knows them as tiles. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { alpha, INK, tone } from "../art/colors.js";
import {
  disc,
  fill,
  halo,
  inside,
  linear,
  outlined,
  polygon,
  square,
  stroke,
  turned,
} from "../art/strokes.js";
import { run } from "../audio/phrases.js";
import { between, oneOf } from "../audio/voice.js";
import { t } from "../words/words.js";

const SHARD_COLORS = ["#2fd0c0", "#e08a55", "#ffd97a"];

/**
 * A gem hides the middle of a layer, so depth is told at the edge: a plain slab, then a frame with two
 * corner plates, then a heavy frame with four.
 */
const LAYERS = [
  { ramp: ["#06303c", "#0b6270", "#14909a", "#22b2b0", "#6fe6d8"], floor: 0.56, frame: 3, plates: [] },
  { ramp: ["#2c121c", "#612c2c", "#9c4e3a", "#f0a070", "#ffcfa6"], floor: 0.36, frame: 5, plates: [0, 0.5] },
  {
    ramp: ["#1f1626", "#5e421e", "#dcae42", "#ffe288", "#fffbe0"],
    floor: 0.2,
    frame: 7.5,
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
function paintLayer(ctx, depth, variant, look) {
  const { ramp, floor, frame, plates } = LAYERS[depth - 1];
  const slab = square(47.5, 10);
  const shine = [0.85, 0.66, 0.72, 0.56].map((light) => tone(ramp, light));
  const metal = look.contrast
    ? tone(ramp, [0.68, 0.82, 1][depth - 1])
    : linear(ctx, [-30, -48], [30, 48], shine);
  outlined(ctx, slab, tone(ramp, look.contrast ? floor : floor - 0.12), INK, 1);
  inside(ctx, slab, () => {
    if (!look.contrast) paintFlagstones(ctx, ramp, floor, variant);
    // Shade behind the gem lifts it off a layer of its own colour.
    halo(ctx, [0, 3], 56, INK, 0.5);
    const corners = (/** @type {(plate: string) => void} */ draw) => {
      for (const turns of plates) turned(ctx, turns, () => draw("M-48-48H-17V-44L-44-17H-48Z"));
    };
    // The frame and its plates share one shadow and one shine, so that they read as one casting.
    stroke(ctx, slab, alpha(ramp[0], 0.8), frame * 2 + 3);
    corners((plate) => stroke(ctx, plate, alpha(ramp[0], 0.8), 3));
    stroke(ctx, slab, metal, frame * 2);
    corners((plate) => {
      fill(ctx, plate, look.contrast ? metal : linear(ctx, [-46, -46], [-30, -30], [ramp[4], ramp[3]]));
      fill(ctx, disc(-38.5, -38.5, 3.6), ramp[1]);
    });
  });
}

/** @type {Effect} */
const SOUND = {
  pulse: [10],
  rank: "minor",
  gap: 0.07,
  play(voice, { scale }) {
    voice.noise(between(1400, 2000), { level: 0.55, length: 0.16, to: 800 });
    run(voice, "glass", [oneOf([4, 7]), 11].map(scale), { level: 0.17, length: 0.25, apart: 0.03 });
  },
};

/** @type {ElementFile} */
export default {
  plane: "floor",
  paint: (ctx, { count, variant = 0 }, look) => paintLayer(ctx, count, variant, look),
  sound: SOUND,
  hit(show, at, { count }) {
    show.shatter(at, SHARD_COLORS[count - 1], 5);
    show.sound(SOUND, at);
  },
  brush: { group: "cells", order: 60, labels: [t("no layers")], removeKey: "0" },
  goalLabel: (count) => t("{count, plural, one {tile layer} other {tile layers}}", { count }),
  help: {
    order: 40,
    title: t("Tiles"),
    text: t("Clear a gem on one to take a layer off."),
    picture: { element: "gem", color: "R", floor: 2 },
  },
};
