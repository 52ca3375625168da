/** Classic's look: a navy gradient, a soft frame, separate cells and gems that bob. */

/** @import { Theme } from "./painter.js" */

import { paintClassicGem } from "../art/classic-gem.js";

const CELL_GAP = 0.055;

/** @type {Theme} */
export const CLASSIC_THEME = {
  fillsCanvas: true,
  restless: true,
  maxCell: Infinity,
  paintPiece: (ctx, { color }, look) => paintClassicGem(ctx, color, look),
  idle: (_piece, beat) => ({ rise: Math.sin(beat) * 0.026, swell: 1 }),

  paintGround(ctx, { left, top, cell }, { width, height }, { contrast }) {
    const [x, y] = [ctx.canvas.width / 2, ctx.canvas.height / 2];
    const sky = ctx.createRadialGradient(x, y * 0.9, 0, x, y, Math.hypot(x, y));
    sky.addColorStop(0, contrast ? "#0b1021" : "#1c2757");
    sky.addColorStop(0.55, contrast ? "#0b1021" : "#111937");
    sky.addColorStop(1, "#0b1021");
    ctx.fillStyle = sky;
    ctx.fillRect(0, 0, 2 * x, 2 * y);

    const margin = cell * 0.18;
    ctx.save();
    ctx.beginPath();
    ctx.roundRect(
      left - margin,
      top - margin,
      width * cell + 2 * margin,
      height * cell + 2 * margin,
      cell * 0.4,
    );
    ctx.shadowColor = "rgba(0,0,8,0.6)";
    ctx.shadowBlur = cell * 0.9;
    ctx.shadowOffsetY = cell * 0.25;
    ctx.fillStyle = "rgba(10,15,38,0.8)";
    ctx.fill();
    ctx.restore();
    ctx.lineWidth = Math.max(1, cell * 0.018);
    ctx.strokeStyle = contrast ? "#b9c6ff" : "rgba(130,155,255,0.2)";
    ctx.stroke();

    const [gap, side] = [cell * CELL_GAP, Math.round(cell * (1 - 2 * CELL_GAP))];
    ctx.beginPath();
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const corner = [Math.round(left + column * cell + gap), Math.round(top + row * cell + gap)];
        ctx.roundRect(corner[0], corner[1], side, side, cell * 0.19);
      }
    }
    ctx.fillStyle = contrast ? "#05070f" : "rgba(48,68,140,0.3)";
    ctx.fill();
    ctx.strokeStyle = contrast ? "#6674ad" : "rgba(140,165,255,0.07)";
    ctx.stroke();
  },
};
