/** A geode: a pale, rough rock, with a dark hollow of crystals in the shape of the gem that cracks it. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { ElementFile } from "./element.js" */

import { GEM_COLORS, GEM_RAMPS, INK, tone } from "../art/colors.js";
import { facing } from "../art/cuts.js";
import { paintHits } from "../art/hits.js";
import { silhouette } from "../art/silhouettes.js";
import { fill, inside, outlined, placed, polar, polygon, stroke } from "../art/strokes.js";
import { run, thud } from "../audio/phrases.js";
import { ring } from "../board/effects.js";
import { t } from "../words/words.js";

// A gem is a light shape on a dark cell. A geode is the reverse, so that it reads as a blocker without colour.
const CHALK = ["#2c2530", "#5c525f", "#8d838d", "#bab1b4", "#ddd6d3", "#faf6ef"];

/** The rock's outline by the hits it has left, as x, y, x, y, ...: it loses its corners. */
const SHELLS = [
  [
    -12, -44, 6, -39, 22, -43, 31, -27, 43, -17, 39, 4, 44, 24, 26, 42, -24, 43, -43, 26, -38, 6, -44, -14,
    -29, -29,
  ],
  [-46, -33, -34, -46, 4, -45, 20, -46, 29, -31, 46, -21, 46, 34, 34, 46, -22, 46, -31, 32, -46, 23],
  [-47, -37, -37, -47, 37, -47, 47, -37, 47, 37, 37, 47, -37, 47, -47, 37],
];
const CRACKS = [
  "M-29-29L-21-23M31-27L22-22M-38 6L-29 9M39 4L30 8M6-39L4-31M-34 34L-25 26M35 33L26 25",
  "M29-31L21-25M-31 32L-23 23M46 12L36 15 31 10M-46-14L-37-11",
  "",
];
const CRYSTALS = 13;

/** @type {(ctx: Context, hits: number, look: Look) => void} */
function paintShell(ctx, hits, look) {
  const rim = SHELLS[hits - 1].flatMap((x, i, all) => (i % 2 ? [] : [[x, all[i + 1]]]));
  const face = rim.map(([x, y]) => [x * 0.84, y * 0.84 - 2]);
  const body = polygon(rim, 4);
  outlined(ctx, body, tone(CHALK, 0.78), INK, 2.4);
  inside(ctx, body, () => {
    rim.forEach((corner, i) => {
      const next = (i + 1) % rim.length;
      const light = 0.62 + 0.36 * facing(corner, rim[next]);
      fill(ctx, polygon([corner, rim[next], face[next], face[i]]), tone(CHALK, light));
    });
    stroke(ctx, CRACKS[hits - 1], CHALK[1], 2.6);
    if (look.contrast) stroke(ctx, body, "#fff", 5);
  });
}

/** Crystals that point inwards, of every colour if it has none of its own. @type {(ctx: Context, color: string, look: Look) => void} */
function paintHollow(ctx, color, look) {
  const hollow = silhouette(color);
  const ramps = (color in GEM_COLORS ? [color] : Object.keys(GEM_COLORS)).map((each) => GEM_RAMPS[each]);
  outlined(ctx, hollow, ramps[0][2], INK, 10);
  if (look.contrast && color in GEM_COLORS) return;
  inside(ctx, hollow, () => {
    for (const [base, tip, shift] of [
      [34, 5, 0.5],
      [52, 17, 0],
    ]) {
      for (let i = 0; i < CRYSTALS; i++) {
        const [turns, ramp] = [(i + shift) / CRYSTALS, ramps[Math.floor((i / CRYSTALS) * ramps.length)]];
        const [point, foot] = [polar(turns, tip + (i % 3) * 3), polar(turns, base)];
        for (const side of [-1, 1]) {
          const light = 0.48 + side * 0.17 - shift * 0.2 + (i % 2) * 0.08;
          fill(ctx, polygon([point, foot, polar(turns + (side * 0.7) / CRYSTALS, base)]), tone(ramp, light));
        }
      }
    }
  });
}

/** @type {Effect} */
const SOUND = {
  pulse: [24],
  gap: 0.08,
  play(voice, { scale }) {
    thud(voice, 0.24, 0.16);
    run(voice, "glass", [9, 14, 11, 18].map(scale), { level: 0.2, length: 0.55, apart: 0.045, at: 0.03 });
  },
};

/** @type {ElementFile} */
export default {
  paint(ctx, { color, count }, look) {
    placed(ctx, [0, 0], 0.93, () => paintShell(ctx, count, look));
    placed(ctx, [0, 9], 0.56, () => paintHollow(ctx, color, look));
    placed(ctx, [0, -33], 0.86, () => paintHits(ctx, count));
  },
  sound: SOUND,
  hit(show, at, { color, count }) {
    show.shatter(at, CHALK[3], 6);
    show.shatter(at, GEM_COLORS[color], count > 1 ? 4 : 10);
    ring(show.view, at, GEM_COLORS[color], 0.9, 300);
    show.sound(SOUND, at);
  },
  // The goal counts geodes of every colour.
  emblem: { color: "?" },
  brush: { order: 81 },
  help: {
    order: 100,
    onCard: true,
    title: t("Geode"),
    text: t("Cracks only under a blast, or a line of the gem that it shows, made beside it."),
    picture: { color: "B", count: 2 },
  },
};
