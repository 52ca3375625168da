/** A rainbow, and its blasts with any other special. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { BlastShow } from "../board/blast-shows.js" */
/** @import { ElementFile } from "./element.js" */

import { INK } from "../art/colors.js";
import { fill, halo, inside, outlined, polar, polygon, sparkle, stroke } from "../art/strokes.js";
import { run } from "../audio/phrases.js";
import { byBolt, lightning, PRISM } from "../board/blast-effects.js";
import { distance } from "../board/cells.js";
import { flash, ring, shake, spin } from "../board/effects.js";
import { whirl } from "../board/windups.js";
import { tokenOf } from "../catalogue.js";
import { t } from "../words/words.js";
import { SOUND as BOMB_SOUND } from "./bomb.js";
import { pulse } from "./special.js";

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

/**
 * A many-pointed prism in every hue, lit white from within.
 * @type {(ctx: Context, look: Look) => void}
 */
function paintRainbow(ctx, look) {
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

/** @type {Effect} */
export const SOUND = {
  pulse: [15, 25, 15, 25, 40],
  gap: 0.25,
  play(voice, { scale }) {
    run(voice, "bell", [4, 7, 9, 11, 14, 16, 18, 21].map(scale), {
      level: 0.17,
      length: 0.9,
      apart: 0.055,
    });
    voice.hold("choir", [0, 4, 9].map(scale), { level: 0.2, length: 0.5, attack: 0.15, release: 0.9 });
    voice.noise(1200, { level: 0.3, length: 1.1, attack: 0.3, to: 6000, narrow: 3 });
  },
};

/** @type {BlastShow} */
const LIGHTNING = {
  windup: 180,
  reach: byBolt,
  sounds: [SOUND],
  draw(view, blast, at, color) {
    const ms = lightning(view, blast, at, color);
    spin(view, at, tokenOf({ element: "rainbow" }), ms + 120);
  },
};

/** @type {ElementFile} */
export default {
  paint: (ctx, _piece, look) => paintRainbow(ctx, look),
  idle: pulse,
  sound: SOUND,
  blasts: {
    rainbow: LIGHTNING,
    "rainbow+bomb": { ...LIGHTNING, windup: 460, prepare: whirl, arms: "bomb" },
    "rainbow+cross": { ...LIGHTNING, windup: 460, prepare: whirl, arms: "cross" },
    "rainbow+rainbow": {
      windup: 620,
      prepare: whirl,
      reach: (cells) => cells * 75,
      sounds: [SOUND, BOMB_SOUND],
      draw(view, blast, at) {
        const radius = Math.max(...blast.cells.map((cell) => distance(blast.cell, cell))) + 1;
        flash(view, at, "#c4b0ff", 3);
        shake(view, 0.14);
        for (const [i, hue] of PRISM.entries()) {
          // At full brightness the rings would flicker as they pass, one after another.
          const send = () => ring(view, at, hue, radius * (1 - i * 0.09), 1000 - i * 60, 0.55);
          view.timeline.wait(i * 75).then(send);
        }
      },
    },
  },
  goalLabel: (count) => t("{count, plural, one {rainbow to fire} other {rainbows to fire}}", { count }),
  brush: { group: "gems", order: 30 },
  help: { order: 30, title: t("Rainbow"), text: t("Five in a line. Clears the colour it is swapped with.") },
};
