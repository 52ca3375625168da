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
import { alpha, GEM_RAMPS, INK, tone } from "./colors.js";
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
  placed(ctx, [-2, 6], 0.53, () => {
    const stamp = silhouette(letter);
    outlined(ctx, stamp, linear(ctx, [0, -40], [0, 44], ["#ffffff", ramp[5], ramp[4]]), ramp[0], 7);
  });
}

/**
 * The gem, held between four arrows that point along its row and column.
 * @type {(ctx: Context, letter: string, look: Look) => void}
 */
export function paintCross(ctx, letter, look) {
  const ramp = GEM_RAMPS[letter];
  const arrow = "M0-50L16-34H7V0H-7V-34H-16Z";
  for (const turns of QUARTERS) {
    turned(ctx, turns, () => {
      if (!look.contrast) glow(ctx, arrow, ramp[3], 14);
      outlined(ctx, arrow, linear(ctx, [0, -50], [0, -14], ["#fff", "#fff", ramp[3]]), ramp[0], 2.2);
    });
  }
  placed(ctx, [0, 0], 0.76, () => {
    paintGem(ctx, letter, look);
    inside(ctx, silhouette(letter), () => {
      for (const turns of QUARTERS)
        turned(ctx, turns, () => glow(ctx, "M-4.5 0L-1.5-50H1.5L4.5 0Z", "#fff", 7));
    });
  });
  sparkle(ctx, [0, 0], 16);
}

/**
 * A whirl of all six colours around a white star.
 * @type {(ctx: Context, look: Look) => void}
 */
export function paintRainbow(ctx, look) {
  const orb = disc(0, 0, 41);
  const blade = "M0 0Q-25-17 0-43A43 43 0 0 1 37.2-21.5Q2-30 0 0";
  /** @param {(ramp: string[]) => void} draw */
  const eachColor = (draw) => {
    for (const [i, letter] of [..."RYGBVM"].entries()) turned(ctx, i / 6, () => draw(GEM_RAMPS[letter]));
  };
  if (!look.contrast) eachColor((ramp) => halo(ctx, polar(0.06, 35), 31, ramp[3], 0.85));
  outlined(ctx, orb, "#fff", INK, 2.6);
  inside(ctx, orb, () => {
    eachColor((ramp) =>
      fill(ctx, blade, radial(ctx, [0, 0], 44, [ramp[5], ramp[3], ramp[2], tone(ramp, 0.3)])),
    );
    eachColor(() => stroke(ctx, "M0 0Q-25-17 0-43", look.contrast ? INK : "#ffffffd8", 2));
    fill(ctx, orb, radial(ctx, [-10, -14], 62, ["#14083c00", "#14083c00", "#14083c08", "#14083c80"]));
    fill(ctx, disc(-5, -23, 27, 15), linear(ctx, [0, -38], [0, -8], ["#ffffff90", "#ffffff00"]));
  });
  stroke(ctx, disc(0, 0, 39.6), linear(ctx, [0, -40], [0, 40], ["#fff", "#cfd8ff"]), 3);
  sparkle(ctx, [0, 0], 27);
  sparkle(ctx, [31, -31], 13);
  sparkle(ctx, [-33, 29], 9);
}
