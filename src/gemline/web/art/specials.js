/** The bomb, the cross and the rainbow. */

import {
  disc,
  fill,
  glow,
  halo,
  inside,
  linear,
  outlined,
  placed,
  polar,
  polygon,
  radial,
  sparkle,
  stroke,
  turned,
} from "./brush.js";
import { alpha, GEM_RAMPS, INK, mix } from "./colors.js";
import { paintGem } from "./cuts.js";
import { silhouette } from "./silhouettes.js";

/**
 * @typedef {import("./brush.js").Context} Context
 * @typedef {import("./brush.js").Look} Look
 */

const SPECTRUM = [
  "#ff2e63",
  "#ff8f1f",
  "#ffe62e",
  "#2ee66b",
  "#1fe0f0",
  "#2e7bff",
  "#8a3dff",
  "#f53df0",
  "#ff2e63",
];
const QUARTERS = [0, 0.25, 0.5, 0.75];

/** @param {Context} ctx */
function paintFuse(ctx) {
  const fuse = "M18-38Q26-52 41-39";
  stroke(ctx, fuse, INK, 9);
  stroke(ctx, fuse, "#f3dcae", 4.5);
  turned(ctx, 0.07, () => {
    const steel = linear(ctx, [-10, 0], [12, 0], ["#9aa8d4", "#ffffff", "#8492c2", "#465182"]);
    outlined(ctx, "M-12-28V-43Q0-47 12-43V-28Z", steel, INK, 2.4);
  });
  halo(ctx, [41, -38], 25, "#ff9a2e", 0.9);
  placed(ctx, [41, -38], 1, () => {
    fill(ctx, polygon(Array.from({ length: 14 }, (_, i) => polar(i / 14, i % 2 ? 6 : 14))), "#ffd84d");
    fill(ctx, disc(0, 0, 5.5), "#fff");
  });
}

/**
 * A dark ball with a neon rim and a lit fuse, its gem burning inside.
 * @type {(ctx: Context, letter: string, look: Look) => void}
 */
export function paintBomb(ctx, letter, look) {
  const ramp = GEM_RAMPS[letter];
  const ball = disc(-2, 5, 41);
  if (!look.contrast) glow(ctx, ball, ramp[3], 24);
  paintFuse(ctx);
  const shell = radial(ctx, [-18, -20], 84, [ramp[1], mix(ramp[0], INK, 0.2), INK, INK]);
  outlined(ctx, ball, look.contrast ? INK : shell, INK, 2.6);
  inside(ctx, ball, () => {
    halo(ctx, [14, 44], 26, ramp[2], 0.9);
    stroke(ctx, ball, ramp[2], 11);
    stroke(ctx, ball, look.contrast ? "#fff" : ramp[4], 4.5);
  });
  stroke(ctx, "M-33-6A33 33 0 0 1-16-24", "#ffffffd0", 3.6);
  const burning = [ramp[2], ramp[3], mix(ramp[3], ramp[4], 0.6), ramp[4], ramp[5], "#ffffff"];
  placed(ctx, [-2, 5], 0.69, () => paintGem(ctx, letter, look, burning));
}

/**
 * The gem, charged with light, between four arrowheads that point along its row and column.
 * @type {(ctx: Context, letter: string, look: Look) => void}
 */
export function paintCross(ctx, letter, look) {
  const ramp = GEM_RAMPS[letter];
  placed(ctx, [0, 0], 0.8, () => stroke(ctx, silhouette(letter), INK, 17));
  const arrow = polygon(
    [
      [0, -55],
      [17, -35],
      [0, -37],
      [-17, -35],
    ],
    2,
  );
  for (const turns of QUARTERS) {
    turned(ctx, turns, () => {
      if (!look.contrast) halo(ctx, [0, -37], 25, ramp[3], 1);
      outlined(ctx, arrow, "#fff", ramp[0], 2.6);
    });
  }
  placed(ctx, [0, 0], 0.8, () => {
    stroke(ctx, silhouette(letter), "#fff", 12);
    paintGem(ctx, letter, look);
  });
  halo(ctx, [0, 0], 16, "#ffffff", 0.6);
  outlined(ctx, "M0-23L3.5-3.5 23 0 3.5 3.5 0 23-3.5 3.5-23 0-3.5-3.5Z", "#fff", alpha(ramp[1], 0.6), 1.2);
}

/**
 * A many-pointed prism in every hue, lit white from within.
 * @type {(ctx: Context, look: Look) => void}
 */
export function paintRainbow(ctx, look) {
  const points = Array.from({ length: 16 }, (_, i) => polar(i / 16, i % 2 ? 37 : 51));
  const burst = polygon(points, 4);
  const spectrum = ctx.createConicGradient(-Math.PI / 2, 0, 0);
  for (const [i, color] of SPECTRUM.entries()) spectrum.addColorStop(i / (SPECTRUM.length - 1), color);
  if (!look.contrast) for (let i = 0; i < 8; i++) halo(ctx, polar(i / 8, 37), 30, SPECTRUM[i], 0.8);
  outlined(ctx, burst, spectrum, INK, 3);
  inside(ctx, burst, () => {
    const table = Array.from({ length: 8 }, (_, i) => polar(i / 8, 25));
    for (const [i, corner] of table.entries()) {
      const [before, tip, notch] = [points[(i * 2 + 15) % 16], points[i * 2], points[i * 2 + 1]];
      fill(ctx, polygon([corner, before, tip]), "#ffffff48");
      fill(ctx, polygon([corner, notch, table[(i + 1) % 8]]), "#30086060");
      stroke(ctx, polygon([corner, tip, notch]), "#ffffff70", 0.8);
      if (i % 2) fill(ctx, polygon([corner, table[(i + 1) % 8], [0, 0]]), "#ffffff50");
    }
    stroke(ctx, polygon(table), "#fff", 1.6);
    halo(ctx, [0, 0], 28, "#ffffff", 1);
  });
  stroke(ctx, burst, "#fff", look.contrast ? 4 : 2.2);
  sparkle(ctx, [0, 0], 24);
  sparkle(ctx, [-35, -35], 11);
  sparkle(ctx, [35, 35], 8);
}
