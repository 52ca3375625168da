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
import { alpha, GEM_RAMPS, INK, mix, tone } from "./colors.js";
import { paintGem } from "./cuts.js";
import { silhouette } from "./silhouettes.js";

/**
 * @typedef {import("./brush.js").Context} Context
 * @typedef {import("./brush.js").Look} Look
 */

const QUARTERS = [0, 0.25, 0.5, 0.75];

/** @param {Context} ctx */
function paintFuse(ctx) {
  const fuse = "M22-28Q26-42 37-37";
  stroke(ctx, fuse, INK, 9);
  stroke(ctx, fuse, "#f3dcae", 4.5);
  turned(ctx, 0.1, () => {
    const steel = linear(ctx, [-10, 0], [12, 0], ["#9aa8d4", "#ffffff", "#8492c2", "#465182"]);
    outlined(ctx, "M-10-28V-38Q1-43 12-38V-28Z", steel, INK, 2.4);
  });
  halo(ctx, [38, -37], 21, "#ff9a2e", 0.9);
  placed(ctx, [38, -37], 1, () => {
    fill(ctx, polygon(Array.from({ length: 14 }, (_, i) => polar(i / 14, i % 2 ? 5 : 12))), "#ffd84d");
    fill(ctx, disc(0, 0, 4.5), "#fff");
  });
}

/**
 * A glass ball with a lit fuse, stamped with its colour's silhouette.
 * @type {(ctx: Context, letter: string, look: Look) => void}
 */
export function paintBomb(ctx, letter, look) {
  const ramp = GEM_RAMPS[letter];
  const ball = disc(-2, 5, 39);
  if (!look.contrast) glow(ctx, ball, ramp[3], 20);
  paintFuse(ctx);
  const shell = radial(ctx, [-14, -12], 68, [tone(ramp, 0.66), ramp[2], ramp[1], ramp[0]]);
  outlined(ctx, ball, look.contrast ? ramp[2] : shell, INK, 2.6);
  inside(ctx, ball, () => {
    halo(ctx, [14, 44], 28, ramp[3], 0.9);
    stroke(ctx, ball, look.contrast ? "#fff" : alpha(ramp[4], 0.8), look.contrast ? 7 : 3);
  });
  stroke(ctx, "M-33-4A32 32 0 0 1-13-25", "#ffffffd0", 4.5);
  placed(ctx, [-2, 6], 0.58, () => {
    const stamp = silhouette(letter);
    stroke(ctx, stamp, ramp[0], 17);
    if (look.contrast) fill(ctx, stamp, "#fff");
    else
      paintGem(ctx, letter, look, [
        ramp[2],
        ramp[3],
        ramp[4],
        mix(ramp[4], ramp[5], 0.6),
        ramp[5],
        "#ffffff",
      ]);
  });
}

/**
 * The gem, charged with light, between four arrowheads that point along its row and column.
 * @type {(ctx: Context, letter: string, look: Look) => void}
 */
export function paintCross(ctx, letter, look) {
  const ramp = GEM_RAMPS[letter];
  const arrow = polygon(
    [
      [0, -54],
      [18, -36],
      [0, -40],
      [-18, -36],
    ],
    2,
  );
  for (const turns of QUARTERS) {
    turned(ctx, turns, () => {
      glow(ctx, "M-9 0V-42H9V0Z", ramp[3], look.contrast ? 0 : 20);
      if (!look.contrast) glow(ctx, arrow, ramp[4], 10);
      outlined(ctx, arrow, "#fff", ramp[0], 2);
    });
  }
  placed(ctx, [0, 0], 0.78, () => {
    stroke(ctx, silhouette(letter), "#fff", 13);
    paintGem(ctx, letter, look);
  });
  sparkle(ctx, [0, 0], 25);
}

/**
 * A burst of all six colours around a dark heart that holds a star.
 * @type {(ctx: Context, look: Look) => void}
 */
export function paintRainbow(ctx, look) {
  const points = Array.from({ length: 24 }, (_, i) => polar(i / 24, i % 2 ? 39 : 49));
  const burst = polygon(points, 2);
  const ramps = [..."RYGBVM"].map((letter) => GEM_RAMPS[letter]);
  if (!look.contrast) for (const [i, ramp] of ramps.entries()) halo(ctx, polar(i / 6, 36), 32, ramp[3], 0.9);
  outlined(ctx, burst, "#fff", INK, 2.8);
  for (let i = 0; i < 12; i++) {
    const [ramp, next] = [ramps[Math.floor(i / 2)], ramps[Math.ceil(i / 2) % 6]];
    const blend = ramp.map((color, shade) => mix(color, next[shade], 0.5));
    turned(ctx, i / 12, () => {
      const [x, y] = points[1];
      const side = (/** @type {number} */ light) =>
        radial(ctx, [0, 0], 49, [
          blend[5],
          tone(blend, light + 0.15),
          tone(blend, light),
          tone(blend, light + 0.1),
        ]);
      fill(ctx, polygon([[0, 0], [-x, y], points[0]]), side(0.52));
      fill(ctx, polygon([[0, 0], [x, y], points[0]]), side(0.3));
    });
  }
  stroke(ctx, burst, "#fff", look.contrast ? 4 : 1.8);
  const orb = disc(0, 0, 23);
  stroke(ctx, orb, "#1a0c4870", 9);
  outlined(ctx, orb, radial(ctx, [3, 8], 32, ["#8a5cff", "#2a1478", "#0d0a30"]), "#fff", 2.6);
  fill(ctx, disc(-2, -12, 15, 8), linear(ctx, [0, -20], [0, -4], ["#ffffff80", "#ffffff00"]));
  turned(ctx, 1 / 8, () => sparkle(ctx, [0, 0], 11));
  sparkle(ctx, [0, 0], 21);
}
