/** Cascade's look: a neon frame that follows the board's shape, and a floor under the pieces. */

/** @import { Scene } from "./scene.js" */
/** @import { Layout, Painter, Theme } from "./painter.js" */

import { BADGE_AT, elementNamed, paintBadge, paintFloor, paintPiece } from "../elements/index.js";
import { pointOf } from "./cells.js";
import { blankCanvas } from "./sprites.js";

// How much of a cell a badge's sprite spans.
const BADGE_SPAN = 0.6;
// A device's part that runs has this many sprites.
const PHASES = 6;

/** @type {Theme} */
export const CASCADE_THEME = {
  fillsCanvas: false,
  maxCell: 132,
  paintPiece,
  idle: (piece, beat) => elementNamed(piece.element).idle(beat, piece),

  paintGround(ctx, layout, scene, { contrast }) {
    const { left, top, cell } = layout;
    // Painted apart, so that the cells can be cut out of the frame and the backdrop shows through them.
    const frame = blankCanvas(ctx.canvas.width, ctx.canvas.height);
    const rim = frame.createLinearGradient(left, top, left + cell * scene.width, top + cell * scene.height);
    for (const [i, color] of ["#7fdcff", "#7d86ff", "#d081ff"].entries()) rim.addColorStop(i / 2, color);
    frame.fillStyle = contrast ? "#fff" : rim;
    frame.shadowColor = "rgba(100,130,255,0.75)";
    frame.shadowBlur = cell * 0.35;
    frame.fill(outline(layout, scene, 0.115));
    frame.shadowColor = "transparent";
    frame.globalCompositeOperation = "destination-out";
    frame.fill(outline(layout, scene, 0.075));
    ctx.fillStyle = contrast ? "#000" : "rgba(9,13,40,0.9)";
    ctx.fill(outline(layout, scene, 0.09));
    ctx.drawImage(frame.canvas, 0, 0);

    for (const name of scene.floor.keys()) {
      const { x, y } = pointOf(name);
      ctx.beginPath();
      ctx.roundRect(
        left + (x + 0.025) * cell,
        top + (y + 0.025) * cell,
        cell * 0.95,
        cell * 0.95,
        cell * 0.14,
      );
      ctx.fillStyle = contrast ? "#10142a" : `rgba(70,94,190,${(x + y) % 2 ? 0.17 : 0.28})`;
      ctx.fill();
    }
  },

  drawFloor(painter, scene) {
    const { sprites, look } = painter;
    drawDevices(painter, scene, "ground");
    for (const [cell, depth] of scene.floor) {
      if (!depth) continue;
      const tile = sprites.get(`floor ${depth}`, (ctx) => paintFloor(ctx, depth, look), 1, 1);
      painter.stamp(tile, pointOf(cell));
    }
    drawDevices(painter, scene, "under");
  },

  drawOver(painter, scene) {
    const { sprites, look } = painter;
    drawDevices(painter, scene, "over");
    for (const [cell, depth] of scene.floor) {
      if (!depth) continue;
      const { x, y } = pointOf(cell);
      const badge = sprites.get(`badge ${depth}`, (ctx) => paintBadge(ctx, depth, look), 1, BADGE_SPAN);
      painter.stamp(badge, { x: x + BADGE_AT[0] / 100, y: y + BADGE_AT[1] / 100 });
    }
  },
};

/**
 * @param {Painter} painter
 * @param {Scene} scene
 * @param {import("../devices/device.js").Part["level"]} wanted
 */
function drawDevices(painter, scene, wanted) {
  for (const { cell, level, key, paint, rise = 0, motion = "" } of scene.devices.parts) {
    // A draft's device may name a cell that the board lacks.
    if (level !== wanted || !scene.floor.has(cell)) continue;
    const { x, y } = pointOf(cell);
    const phase = Math.floor((scene.motions.get(motion) ?? 0) * PHASES) / PHASES;
    const sprite = painter.sprites.get(`${key} ${phase}`, (ctx) => paint(ctx, painter.look, phase));
    painter.stamp(sprite, { x, y: y - rise });
  }
}

/**
 * Every cell, grown on all sides and rounded.
 * @param {Layout} layout
 * @param {Scene} scene
 * @param {number} grow In cells.
 */
function outline({ left, top, cell }, scene, grow) {
  const path = new Path2D();
  const side = cell * (1 + 2 * grow);
  for (const { x, y } of [...scene.floor.keys()].map(pointOf)) {
    const corner = [left + (x - grow) * cell, top + (y - grow) * cell];
    // Only outer corners are round; elsewhere the neighbour's edge must run on straight.
    const open = (/** @type {number} */ dx, /** @type {number} */ dy) =>
      !scene.has(x + dx, y) && !scene.has(x, y + dy);
    const radii = [open(-1, -1), open(1, -1), open(1, 1), open(-1, 1)].map((round) =>
      round ? cell * (0.16 + grow) : 0,
    );
    path.roundRect(corner[0], corner[1], side, side, radii);
  }
  return path;
}
