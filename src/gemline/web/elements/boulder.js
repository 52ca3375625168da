/** A boulder: round and sandy, where a stone is square and blue, because it rolls. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { INK, tone } from "../art/colors.js";
import { facing } from "../art/cuts.js";
import {
  disc,
  fill,
  halo,
  inside,
  linear,
  outlined,
  placed,
  polar,
  polygon,
  stroke,
} from "../art/strokes.js";
import { thud } from "../audio/phrases.js";
import { between } from "../audio/voice.js";
import { t } from "../words/words.js";

const SAND = ["#1f1614", "#4a382f", "#7a6450", "#a89278", "#d3c2a6", "#f7efdd"];
const RIM = [44, 42, 45, 43, 46, 44, 42, 45, 43].map((radius, i) => polar((i + 0.3) / 9, radius + 2));
const FACE = RIM.map(([x, y], i) => [x * (i % 2 ? 0.56 : 0.68) - 5, y * (i % 2 ? 0.56 : 0.68) - 6]);
const PITS = [
  [-17, -12, 4],
  [-8, -19, 2.4],
];
const CRACK = "M22-42L14-24 19-12 6-2 8 9M19-12L31-9M44 14L32 18 27 29 17 31M-44 16L-33 20-29 30";

/** @type {(ctx: Context, look: Look) => void} */
function paintBoulder(ctx, look) {
  const body = polygon(RIM, 9);
  outlined(ctx, body, SAND[2], INK, 2.8);
  inside(ctx, body, () => {
    RIM.forEach((corner, i) => {
      const next = (i + 1) % RIM.length;
      const light = 0.46 + 0.3 * facing(corner, RIM[next]);
      fill(ctx, polygon([corner, RIM[next], FACE[next], FACE[i]]), tone(SAND, light));
    });
    fill(ctx, polygon(FACE, 3), linear(ctx, [-24, -32], [18, 24], [tone(SAND, 0.82), tone(SAND, 0.52)]));
    if (look.contrast) return stroke(ctx, body, "#fff", 6);
    halo(ctx, [26, 40], 36, SAND[0], 0.45);
    stroke(ctx, polygon(FACE, 3), linear(ctx, [-20, -30], [10, 20], ["#ffffffa0", "#ffffff00"]), 1.4);
    stroke(ctx, body, linear(ctx, [-24, -36], [24, 40], [SAND[5], "#87603c00", "#ffb86a90"]), 3.4);
  });
  for (const [x, y, radius] of PITS) {
    fill(ctx, disc(x + 0.8, y + 1.2, radius, radius * 0.86), SAND[5]);
    fill(
      ctx,
      disc(x, y, radius, radius * 0.86),
      linear(ctx, [x - 5, y - 5], [x + 6, y + 6], SAND.slice(1, 3)),
    );
  }
  placed(ctx, [0.7, 1.1], 1, () => stroke(ctx, CRACK, "#ffffff40", 1.6));
  stroke(ctx, CRACK, SAND[0], 2);
}

/** @type {Effect} */
const SOUND = {
  pulse: [32],
  gap: 0.08,
  play(voice) {
    thud(voice, 0.36, 0.3);
    for (const at of [0.03, 0.12, 0.19, 0.27])
      voice.strike("mallet", between(330, 520), { level: 0.26 - at * 0.6, length: 0.08, at });
  },
};

/** @type {ElementFile} */
export default {
  paint: (ctx, _piece, look) => paintBoulder(ctx, look),
  sound: SOUND,
  tint: SAND[3],
  hit(show, at) {
    show.shatter(at, SAND[3], 8);
    show.view.burst(at, "#dcbf9280", { count: 6, speed: 0.45, size: 0.2, gravity: -0.1 });
    show.sound(SOUND, at);
  },
  brush: { order: 84 },
  help: {
    order: 90,
    onCard: true,
    title: t("Boulder"),
    text: t("Swaps and falls, but never matches. Break it with a line beside it, or a blast."),
  },
};
