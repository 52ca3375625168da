/** A spawn, which players know as a hopper: it hangs over a column, with what it gives in its window. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { CellSpec } from "../catalogue.js" */
/** @import { Device } from "./device.js" */

import { INK } from "../art/colors.js";
import { disc, fill, halo, inside, linear, outlined, placed } from "../art/strokes.js";
import { pointOf } from "../board/cells.js";
import { catalogue, lookUp } from "../catalogue.js";
import { paintPiece } from "../elements/index.js";
import { reducedMotion } from "../player.js";
import { listed, t } from "../words/words.js";

const BRASS = ["#fff0b8", "#e2a63c", "#8f5514"];
const HOPPER = "M-38-34H38Q46-34 46-26V12L33 28H-33L-46 12V-26Q-46-34-38-34Z";
const WINDOW = "M-35-29H35Q41-29 41-23V10L30 23H-30L-41 10V-23Q-41-29-35-29Z";
const SPOUT = "M-30 27H30L24 37H9L0 45-9 37H-24Z";
// More pieces than this would be too small to tell apart. The cell's label names them all.
const MAX_SHOWN = 3;
const DROP_MS = 300;

/** @type {(ctx: Context, look: Look, pieces: CellSpec[], phase: number) => void} */
function paintHopper(ctx, look, pieces, phase) {
  const brass = look.contrast ? "#fff" : linear(ctx, [-20, -40], [20, 48], BRASS);
  placed(ctx, [0, 9 * Math.sin(phase * Math.PI)], 1, () => {
    outlined(ctx, SPOUT, brass, INK, 2.6);
    outlined(ctx, HOPPER, brass, INK, 2.6);
    outlined(ctx, WINDOW, look.contrast ? "#000" : "#161c48", INK, 1);
    if (!look.contrast) inside(ctx, WINDOW, () => halo(ctx, [0, 0], 46, phase ? "#ffffff" : "#6f8cff", 0.7));
    const [size, apart] = [
      [0.56, 0],
      [0.44, 38],
      [0.33, 26],
    ][pieces.length - 1];
    for (const [i, piece] of pieces.entries())
      placed(ctx, [(i - (pieces.length - 1) / 2) * apart, -3], size, () => paintPiece(ctx, piece, look));
    for (const x of [-19, 19]) fill(ctx, disc(x, 32, 2), BRASS[2]);
  });
}

/** @type {Effect} */
const SOUND = {
  pulse: [12],
  gap: 0.15,
  play(voice, { scale }) {
    voice.noise(1800, { level: 0.6, length: 0.05, narrow: 3 });
    voice.drum(340, { level: 0.26, length: 0.12, to: 820, at: 0.03 });
    voice.strike("bell", scale(11), { level: 0.16, length: 0.45, at: 0.1 });
  },
};

/** @type {Device} */
export default {
  parts({ spawns }) {
    return [...new Set(spawns.flatMap(({ cells }) => cells))].map((cell) => {
      const tokens = [
        ...new Set(spawns.filter(({ cells }) => cells.includes(cell)).map(({ piece }) => piece)),
      ];
      const pieces = tokens.map(lookUp);
      return {
        cell,
        level: "over",
        key: `spawn ${tokens.join(" ")}`,
        paint: (ctx, look, phase) => paintHopper(ctx, look, pieces.slice(0, MAX_SHOWN), phase),
        rise: 0.84,
        label: t("under a hopper of {pieces}", {
          pieces: listed(
            pieces.map(({ label }) => label),
            "and",
          ),
        }),
        motion: `spawn ${cell}`,
      };
    });
  },
  paint: (ctx, look) => placed(ctx, [0, -5], 1.08, () => paintHopper(ctx, look, [{ element: "boulder" }], 0)),
  sound: SOUND,
  pass(show, fall, step) {
    const { view } = show;
    const [cell, piece] = [fall.path[step + 1], lookUp(fall.piece)];
    const anyColor = lookUp(catalogue().blank).color;
    const gives = view.scene.devices.layout.spawns.some(({ piece: token, cells }) => {
      const { element, color } = lookUp(token);
      return cells.includes(cell) && element === piece.element && [anyColor, piece.color].includes(color);
    });
    if (!fall.new || !gives) return;
    const { x, y } = pointOf(cell);
    show.sound(SOUND, { x, y });
    view.burst({ x, y: y - 0.45 }, BRASS[0], { count: 7, speed: 0.6, size: 0.09, shape: "star" });
    if (!reducedMotion())
      view.timeline.tween(DROP_MS, (progress) => view.scene.motions.set(`spawn ${cell}`, progress % 1));
  },
  help: {
    order: 160,
    onCard: true,
    title: t("Hopper"),
    text: t("Now and then it drops the piece in its window into the column below."),
  },
};
