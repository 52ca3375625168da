/** Ice, which covers a gem. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { fill, inside, linear, outlined, placed, polygon, stroke } from "../art/strokes.js";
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

const CRACKS = "M47-22L36-19 31-9M36-19L33-30M-47 8L-37 12-33 22M-14-47L-17-38-27-35M22 47L25 38 35 34";
const SNOW = `M-48-30L-32-48Q-20-52-6-48Q12-52 32-48L48-30 45-10 40-29Q36-36 33-34L30-26 26-37
  Q12-34 2-38Q-8-34-21-38L-26-27-30-35Q-35-36-38-30L-43-6Z`;

/**
 * A cracked pane, or a block with a second rim and a cap of snow. Nearly all of it is behind the piece, which
 * keeps its outline, its colour and whatever sticks out of it.
 * @type {(ctx: Context, thickness: number, look: Look, paintWithin: () => void) => void}
 */
function paintIce(ctx, thickness, look, paintWithin) {
  const thick = thickness > 1;
  // Cut corners let a tile show around it.
  const pane = chamfered(45, 15);
  const depths = thick ? ["#d2f1ff", "#8fd0fb", "#b4e4ff"] : ["#8fd4ff", "#4795e0", "#6fbcf8"];
  outlined(ctx, pane, look.contrast ? depths[1] : linear(ctx, [-40, -46], [40, 46], depths), "#081c50", 2.4);
  inside(ctx, pane, () => {
    if (thick) {
      stroke(ctx, pane, "#2a72c8", 21);
      stroke(ctx, pane, linear(ctx, [-30, -46], [30, 46], ["#fff", "#e2f6ff", "#b5e2ff"]), 17);
    } else {
      stroke(ctx, CRACKS, "#fff", 2.2);
      stroke(ctx, pane, "#eaf9ff", 6);
    }
  });
  paintWithin();
  inside(ctx, pane, () => fill(ctx, "M-50 10L10-50H26L-50 26ZM-50 32L32-50H37L-50 37Z", "#e4f8ff48"));
  if (thick)
    outlined(ctx, SNOW, linear(ctx, [0, -48], [0, -14], ["#fff", "#f0fbff", "#b5e6ff"]), "#1c56a0", 1.4);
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
    const [drop, size] = count > 1 ? [3, 0.84] : [0, 0.87];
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
