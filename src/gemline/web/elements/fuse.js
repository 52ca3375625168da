/** A fuse gem: a gem with a burning cord, and a dial that counts the moves left. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Effect } from "../audio/effects.js" */
/** @import { CascadeShow } from "../board/cascade-show.js" */
/** @import { CellChange } from "../board/changes.js" */
/** @import { ElementFile } from "./element.js" */

import { GEM_RAMPS, INK, mix } from "../art/colors.js";
import { paintGem } from "../art/cuts.js";
import { write } from "../art/lettering.js";
import { silhouette } from "../art/silhouettes.js";
import { disc, fill, halo, linear, outlined, placed, polar, polygon, stroke } from "../art/strokes.js";
import { shards, thud } from "../audio/phrases.js";
import { explosion } from "../board/blast-effects.js";
import { floatText, ring } from "../board/effects.js";
import { reducedMotion } from "../player.js";
import { t } from "../words/words.js";

// A fuse of this many moves, or fewer, shows its danger.
const SHORT = 3;
// In a goal's picture a count would be read as the goal's, so the dial has a clock's hands.
const NO_COUNT = -1;
const DIAL = [24, 24];
const DANGER = "#ff3b30";
const TICK_MS = 260;

/** @type {(points: number, inner: number, outer: number) => Path2D} */
const burst = (points, inner, outer) =>
  polygon(Array.from({ length: points * 2 }, (_, i) => polar(i / points / 2, i % 2 ? inner : outer)));

/** @type {(ctx: Context, short: boolean) => void} */
function paintCord(ctx, short) {
  const [cord, tip] = short ? ["M30 4Q36-6 36-18", [36, -20]] : ["M30 4C48-8 26-20 38-36", [38, -37]];
  stroke(ctx, cord, INK, 10);
  stroke(ctx, cord, "#f3dcae", 5);
  halo(ctx, tip, short ? 30 : 20, "#ff9a2e", 0.9);
  placed(ctx, tip, short ? 1.25 : 0.9, () => {
    fill(ctx, burst(7, 6, 14), "#ffd84d");
    fill(ctx, disc(0, 0, 5.5), "#fff");
  });
}

/** A short fuse's dial is spiked and light, where the others are round and dark. @type {(ctx: Context, count: number, look: Look) => void} */
function paintDial(ctx, count, look) {
  if (count === NO_COUNT || count > SHORT) {
    const brass = look.contrast
      ? "#fff"
      : linear(ctx, [-14, -24], [14, 24], ["#fff3c4", "#e8a93a", "#9a5a12"]);
    outlined(ctx, disc(0, 0, 26), brass, INK, 2.6);
    fill(ctx, disc(0, 0, 22.5), INK);
    if (count === NO_COUNT) stroke(ctx, "M0-14V1L10 7", "#fff", 6);
    else write(ctx, String(count), count > 9 ? 33 : 41, "#fff", 39);
    return;
  }
  outlined(ctx, burst(11, 22, 29), DANGER, INK, 2.4);
  fill(ctx, disc(0, 0, 19), look.contrast ? "#fff" : linear(ctx, [0, -20], [0, 20], ["#fff", "#ffe9a8"]));
  write(ctx, String(count), 40, look.contrast ? INK : "#8c0410", 38);
}

/** @type {Effect} */
const TICK = {
  pulse: [6],
  gap: 0.2,
  play(voice) {
    voice.strike("mallet", 1180, { level: 0.24, length: 0.06 });
    voice.strike("mallet", 880, { level: 0.2, length: 0.07, at: 0.12 });
    voice.noise(5200, { level: 0.16, length: 0.25, attack: 0.04, narrow: 2 });
  },
};

/** @type {Effect} */
const ALARM = {
  pulse: [20, 60, 20],
  rank: "vital",
  gap: 0.2,
  play(voice, { key }) {
    for (const at of [0, 0.15])
      voice.hold("horn", [key(12), key(18)], { level: 0.2, length: 0.07, release: 0.06, at });
    voice.noise(4200, { level: 0.4, length: 0.4, attack: 0.05, to: 6500, narrow: 2 });
  },
};

/** @type {Effect} */
const BLOW = {
  pulse: [90, 40, 120],
  rank: "vital",
  gap: 0.5,
  duck: 1.2,
  play(voice) {
    thud(voice, 0.7, 1.1);
    shards(voice, 6, 1700, 0.14);
  },
};

/** @type {(show: CascadeShow, change: CellChange) => Promise<void>} */
async function tick(show, { at, before, after, sprite }) {
  const { view } = show;
  if (!sprite) return;
  /** @type {(ms: number, size: number) => Promise<void>} */
  const throb = (ms, size) =>
    view.timeline.tween(ms, (progress) => {
      sprite.scale = progress === 1 || reducedMotion() ? 1 : 1 + size * Math.sin(progress * Math.PI);
    });
  if (after.count > before.count) {
    show.sound("birth", at);
    ring(view, at, "#8af5b9", 0.9, 400);
    floatText(view, at, `+${after.count - before.count}`, "#8af5b9");
    return throb(400, 0.15);
  }
  const short = after.count <= SHORT;
  show.sound(short ? ALARM : TICK, at);
  view.burst({ x: at.x + 0.34, y: at.y - 0.3 }, "#ffd84d", {
    count: 5,
    speed: 0.35,
    size: 0.06,
    shape: "star",
  });
  if (short) ring(view, at, DANGER, after.count ? 1.1 : -2, 420);
  if (after.count) return throb(TICK_MS, short ? 0.3 : 0.13);
  await throb(420, 0.42);
  show.sound(BLOW, at);
  explosion(view, at, DANGER, 3.4);
  show.shatter(at, "#3a3344", 14);
  await view.timeline.wait(650);
}

/** @type {ElementFile} */
export default {
  paint(ctx, { color, count }, look) {
    const short = count !== NO_COUNT && count <= SHORT;
    const charred = GEM_RAMPS[color].map((shade) => mix(shade, "#1a1016", 0.62));
    if (short && !look.contrast) halo(ctx, [0, 0], 68, DANGER, 1);
    placed(ctx, [-5, -1], 0.97, () => {
      if (short && !look.contrast) stroke(ctx, silhouette(color), "#fff3d6", 13);
      paintGem(ctx, color, look, count ? undefined : charred);
    });
    if (count) paintCord(ctx, short);
    placed(ctx, DIAL, 1, () => paintDial(ctx, count, look));
  },
  // A heartbeat, which quickens as the count drops.
  idle: (beat, { count }) =>
    count && count <= SHORT ? { rise: 0, swell: 1 + 0.1 * Math.sin(beat * (3.4 - count * 0.6)) ** 8 } : null,
  sound: TICK,
  change: tick,
  emblem: { count: NO_COUNT },
  loss: {
    title: t("A fuse ran out"),
    text: t("More moves lengthen every fuse."),
    picture: { color: "R", count: 0 },
  },
  brush: { group: "gems", order: 46, count: 9 },
  help: {
    order: 110,
    onCard: true,
    title: t("Fuse gem"),
    text: t("Counts down with every move. Clear it before it reaches 0, or the level is lost."),
    picture: { color: "R", count: 5 },
  },
};
