/** A cross, and its blasts with a bomb or another cross. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { GEM_RAMPS, INK } from "../art/colors.js";
import { paintGem } from "../art/cuts.js";
import { fill, glow, outlined, placed, polar, polygon, stroke, turned } from "../art/strokes.js";
import { run } from "../audio/phrases.js";
import { between } from "../audio/voice.js";
import { explosion, rays } from "../board/blast-effects.js";
import { beams, flash, ring, shake } from "../board/effects.js";
import { whirl } from "../board/windups.js";
import { t } from "../words/words.js";
import { SOUND as BOMB_SOUND } from "./bomb.js";
import { pulse } from "./special.js";

const QUARTERS = [0, 0.25, 0.5, 0.75];
const BEAM_MS = 30;

const ARROW = "M0-49L16-31H-16Z";
const PLATE = polygon(
  QUARTERS.map((turns) => polar(turns, 60)),
  9,
);

/**
 * The gem between four arrowheads that point along its row and column. Their dark plate sets them off from ice.
 * @type {(ctx: Context, color: string, look: Look) => void}
 */
function paintCross(ctx, color, look) {
  const ramp = GEM_RAMPS[color];
  if (!look.contrast) glow(ctx, PLATE, ramp[3], 18);
  fill(ctx, PLATE, INK);
  for (const turns of QUARTERS) {
    turned(ctx, turns, () => {
      stroke(ctx, ARROW, INK, 11);
      outlined(ctx, ARROW, "#fff", look.contrast ? "#fff" : ramp[4], 1.5);
    });
  }
  placed(ctx, [0, 0], 0.73, () => paintGem(ctx, color, look));
}

/** @type {Effect} */
const SOUND = {
  pulse: [35],
  gap: 0.09,
  play(voice, { scale }) {
    voice.noise(between(3600, 4600), { level: 0.9, length: 0.55, attack: 0.02, to: 600, narrow: 2.5 });
    voice.hold("choir", [scale(7), scale(11)], { level: 0.17, length: 0.12, attack: 0.02, release: 0.5 });
    run(voice, "bell", [18, 14, 11].map(scale), { level: 0.14, length: 0.5, apart: 0.05 });
    voice.drum(260, { level: 0.22, length: 0.25, to: 90 });
  },
};

/** @type {ElementFile} */
export default {
  paint: (ctx, { color }, look) => paintCross(ctx, color, look),
  idle: pulse,
  sound: SOUND,
  blasts: {
    cross: {
      windup: 90,
      reach: (cells) => cells * BEAM_MS,
      sounds: [SOUND],
      draw(view, blast, at, color) {
        flash(view, at, color, 1.1);
        beams(view, at, rays(blast, at), color, BEAM_MS);
      },
    },
    "cross+cross": {
      windup: 440,
      prepare: whirl,
      reach: (cells) => cells * 38,
      sounds: [SOUND],
      draw(view, blast, at, color) {
        flash(view, at, color, 2.2);
        ring(view, at, color, 1.5, 400);
        beams(view, at, rays(blast, at), color, 38, 0.55);
        shake(view, 0.07);
      },
    },
    "bomb+cross": {
      windup: 460,
      prepare: whirl,
      reach: (cells) => cells * 42,
      sounds: [BOMB_SOUND, SOUND],
      draw(view, blast, at, color) {
        explosion(view, at, color, 2.2);
        for (const side of [-1, 1, 0]) {
          const [row, column, hue] = [
            { ...at, y: at.y + side },
            { ...at, x: at.x + side },
            side ? "#ffbd4a" : color,
          ];
          beams(
            view,
            row,
            rays(blast, row, (_, dy) => !dy),
            hue,
            42,
            side ? 0.45 : 0.7,
          );
          beams(
            view,
            column,
            rays(blast, column, (dx) => !dx),
            hue,
            42,
            side ? 0.45 : 0.7,
          );
        }
      },
    },
  },
  goalLabel: (count) => t("{count, plural, one {cross to fire} other {crosses to fire}}", { count }),
  brush: { group: "gems", order: 40 },
  help: {
    order: 20,
    title: t("special|Cross"),
    text: t("A row and a column at once. Clears both."),
    picture: { color: "G" },
  },
};
