/** Ice, which covers a gem. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { fill, inside, linear, outlined, placed, polygon, sparkle, stroke } from "../art/strokes.js";
import { shards } from "../audio/phrases.js";
import { between } from "../audio/voice.js";
import { t } from "../words/words.js";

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

/**
 * Ice around a piece: a cracked pane, or a bevelled block capped with snow. Most of its colour goes behind
 * the piece, which keeps its own.
 * @type {(ctx: Context, thickness: number, look: Look, paintWithin: () => void) => void}
 */
function paintIce(ctx, thickness, look, paintWithin) {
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

/** @type {Effect} */
const SOUND = {
  pulse: [16],
  gap: 0.08,
  play(voice) {
    voice.noise(between(2400, 3200), { level: 0.75, length: 0.06, attack: 0.002 });
    voice.noise(5200, { level: 0.3, length: 0.3, at: between(0.025, 0.045), to: 3000, narrow: 2 });
    shards(voice, 4, 2300, 0.17);
  },
};

/** @type {ElementFile} */
export default {
  plane: "cover",
  paint(ctx, { count }, look, paintCovered) {
    const [drop, size] = count > 1 ? [3, 0.92] : [0, 0.98];
    paintIce(ctx, count, look, () => placed(ctx, [0, drop], size, paintCovered));
  },
  tint: "#d8f6ff",
  sound: SOUND,
  brush: { order: 70, labels: [t("no ice"), t("thin ice"), t("thick ice")] },
  help: {
    order: 50,
    title: t("Ice"),
    text: t("Holds its gem still until a line or a blast cracks it."),
    picture: { element: "gem", color: "B", cover: 2 },
  },
};
