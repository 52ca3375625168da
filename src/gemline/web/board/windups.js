/** What is seen between a blast being set off and going off. */

/** @import { Blast } from "../types.js" */
/** @import { BoardView } from "./view.js" */

import { calm } from "../player.js";
import { ring } from "./effects.js";
import { pointOf } from "./tokens.js";

/** The power-ups that are seen to strike. @type {Record<string, HTMLImageElement>} */
const TOOLS = Object.fromEntries(
  ["hammer", "wand", "breaker"].map((name) => [
    name,
    Object.assign(new Image(), { src: `art/items/${name}.svg` }),
  ]),
);

/** @type {Record<string, string>} */
const MARKS = { bomb: "*", cross: "+" };

/**
 * @param {BoardView} view
 * @param {Blast} blast
 * @param {string[]} swapped The cells of the move.
 * @param {number} ms
 */
export function windUp(view, blast, swapped, ms) {
  if (blast.kind in TOOLS) swing(view, blast, ms);
  else if (blast.kind.includes("+")) whirl(view, blast, swapped, ms);
  else swell(view, blast, ms);
}

/**
 * @param {BoardView} view
 * @param {Blast} blast
 * @param {number} ms
 */
function swell({ scene, timeline }, { kind, cell, color }, ms) {
  const sprite = scene.held.get(cell);
  if (!sprite) return;
  // A plain gem that fires has been armed by a rainbow.
  if (kind in MARKS) sprite.piece = color + MARKS[kind];
  timeline.tween(ms, (t) => {
    sprite.scale = 1 + 0.35 * t ** 3;
  });
}

/**
 * Two specials circle each other, closing in.
 * @param {BoardView} view
 * @param {Blast} blast
 * @param {string[]} swapped
 * @param {number} ms
 */
async function whirl(view, blast, swapped, ms) {
  const { scene } = view;
  const [from, to] = swapped.map(pointOf);
  const pair = swapped.flatMap((cell) => scene.take(cell) ?? []);
  const facing = Math.atan2(from.y - to.y, from.x - to.x);
  for (const sprite of pair) scene.loose.add(sprite);
  ring(view, pointOf(blast.cell), "#c4b0ff", -2.4, ms);
  await view.timeline.tween(ms, (t) => {
    const pull = Math.min(1, t * 2.5);
    for (const [i, sprite] of pair.entries()) {
      const angle = facing + i * Math.PI + (calm() ? 0 : t * t * 11);
      const radius = 0.5 * (1 - t ** 4) + 0.2 * Math.sin(t * Math.PI);
      sprite.x = to.x + ((from.x - to.x) / 2) * (1 - pull) + Math.cos(angle) * radius;
      sprite.y = to.y + ((from.y - to.y) / 2) * (1 - pull) + Math.sin(angle) * radius;
      sprite.scale = 1 + 0.75 * t;
    }
  });
  for (const sprite of pair) scene.loose.delete(sprite);
}

/**
 * @param {BoardView} view
 * @param {Blast} blast
 * @param {number} ms
 */
function swing(view, { kind, cell }, ms) {
  if (!TOOLS[kind].naturalWidth) return;
  const tool = view.painter.sprites.get(kind, (ctx) => ctx.drawImage(TOOLS[kind], -70, -70, 140, 140), 1.3);
  const { x, y } = pointOf(cell);
  view.effect(ms + 140, (ctx, t) => {
    const stroke = Math.min(1, (t * (ms + 140)) / ms);
    const raised = calm() ? 0 : Math.sin(stroke ** 2.2 * Math.PI);
    ctx.globalAlpha = Math.min(1, t * 6, (1 - t) * 6);
    ctx.translate(x + 0.35 + raised * 0.35, y - 0.3 - raised * 0.5);
    ctx.rotate(kind === "breaker" ? 0 : raised * 0.8 - 0.9);
    ctx.drawImage(tool, -0.9, -0.9, 1.8, 1.8);
  });
}
