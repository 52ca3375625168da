/** Layers, which lie on the floor. The player knows them as tiles. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { INK, mix } from "../art/colors.js";
import { disc, fill, inside, linear, outlined, square, stroke, turned } from "../art/strokes.js";
import { run } from "../audio/phrases.js";
import { between, oneOf } from "../audio/voice.js";
import { t } from "../words/words.js";

/** One glaze, which is lighter for each layer. It is duller and darker than any gem, so that gems stand out. */
const GLAZES = ["#1a5964", "#216973", "#297780"];
const SHINE = "#c4f5ee";
const DOTS_APART = 18;

/** @type {(ctx: Context, depth: number, look: Look) => void} */
function paintTile(ctx, depth, look) {
  const [slab, glaze] = [square(47.5, 9), GLAZES[depth - 1]];
  outlined(ctx, slab, glaze, INK, 1.5);
  inside(ctx, slab, () => {
    if (look.contrast) return stroke(ctx, slab, mix(glaze, SHINE, 0.6), 9);
    // A gem hides nearly all of this inlay. It is for the goal's picture, where a plain square is a gap.
    turned(ctx, 0.125, () => {
      outlined(ctx, square(20, 4), mix(glaze, SHINE, 0.2), mix(glaze, INK, 0.2), 2.5);
      fill(ctx, square(9, 2), glaze);
    });
    const bevel = [0.55, 0.38, 0.3].map((light) => mix(glaze, SHINE, light));
    stroke(ctx, slab, linear(ctx, [-20, -48], [20, 48], bevel), 8);
  });
}

/**
 * A dot for each layer, in a row that is centred on the origin when it is full.
 * @type {(ctx: Context, depth: number, look: Look) => void}
 */
function paintDots(ctx, depth, look) {
  const places = Array.from({ length: depth }, (_, i) => (i - 1) * DOTS_APART);
  stroke(ctx, `M${places[0]} 0H${places[depth - 1] + 0.1}`, INK, 21);
  for (const x of places) fill(ctx, disc(x, 0, 6.2), look.contrast ? "#fff" : SHINE);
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
  paint: (ctx, { count }, look) => paintTile(ctx, count, look),
  // The corner that no key, dial or cord takes.
  badge: { at: [-21, 39], paint: (ctx, { count }, look) => paintDots(ctx, count, look) },
  sound: SOUND,
  hit(show, at, { count }) {
    show.shatter(at, mix(GLAZES[count - 1], SHINE, 0.4), 5);
    show.sound(SOUND, at);
  },
  brush: { group: "cells", order: 60, labels: [t("no layers")], removeKey: "0" },
  goalLabel: (count) => t("{count, plural, one {tile layer} other {tile layers}}", { count }),
  help: {
    order: 40,
    title: t("Tiles"),
    text: t("Clear a gem on one to take a layer off. Each dot is one layer."),
    picture: { element: "gem", color: "R", floor: 2 },
  },
};
