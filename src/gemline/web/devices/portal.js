/** A portal: a cup that pieces sink into, and an arch that they come out of. A letter joins the two. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { Device, Part } from "./device.js" */

import { alpha, INK, mix } from "../art/colors.js";
import { write } from "../art/lettering.js";
import { disc, fill, glow, linear, outlined, placed, square, stroke } from "../art/strokes.js";
import { between } from "../audio/voice.js";
import { pointOf } from "../board/cells.js";
import { t } from "../words/words.js";

const HUES = ["#35e6ff", "#ff9d3c", "#ff6ee0", "#8dff5c", "#ffe95c", "#a99bff"];
const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";
const CUP = "M-47-24V33Q-47 47-33 47H33Q47 47 47 33V6";

/** @type {(index: number) => string} */
const nameOf = (index) => LETTERS[index % LETTERS.length] + (Math.floor(index / LETTERS.length) || "");

/** @type {(name: string, end: number, cell?: string) => string} */
function labelOf(name, end, cell) {
  if (!cell) return t("portal {name}", { name });
  return end ? t("portal {name} from {cell}", { name, cell }) : t("portal {name} to {cell}", { name, cell });
}

/**
 * Light that rises from the mouth, behind the piece. `side` is 1 where pieces go in, and -1 where they come out.
 * @type {(ctx: Context, look: Look, hue: string, side: number) => void}
 */
function paintLight(ctx, look, hue, side) {
  const strength = look.contrast ? 0.35 : 0.95;
  fill(
    ctx,
    square(47, 13),
    linear(
      ctx,
      [0, 47 * side],
      [0, -35 * side],
      [strength, strength * 0.4, 0].map((a) => alpha(hue, a)),
    ),
  );
}

/** @type {(ctx: Context, look: Look, hue: string, side: number, name: string) => void} */
function paintMouth(ctx, look, hue, side, name) {
  const bright = look.contrast ? "#fff" : mix(hue, "#ffffff", 0.55);
  ctx.save();
  ctx.scale(1, side);
  stroke(ctx, CUP, linear(ctx, [0, -14], [0, 16], [alpha(hue, 0), hue]), 6.5);
  const mouth = disc(0, 45, 40, 7.5);
  if (!look.contrast) glow(ctx, mouth, hue, 12);
  stroke(ctx, mouth, INK, 8);
  outlined(ctx, mouth, side > 0 ? INK : "#fff", side > 0 ? bright : hue, 2.4);
  ctx.restore();
  // The arrow is on the piece's side of the mouth at both ends: it points into one, and away from the other.
  placed(ctx, [33, 34 * side], 1, () => outlined(ctx, "M-12-8H12L0 9Z", bright, INK, 3));
  // The letter is at the top at both ends, because a tile's dots and a fuse's dial take the lower corners.
  placed(ctx, [-33, -35], 1, () => {
    outlined(ctx, disc(0, 0, 15.5), side > 0 ? INK : bright, side > 0 ? bright : INK, 2.4);
    write(ctx, name, 27, side > 0 ? "#fff" : INK, 24);
  });
}

/** @type {Effect} */
const SOUND = {
  gap: 0.22,
  rank: "minor",
  play(voice, { scale }) {
    voice.drum(scale(11), { level: 0.16, length: 0.16, attack: 0.02, to: scale(0) });
    voice.drum(scale(4), { level: 0.16, length: 0.22, attack: 0.02, to: scale(16), at: 0.11 });
    voice.noise(between(1600, 2000), { level: 0.3, length: 0.3, attack: 0.1, to: 4200, narrow: 6 });
  },
};

/** @type {Device} */
export default {
  parts: ({ portals }) =>
    portals.flatMap((ends, index) =>
      ends.slice(0, 2).flatMap((cell, end) => {
        const [hue, name, side, other] = [
          HUES[index % HUES.length],
          nameOf(index),
          end ? -1 : 1,
          ends[1 - end],
        ];
        const label = labelOf(name, end, other);
        return /** @type {Part[]} */ ([
          {
            cell,
            level: "under",
            key: `light ${hue} ${side}`,
            paint: (ctx, look) => paintLight(ctx, look, hue, side),
          },
          {
            cell,
            level: "over",
            key: `portal ${name} ${side}`,
            paint: (ctx, look) => paintMouth(ctx, look, hue, side, name),
            label,
          },
        ]);
      }),
    ),
  paint(ctx, look) {
    placed(ctx, [0, -4], 0.95, () => {
      paintLight(ctx, look, HUES[0], 1);
      outlined(ctx, "M-8-36H8V-6H22L0 22-22-6H-8Z", "#fff", INK, 3);
      paintMouth(ctx, look, HUES[0], 1, nameOf(0));
    });
  },
  sound: SOUND,
  pass(show, { path, jumps }, step) {
    if (!jumps.includes(step)) return;
    const [from, to] = [pointOf(path[step]), pointOf(path[step + 1])];
    const hue =
      HUES[show.view.scene.devices.layout.portals.findIndex(([start]) => start === path[step]) % HUES.length];
    for (const mouth of [
      { x: from.x, y: from.y + 0.45 },
      { x: to.x, y: to.y - 0.45 },
    ])
      show.view.burst(mouth, hue, { count: 5, speed: 0.5, size: 0.09, gravity: 0, shape: "star" });
    show.sound(SOUND, to);
  },
  help: {
    order: 140,
    onCard: true,
    title: t("Portal"),
    text: t("Pieces sink into the dark end, and drop out of the bright end with the same letter."),
  },
};
