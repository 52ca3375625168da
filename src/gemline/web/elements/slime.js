/** Slime: a blob with eyes, which oozes over the gem beside it. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { CascadeShow } from "../board/cascade-show.js" */
/** @import { CellChange } from "../board/changes.js" */
/** @import { ElementFile } from "./element.js" */

import { INK } from "../art/colors.js";
import { disc, fill, halo, inside, linear, outlined, placed, radial, stroke } from "../art/strokes.js";
import { between } from "../audio/voice.js";
import { cellAt } from "../board/cells.js";
import { ring } from "../board/effects.js";
import { wobble } from "../board/motions.js";
import { easeInOut, easeOut, lerp } from "../board/timeline.js";
import { reducedMotion } from "../player.js";
import { t } from "../words/words.js";

const GOO = ["#f0ff9a", "#b4ee2a", "#6cc016", "#2c7a12"];
const BODY = `M-43 6C-47-24-32-41-12-42C-4-43 0-49 9-47C14-46 14-42 21-39C39-32 46-16 44 6C43 18 50 23 49 33
  C48 42 40 42 35 41C30 40 31 48 23 48C15 48 16 42 9 42C1 42 0 47-9 47C-17 47-18 41-25 42C-31 43-34 47-41 45
  C-50 42-51 31-47 23C-44 17-42 13-43 6Z`;
const BUBBLES = [
  [-31, 24, 5.5],
  [-20, 33, 3],
  [31, 22, 4],
  [23, 35, 4.6],
  [27, -23, 3],
];
const OOZE_MS = 520;

/** @type {(ctx: Context, look: Look) => void} */
function paintSlime(ctx, look) {
  outlined(ctx, BODY, look.contrast ? GOO[1] : radial(ctx, [-14, -26], 88, GOO), INK, 2.6);
  inside(ctx, BODY, () => {
    if (look.contrast) return stroke(ctx, BODY, "#fff", 6);
    halo(ctx, [4, 42], 34, GOO[0], 0.55);
    stroke(ctx, BODY, linear(ctx, [0, -44], [0, 48], ["#fbffd0", "#3c8f1480", "#1c560cc0"]), 6);
    for (const [x, y, radius] of BUBBLES) {
      outlined(ctx, disc(x, y, radius), "#e6ff8a70", "#2c7a1260", 0.8);
      fill(ctx, disc(x - radius * 0.3, y - radius * 0.35, radius * 0.32), "#fff");
    }
  });
  stroke(ctx, "M-34-15Q-31-30-17-34M-7-36h.1", "#ffffffe0", 5);
  for (const [x, y, radius] of [
    [-15, -5, 12.5],
    [15, -7, 10.5],
  ]) {
    outlined(ctx, disc(x, y, radius, radius * 1.1), "#fff", "#17400a", 2);
    fill(ctx, disc(x * 0.86, y + 2.5, radius * 0.52), INK);
    fill(ctx, disc(x * 0.86 - 2, y, radius * 0.19), "#fff");
  }
  stroke(ctx, "M-27-21L-6-14M6-15L25-22", "#17400a", 4.6);
  const mouth = "M-15 15Q1 21 17 13Q13 30 0 30T-15 15Z";
  outlined(ctx, mouth, "#12300a", "#17400a", 1);
  fill(ctx, "M-9 17L-2 18-5 24ZM5 18L11 16 9 23Z", "#fff");
}

/** @type {Effect} */
const SPLAT = {
  pulse: [18],
  gap: 0.08,
  play(voice) {
    voice.noise(between(1500, 1900), { level: 1.1, length: 0.2, to: 400, narrow: 3 });
    voice.drum(between(620, 720), { level: 0.3, length: 0.13, to: 190 });
    voice.drum(between(380, 460), { level: 0.18, length: 0.09, to: 900, at: 0.1 });
  },
};

/** @type {Effect} */
const GURGLE = {
  pulse: [10, 50, 22],
  gap: 0.3,
  play(voice) {
    voice.noise(320, { level: 1.1, length: 0.5, attack: 0.15, to: 800, narrow: 6 });
    for (const at of [0, 0.11, 0.2, 0.34])
      voice.drum(between(240, 340), { level: 0.24, length: 0.11, to: between(560, 760), at });
  },
};

/**
 * The source bulges, and a blob on a thinning neck rolls over the gem and swallows it.
 * @type {(show: CascadeShow, change: CellChange) => Promise<void>}
 */
async function ooze(show, change) {
  const { view } = show;
  const { at, source, old, sprite } = change;
  if (!source || !sprite) return show.replace(change);
  show.sound(GURGLE, at);
  if (reducedMotion()) {
    ring(view, source, GOO[1], 0.8, OOZE_MS);
    ring(view, at, GOO[1], -1.1, OOZE_MS);
    return view.timeline.wait(OOZE_MS);
  }
  const parent = view.scene.held.get(cellAt(source.x, source.y));
  const stretch = at.y === source.y ? 0.2 : -0.17;
  if (old) view.scene.loose.add(old);
  sprite.opacity = 0;
  view.effect(OOZE_MS, (ctx, progress) => {
    const along = easeInOut(Math.min(1, progress * 1.25));
    const [neck, size] = [0.27 * (1 - progress ** 3), lerp(0.35, 1, easeInOut(progress))];
    const head = { x: lerp(source.x, at.x, 0.3 + 0.7 * along), y: lerp(source.y, at.y, 0.3 + 0.7 * along) };
    ctx.beginPath();
    ctx.moveTo(lerp(source.x, at.x, 0.36), lerp(source.y, at.y, 0.36) + 0.06);
    ctx.lineTo(head.x, head.y + 0.06);
    for (const [strokeStyle, lineWidth] of [
      [GOO[3], neck * 2],
      [GOO[1], neck * 1.6],
    ])
      Object.assign(ctx, { strokeStyle, lineWidth, lineCap: "round" }).stroke();
    const half = 0.7 * size;
    ctx.drawImage(view.painter.piece(sprite.piece), head.x - half, head.y - half, 2 * half, 2 * half);
  });
  await view.timeline.tween(OOZE_MS, (progress) => {
    if (parent) parent.squash = progress === 1 ? 1 : 1 + stretch * Math.sin(easeOut(progress) * Math.PI);
    if (old) old.scale = 1 - progress ** 3;
  });
  if (old) view.scene.loose.delete(old);
  sprite.opacity = 1;
  view.burst(at, GOO[1], { count: 6, speed: 0.55, size: 0.07, gravity: 0.8 });
  wobble(view, sprite);
}

/** @type {ElementFile} */
export default {
  paint: (ctx, _piece, look) => placed(ctx, [0, -1], 0.92, () => paintSlime(ctx, look)),
  tint: GOO[1],
  sound: SPLAT,
  hit(show, at) {
    for (const color of GOO.slice(0, 3))
      show.view.burst(at, color, { count: 5, speed: 0.8, size: 0.12, life: 600, gravity: 1.3 });
    show.sound(SPLAT, at);
  },
  change: ooze,
  brush: { order: 83 },
  help: {
    order: 80,
    onCard: true,
    title: t("Slime"),
    text: t("Make a line beside it. After a move that clears none, it swallows a gem."),
  },
};
