/** A firefly, and its flights: alone, with a bomb or a cross to carry, in threes, and as a swarm. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { BlastShow } from "../board/blast-shows.js" */
/** @import { Point } from "../board/cells.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { ElementFile } from "./element.js" */

import { INK } from "../art/colors.js";
import {
  disc,
  fill,
  halo,
  inside,
  linear,
  outlined,
  placed,
  radial,
  stroke,
  turned,
} from "../art/strokes.js";
import { run } from "../audio/phrases.js";
import { between } from "../audio/voice.js";
import { byBolt, lightning } from "../board/blast-effects.js";
import { distance, pointOf } from "../board/cells.js";
import { ring, streaks } from "../board/effects.js";
import { fly } from "../board/flights.js";
import { whirl } from "../board/windups.js";
import { lookUp, tokenOf } from "../catalogue.js";
import { reducedMotion } from "../player.js";
import { t } from "../words/words.js";
import { SOUND as RAINBOW_SOUND } from "./rainbow.js";

const LIGHT = "#eaff5a";
const WING = "M3-9C16-32 46-33 50-17C53-3 26 5 3-4Z";
const HIND_WING = "M3-4C22-4 42 4 39 15C35 25 13 14 3 0Z";
const WING_BEAT_MS = 45;

/** @type {(ctx: Context, look: Look, raised?: boolean) => void} */
function paintFirefly(ctx, look, raised = false) {
  const glass = look.contrast ? "#fff" : linear(ctx, [4, 0], [48, -20], ["#6fd8ff", "#e9fbff", "#fff"]);
  if (!look.contrast) halo(ctx, [0, 22], 48, LIGHT, 0.95);
  for (let side = 0; side < 2; side++) {
    turned(ctx, raised ? 0.075 : 0, () => {
      outlined(ctx, HIND_WING, look.contrast ? "#fff" : "#9fe0ff", INK, 2.2);
      outlined(ctx, WING, glass, INK, 2.2);
      stroke(ctx, "M9-8Q26-19 42-18M22-14Q30-10 37-11", "#3f9ad8a0", 1.4);
    });
    stroke(ctx, "M5-34Q8-46 18-45", INK, 6.5);
    stroke(ctx, "M5-34Q8-46 18-45", "#c9b8ff", 2.4);
    outlined(ctx, disc(19, -45, 3.8), LIGHT, INK, 1.8);
    ctx.scale(-1, 1);
  }
  const lantern = "M0-4C27-4 28 36 0 48C-28 36-27-4 0-4Z";
  outlined(
    ctx,
    lantern,
    look.contrast ? LIGHT : radial(ctx, [0, 23], 27, ["#fff", "#fbff9a", "#b8e01c"]),
    INK,
    2.4,
  );
  inside(ctx, lantern, () => stroke(ctx, "M-22 10Q0 19 22 10M-20 25Q0 34 20 25", "#7a9a0a90", 2.2));
  const shell = radial(ctx, [-6, -30], 40, ["#9d86ff", "#5a3fd0", "#2a1a78"]);
  outlined(ctx, disc(0, -4, 14, 10), "#ff8a3d", INK, 2.4);
  outlined(ctx, disc(0, -22, 18, 15.5), shell, INK, 2.4);
  for (const x of [-8, 8]) {
    fill(ctx, disc(x, -24, 6.6, 7.6), "#fff");
    fill(ctx, disc(x * 0.9, -23.5, 3.8, 4.6), INK);
    fill(ctx, disc(x * 0.9 - 1.2, -25.4, 1.4), "#fff");
  }
  stroke(ctx, "M-4-13Q0-10 4-13", "#fff", 1.8);
}

/** @type {Effect} */
const SOUND = {
  pulse: [8, 30, 8, 30, 8],
  gap: 0.12,
  play(voice, { scale }) {
    voice.noise(between(900, 1200), { level: 0.7, length: 0.5, attack: 0.12, to: 3400, narrow: 7 });
    run(voice, "celesta", [11, 12, 11, 14, 16, 14, 18].map(scale), {
      level: 0.14,
      length: 0.2,
      apart: 0.055,
    });
  },
};

const flight = (/** @type {number} */ cells) => 430 + cells * 42;

/**
 * Four corners that close in on the target, so that the eye gets there before the firefly.
 * @type {(view: BoardView, at: Point, ms: number) => void}
 */
function aim(view, { x, y }, ms) {
  view.effect(ms, (ctx, progress) => {
    const reach = 0.48 + (reducedMotion() ? 0 : 0.4 * Math.max(0, 1 - progress * 4) ** 2);
    ctx.translate(x, y);
    ctx.beginPath();
    for (let corner = 0; corner < 4; corner++) {
      ctx.moveTo(reach - 0.26, reach);
      ctx.lineTo(reach, reach);
      ctx.lineTo(reach, reach - 0.26);
      ctx.rotate(Math.PI / 2);
    }
    Object.assign(ctx, { strokeStyle: INK, lineWidth: 0.17, lineCap: "round", lineJoin: "round" }).stroke();
    Object.assign(ctx, { strokeStyle: LIGHT, lineWidth: 0.09 }).stroke();
  });
}

/**
 * @param {string} [carries] The special that hangs under it.
 * @returns {BlastShow}
 */
function flying(carries) {
  return {
    windup: 90,
    reach: () => 0,
    flight,
    carries,
    sounds: [SOUND],
    async draw(view, { cell, target, color }, at) {
      ring(view, at, LIGHT, 0.9, 300);
      if (!target) return;
      const { scene, painter } = view;
      // It leaves its cell on the wing, where another special would pop.
      const resting = scene.held.get(cell);
      if (resting && lookUp(resting.piece).element === "firefly") scene.take(cell);
      const [to, ms] = [pointOf(target), flight(distance(cell, target))];
      const poses = [false, true].map((raised) =>
        painter.sprites.get(`flying firefly ${raised}`, (ctx) => paintFirefly(ctx, painter.look, raised)),
      );
      const load = carries && painter.piece(tokenOf({ element: carries, color }));
      aim(view, to, ms);
      await fly(view, at, to, ms, LIGHT, (ctx, progress, heading) => {
        const half = 0.7 + 0.25 * Math.sin(progress * Math.PI);
        if (load) {
          const hang = 0.42 * Math.sin(progress * Math.PI) ** 0.4;
          ctx.drawImage(load, -0.8, hang - 0.8, 1.6, 1.6);
          ctx.translate(0, -hang);
        }
        ctx.rotate(load ? Math.sin(heading) * 0.4 : heading);
        ctx.drawImage(
          poses[Math.floor((progress * ms) / WING_BEAT_MS) % 2],
          -half,
          -half,
          2 * half,
          2 * half,
        );
      });
      ring(view, to, LIGHT, 1, 320);
      streaks(view, to, LIGHT, 0.9);
    },
  };
}

const PAIR = { windup: 420, prepare: whirl };

/** @type {ElementFile} */
export default {
  paint: (ctx, _piece, look) => placed(ctx, [0, 1], 0.97, () => paintFirefly(ctx, look)),
  idle: (beat) => ({ rise: Math.sin(beat * 2.2) * 0.045, swell: 1 }),
  tint: LIGHT,
  sound: SOUND,
  blasts: {
    firefly: flying(),
    "firefly+firefly": { ...flying(), ...PAIR },
    "firefly+bomb": { ...flying("bomb"), ...PAIR },
    "firefly+cross": { ...flying("cross"), ...PAIR },
    "firefly+rainbow": { ...PAIR, reach: byBolt, sounds: [RAINBOW_SOUND], draw: lightning, arms: "firefly" },
  },
  goalLabel: (count) => t("{count, plural, one {firefly to fire} other {fireflies to fire}}", { count }),
  brush: { group: "gems", order: 45 },
  help: {
    order: 35,
    onCard: true,
    title: t("Firefly"),
    text: t("Four in a square. Flies to the cell that you need most, and can carry a bomb or a cross there."),
  },
};
