/** A key gem: a gem with a golden key across it. The key's flight is shown by the gate. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { INK } from "../art/colors.js";
import { paintGem } from "../art/cuts.js";
import { disc, fill, linear, outlined, placed, sparkle, stroke, turned } from "../art/strokes.js";
import { run } from "../audio/phrases.js";
import { t } from "../words/words.js";

export const GOLD = ["#fffbe0", "#ffd75e", "#e89a1c", "#a85c0a"];
const KEY = "M-5.5-8A18 18 0 1 1 5.5-8V13H19V22H12V27H21V37H5.5Q5.5 43 0 43T-5.5 37Z";

/** An upright key, 86 units long. @type {(ctx: Context, look: Look) => void} */
export function paintKey(ctx, look) {
  outlined(
    ctx,
    KEY,
    look.contrast ? "#fff" : linear(ctx, [-14, -34], [24, 30], [GOLD[0], GOLD[0], GOLD[1]]),
    INK,
    5.5,
  );
  fill(ctx, disc(0, -25, 7.5), INK);
  if (look.contrast) return;
  stroke(ctx, "M-8-3H8", INK, 8);
  stroke(ctx, "M-8-3H8", GOLD[1], 4);
  stroke(ctx, "M-2 4V36M-12.5-27A13 13 0 0 1-3-38", "#fff", 2.2);
  sparkle(ctx, [-9, -39], 9);
}

/** @type {Effect} */
export const JINGLE = {
  pulse: [10],
  gap: 0.15,
  play(voice, { scale }) {
    run(voice, "bell", [14, 18, 16, 21].map(scale), { level: 0.2, length: 0.35, apart: 0.05 });
    voice.noise(3000, { level: 0.25, length: 0.4, attack: 0.2, to: 6000, narrow: 4 });
  },
};

/** @type {ElementFile} */
export default {
  paint(ctx, { color }, look) {
    placed(ctx, [-6, -3], 0.95, () => paintGem(ctx, color, look));
    placed(ctx, [20, 15], 0.84, () => turned(ctx, 0.1, () => paintKey(ctx, look)));
  },
  sound: JINGLE,
  brush: { group: "gems", order: 47 },
  help: {
    order: 120,
    onCard: true,
    title: t("Key gem"),
    text: t("Clear it like any gem, and its key takes a lock off every gate."),
    picture: { color: "V" },
  },
};
