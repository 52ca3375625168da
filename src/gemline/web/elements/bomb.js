/** A bomb, and the blast of two together. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { GEM_RAMPS, INK, mix } from "../art/colors.js";
import { paintGem } from "../art/cuts.js";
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
  stroke,
  turned,
} from "../art/strokes.js";
import { shards, thud } from "../audio/phrases.js";
import { between } from "../audio/voice.js";
import { explosion } from "../board/blast-effects.js";
import { ring } from "../board/effects.js";
import { whirl } from "../board/windups.js";
import { t } from "../words/words.js";
import { pulse } from "./special.js";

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
 * @type {(ctx: Context, color: string, look: Look) => void}
 */
function paintBomb(ctx, color, look) {
  const ramp = GEM_RAMPS[color];
  const ball = disc(-2, 5, 41);
  if (!look.contrast) glow(ctx, ball, ramp[3], 24);
  paintFuse(ctx);
  const shell = radial(ctx, [-18, -20], 84, [ramp[1], mix(ramp[0], INK, 0.2), INK, INK]);
  outlined(ctx, ball, look.contrast ? INK : shell, INK, 5);
  inside(ctx, ball, () => {
    halo(ctx, [14, 44], 26, ramp[2], 0.9);
    stroke(ctx, ball, ramp[2], 11);
    stroke(ctx, ball, look.contrast ? "#fff" : ramp[4], 4.5);
  });
  stroke(ctx, "M-33-6A33 33 0 0 1-16-24", "#ffffffd0", 3.6);
  const burning = ramp.map((shade, i) => mix(shade, ramp[i + 1] ?? shade, 0.6));
  placed(ctx, [-2, 5], 0.69, () => paintGem(ctx, color, look, burning));
}

/** @type {Effect} */
export const SOUND = {
  pulse: [55],
  gap: 0.09,
  play(voice, { scale }) {
    thud(voice, 0.62, between(0.65, 0.85));
    voice.strike("anvil", scale(0), { level: 0.22, length: 0.6 });
    shards(voice, 3, 2300, 0.08);
  },
};

/** @type {ElementFile} */
export default {
  paint: (ctx, { color }, look) => paintBomb(ctx, color, look),
  idle: pulse,
  sound: SOUND,
  blasts: {
    bomb: {
      windup: 110,
      reach: (cells) => cells * 50,
      sounds: [SOUND],
      draw: (view, _blast, at, color) => explosion(view, at, color, 1.8),
    },
    "bomb+bomb": {
      windup: 480,
      prepare: whirl,
      reach: (cells) => cells * 70,
      sounds: [SOUND],
      draw(view, _blast, at, color) {
        explosion(view, at, color, 3.2);
        view.timeline.wait(90).then(() => ring(view, at, "#ffbd4a", 2.6, 480));
        view.timeline.wait(180).then(() => ring(view, at, color, 1.9, 420));
      },
    },
  },
  goalLabel: (count) => t("{count, plural, one {bomb to fire} other {bombs to fire}}", { count }),
  brush: { group: "gems", order: 20 },
  help: {
    order: 10,
    title: t("Bomb"),
    text: t("Four in a line. Blasts the cells around it."),
    picture: { color: "Y" },
  },
};
