/** A gate: a portcullis with a padlock for each key that it still needs. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { CascadeShow } from "../board/cascade-show.js" */
/** @import { CellChange } from "../board/changes.js" */
/** @import { ElementFile } from "./element.js" */

import { INK } from "../art/colors.js";
import { disc, fill, inside, linear, outlined, placed, square, stroke } from "../art/strokes.js";
import { run, thud } from "../audio/phrases.js";
import { ring } from "../board/effects.js";
import { fly } from "../board/flights.js";
import { wobble } from "../board/motions.js";
import { reducedMotion } from "../player.js";
import { t } from "../words/words.js";
import { GOLD, JINGLE, paintKey } from "./key.js";

const IRON = ["#aebbdc", "#66729f", "#2f375c"];
/** Where the padlocks hang and how large they are, by their number: x, y, size. */
const LOCKS = [
  [[0, 3, 1.25]],
  [
    [-21, 3, 0.92],
    [21, 3, 0.92],
  ],
  [
    [0, -19, 0.8],
    [-22, 21, 0.8],
    [22, 21, 0.8],
  ],
];
const FLIGHT_MS = 480;
const OPEN_MS = 260;

/** @type {(ctx: Context, look: Look) => void} */
function paintBars(ctx, look) {
  const frame = square(46, 7);
  outlined(
    ctx,
    frame,
    look.contrast ? "#000" : linear(ctx, [0, -46], [0, 46], ["#0c0a1c", "#2a1a34"]),
    INK,
    3,
  );
  inside(ctx, frame, () => {
    for (const y of [-22, 22]) outlined(ctx, `M-46 ${y - 3}h92v6h-92Z`, IRON[2], INK, 1);
    for (const x of [-27, -9, 9, 27]) {
      const bar = look.contrast ? IRON[1] : linear(ctx, [x - 4, 0], [x + 4, 0], IRON);
      outlined(ctx, `M${x - 3.6}-46h7.2v92h-7.2Z`, bar, INK, 1.2);
    }
    stroke(ctx, frame, INK, 18);
    stroke(
      ctx,
      frame,
      look.contrast ? "#fff" : linear(ctx, [-30, -46], [30, 46], IRON),
      look.contrast ? 8 : 15,
    );
  });
  for (const x of [-40, 40]) for (const y of [-40, 40]) outlined(ctx, disc(x, y, 2.4), "#e6ecff", INK, 1);
}

/** @type {(ctx: Context, look: Look) => void} */
function paintLock(ctx, look) {
  const shackle = "M-11-4V-13A11 11 0 0 1 11-13V-4";
  stroke(ctx, shackle, INK, 13);
  stroke(ctx, shackle, "#eef2ff", 6.5);
  const body = "M-14-8H14Q19-8 19-3V16Q19 23 12 23H-12Q-19 23-19 16V-3Q-19-8-14-8Z";
  outlined(ctx, body, look.contrast ? GOLD[1] : linear(ctx, [-10, -12], [14, 32], GOLD), INK, 3.2);
  fill(ctx, disc(0, 4, 4.8), INK);
  stroke(ctx, "M0 5V15", INK, 4.4);
}

/** @type {Effect} */
const UNLOCK = {
  pulse: [12, 40, 24],
  gap: 0.15,
  play(voice, { scale }) {
    voice.noise(2600, { level: 0.8, length: 0.04, narrow: 3 });
    voice.strike("anvil", scale(7), { level: 0.26, length: 0.3, at: 0.06 });
    thud(voice, 0.14, 0.12);
  },
};

/** @type {Effect} */
const OPEN = {
  pulse: [40],
  rank: "vital",
  gap: 0.3,
  play(voice, { scale }) {
    voice.noise(380, { level: 1.2, length: 0.4, attack: 0.08, to: 1100, narrow: 8 });
    run(voice, "harp", [0, 4, 7, 11].map(scale), { level: 0.22, length: 0.6, apart: 0.06, at: 0.08 });
  },
};

/**
 * A key flies from its gem to the gate, and a padlock bursts. After the last one, the gate is drawn up.
 * @type {(show: CascadeShow, change: CellChange) => Promise<void>}
 */
async function unlock(show, change) {
  const { view } = show;
  const { at, source, before, old, sprite } = change;
  if (!source || !old) return show.replace(change);
  const { sprites, look } = view.painter;
  const key = sprites.get("flying key", (ctx) => paintKey(ctx, look));
  const [x, y] = LOCKS[before.count - 1][0];
  const lock = { x: at.x + x / 100, y: at.y + y / 100 };
  view.scene.loose.add(old);
  if (sprite) sprite.opacity = 0;
  show.sound(JINGLE, source);
  await fly(view, source, lock, FLIGHT_MS, GOLD[1], (ctx, progress) => {
    const half = 0.6 + 0.35 * Math.sin(progress * Math.PI);
    ctx.rotate(0.6 + progress * (Math.PI * 2 - 0.6));
    ctx.drawImage(key, -half, -half, 2 * half, 2 * half);
  });
  show.sound(sprite ? UNLOCK : OPEN, at);
  show.shatter(lock, GOLD[1], 7);
  ring(view, lock, GOLD[1], 0.8, 300);
  if (sprite) {
    sprite.opacity = 1;
    wobble(view, sprite);
  } else {
    await view.timeline.tween(OPEN_MS, (progress) => {
      if (reducedMotion()) old.opacity = 1 - progress;
      else old.slices = [{ within: at, x: at.x, y: at.y - progress * progress }];
    });
  }
  view.scene.loose.delete(old);
}

/** @type {ElementFile} */
export default {
  paint(ctx, { count }, look) {
    placed(ctx, [0, 0], 0.9, () => paintBars(ctx, look));
    for (const [x, y, size] of LOCKS[count - 1])
      placed(ctx, [x * 0.94, y * 0.94], size * 0.94, () => paintLock(ctx, look));
  },
  tint: GOLD[1],
  sound: UNLOCK,
  change: unlock,
  brush: { order: 82 },
  help: {
    order: 130,
    onCard: true,
    title: t("Gate"),
    text: t("No line or blast breaks it. It needs a key gem for each lock."),
    picture: { count: 2 },
  },
};
