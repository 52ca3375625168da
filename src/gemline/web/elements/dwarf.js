/** The miner waiting to be rescued. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { INK } from "../art/colors.js";
import {
  disc,
  fill,
  glow,
  halo,
  inside,
  linear,
  outlined,
  placed,
  radial,
  sparkle,
  stroke,
} from "../art/strokes.js";
import { run } from "../audio/phrases.js";
import { oneOf } from "../audio/voice.js";
import { ring } from "../board/effects.js";
import { reducedMotion } from "../player.js";
import { t } from "../words/words.js";

const SKIN = ["#ffe2c4", "#f7b68c", "#dd8563"];
const BEARD =
  "M-27-9Q-35 4-28 15Q-29 26-19 29Q-16 39-7 38Q-4 43 0 46Q4 43 7 38Q16 39 19 29Q29 26 28 15Q35 4 27-9Q22 3 0 3T-27-9Z";
const HELMET = "M-29-20Q-29-45 0-45T29-20Z";
const BRIM = "M-34-19Q-33-24-27-24Q0-29 27-24Q33-24 34-19Q34-15 28-16Q0-21-28-16Q-34-15-34-19Z";
const TUNIC = "M-22 6Q-36 10-35 26L-24 28V39H24V28L35 26Q36 10 22 6Z";
const BOOT = "M6 47V37H21Q31 38 31 47Z";
const PICK = "M23-27Q40-33 52-11Q43-19 37-20Q30-23 23-27Z";

/** Draws the right half of him, and its mirror image. @type {(ctx: Context, draw: () => void) => void} */
function bothSides(ctx, draw) {
  for (let side = 0; side < 2; side++) {
    draw();
    ctx.scale(-1, 1);
  }
}

/** @type {(ctx: Context, edge: number) => void} */
function paintBody(ctx, edge) {
  stroke(ctx, "M33 34L40-20", INK, 5 + edge * 2);
  stroke(ctx, "M33 34L40-20", "#c98546", 5);
  outlined(ctx, PICK, linear(ctx, [36, -30], [36, -12], ["#fff", "#8fa3d0"]), INK, edge);
  outlined(ctx, TUNIC, linear(ctx, [0, 6], [0, 40], ["#3fe0d0", "#127fa8"]), INK, edge);
  bothSides(ctx, () => {
    outlined(ctx, BOOT, linear(ctx, [0, 37], [0, 47], ["#b9763c", "#6b3718"]), INK, edge);
    outlined(ctx, disc(34, 26, 6.5), radial(ctx, [32, 23], 11, SKIN), INK, edge);
    outlined(ctx, disc(28, -9, 6, 7), SKIN[1], INK, edge);
  });
}

/** @type {(ctx: Context, edge: number) => void} */
function paintFace(ctx, edge) {
  outlined(ctx, disc(0, -7, 26, 22), radial(ctx, [0, -4], 34, SKIN), INK, edge);
  outlined(ctx, BEARD, linear(ctx, [0, -4], [0, 46], ["#ffa040", "#f2701c", "#b53c0c"]), INK, edge * 0.8);
  fill(ctx, "M-11 11H11Q10 24 0 24T-11 11Z", "#5a1028");
  fill(ctx, "M-8 11H8V14.5Q0 17-8 14.5Z", "#fff");
  outlined(ctx, "M-6 35H6V39H-6Z", "#ffe27a", "#6b2a02", 1.2);
  fill(ctx, disc(0, 21, 5, 2.8), "#ff7d92");
  bothSides(ctx, () => {
    stroke(ctx, "M22 17Q21 23 17 26M12 24Q11 30 7 34", "#9c3208", 1.5);
    halo(ctx, [18, -2], 8, "#ff5d6f", 0.55);
    outlined(
      ctx,
      "M0 3Q9-1 16 5Q21 9 26 4Q24 16 13 15Q4 14 0 9Z",
      linear(ctx, [0, 2], [0, 15], ["#ffd08a", "#ff9330"]),
      "#8a2c08",
      1,
    );
    fill(ctx, disc(11, -9, 6, 6.6), "#fff");
    fill(ctx, disc(10.4, -8.6, 4, 4.8), "#17204d");
    stroke(ctx, "M6-16Q12-19 19-14.5", "#d9570f", 3.6);
  });
  for (const x of [-11.8, 9]) fill(ctx, disc(x, -10.4, 1.6), "#fff");
  outlined(
    ctx,
    disc(0, 1, 7.6, 6.4),
    radial(ctx, [-2, -2], 11, ["#ffd2b8", "#f98d78", "#d9574f"]),
    "#8a3430",
    0.8,
  );
}

/** @type {(ctx: Context, edge: number) => void} */
function paintHelmet(ctx, edge) {
  outlined(ctx, HELMET, radial(ctx, [-10, -38], 44, ["#a8f0ff", "#2f9df0", "#1447b0"]), INK, edge);
  inside(ctx, HELMET, () => stroke(ctx, "M-23-28Q-21-37-13-40", "#ffffffb0", 3));
  outlined(ctx, BRIM, linear(ctx, [0, -27], [0, -15], ["#fff0a8", "#e8a012"]), INK, edge * 0.8);
  outlined(ctx, disc(0, -33, 10), "#ffc93f", INK, edge * 0.7);
  fill(ctx, disc(0, -33, 7.5), radial(ctx, [0, -33], 8, ["#fff", "#fffbd0", "#ffe066"]));
  halo(ctx, [0, -33], 22, "#fff3a8", 0.55);
  sparkle(ctx, [0, -33], 9);
}

/** @type {(ctx: Context, look: Look) => void} */
function paintDwarf(ctx, look) {
  const edge = look.contrast ? 3.2 : 2.2;
  placed(ctx, [0, 1], 1, () => {
    if (!look.contrast) glow(ctx, disc(0, 0, 26, 34), "#fff0c0", 28);
    paintBody(ctx, edge);
    paintFace(ctx, edge);
    placed(ctx, [0, -3], 1, () => paintHelmet(ctx, edge));
  });
}

/** @type {Effect} */
const SOUND = {
  pulse: [20, 60, 35],
  rank: "vital",
  gap: 0.25,
  play(voice, { scale }) {
    voice.hold("horn", [scale(oneOf([0, 4]))], { level: 0.24, length: 0.1, attack: 0.025, release: 0.1 });
    voice.hold("horn", [scale(4), scale(7)], {
      level: 0.28,
      length: 0.25,
      attack: 0.03,
      release: 0.4,
      at: 0.14,
    });
    run(voice, "celesta", [11, 14, 16].map(scale), { level: 0.14, length: 0.7, apart: 0.07, at: 0.2 });
  },
};

/** @type {ElementFile} */
export default {
  paint: (ctx, _piece, look) => paintDwarf(ctx, look),
  idle: (beat) => ({ rise: Math.abs(Math.sin(beat * 1.5)) * 0.04, swell: 1 }),
  sound: SOUND,
  async leave(show, dwarf) {
    const { view } = show;
    const { y } = dwarf;
    show.sound(SOUND, dwarf);
    ring(view, { x: dwarf.x, y }, "#8af5b9", 1.1, 400);
    view.burst(dwarf, "#ffe97d", { count: 12, speed: 1.2, size: 0.11, shape: "star" });
    await view.timeline.tween(320, (progress) => {
      Object.assign(dwarf, {
        y: y + 0.5 * progress - (reducedMotion() ? 0 : Math.sin(progress * Math.PI) * 0.6),
        scale: 1 + 0.3 * progress,
      });
    });
  },
  brush: { group: "cells", order: 50 },
  help: { order: 70, title: t("Dwarf"), text: t("Bring him to the foot of a column.") },
};
