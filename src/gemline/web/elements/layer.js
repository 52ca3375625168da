/** Layers, which lie on the floor. The player knows them as tiles. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { INK, mix } from "../art/colors.js";
import { disc, fill, halo, inside, linear, outlined, square, stroke } from "../art/strokes.js";
import { run } from "../audio/phrases.js";
import { between, oneOf } from "../audio/voice.js";
import { t } from "../words/words.js";

/** One glaze, which is lighter for each layer. It is duller and darker than any gem, so that gems stand out. */
const GLAZES = ["#1a5560", "#27707a", "#3a8c92"];
const SHINE = "#c4f5ee";
const STUDS_APART = 16;

/** @type {(ctx: Context, depth: number, look: Look) => void} */
function paintTile(ctx, depth, look) {
  const [slab, glaze] = [square(47.5, 9), GLAZES[depth - 1]];
  outlined(ctx, slab, glaze, INK, 1.5);
  inside(ctx, slab, () => {
    if (look.contrast) return stroke(ctx, slab, mix(glaze, SHINE, 0.5), 7);
    // Shade behind the piece lifts it off the tile.
    halo(ctx, [0, 2], 52, INK, 0.4);
    const bevel = [mix(glaze, SHINE, 0.5), mix(glaze, SHINE, 0.25), mix(glaze, SHINE, 0.12)];
    stroke(ctx, slab, linear(ctx, [-20, -48], [20, 48], bevel), 7);
  });
}

/** A stud for each layer, in a row that is centred on the origin when it is full. @type {(ctx: Context, depth: number, look: Look) => void} */
function paintStuds(ctx, depth, look) {
  const places = Array.from({ length: depth }, (_, i) => (i - 1) * STUDS_APART);
  stroke(ctx, `M${places[0]} 0H${places[depth - 1] + 0.1}`, look.contrast ? INK : "#082830", 18);
  for (const x of places) fill(ctx, disc(x, 0, 5.8), look.contrast ? "#fff" : SHINE);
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
  // The one corner that no key, dial, cord or portal's letter takes.
  badge: { at: [-23, 39], paint: (ctx, { count }, look) => paintStuds(ctx, count, look) },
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
