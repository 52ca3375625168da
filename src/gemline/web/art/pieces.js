/** Paints any Cascade piece from its token. */

import { placed, stroke } from "./brush.js";
import { INK } from "./colors.js";
import { paintGem } from "./cuts.js";
import { paintDwarf } from "./dwarf.js";
import { paintIce, paintStone } from "./obstacles.js";
import { paintBomb, paintCross, paintRainbow } from "./specials.js";

/** @typedef {(ctx: import("./brush.js").Context, token: string, look: import("./brush.js").Look) => void} Painter */

/** By thickness of ice. Even a bare piece leaves a margin, where the layers under it show. */
const SIZES = [0.95, 0.98, 0.92];
const QUESTION_MARK = "M-10-10C-10-23 11-23 11-10C11-2 0-3 0 6M0 18v.1";

/** @type {Painter} */
function paintMystery(ctx, token, look) {
  paintGem(ctx, token, look);
  stroke(ctx, QUESTION_MARK, INK, 12);
  stroke(ctx, QUESTION_MARK, "#fff", 7);
}

/** @type {[RegExp, Painter][]} */
const PAINTERS = [
  [/^[RYGBVM]$/, paintGem],
  [/^[RYGBVM]\*$/, (ctx, token, look) => paintBomb(ctx, token[0], look)],
  [/^[RYGBVM]\+$/, (ctx, token, look) => paintCross(ctx, token[0], look)],
  [/^W$/, (ctx, _, look) => paintRainbow(ctx, look)],
  [/^D$/, (ctx, _, look) => paintDwarf(ctx, look)],
  [/^X{1,3}$/, (ctx, token, look) => placed(ctx, [0, 0], 0.95, () => paintStone(ctx, token.length, look))],
  [/^\?$/, paintMystery],
];

/**
 * The token comes without its layer digit. One that names no piece, such as "." or "_", paints nothing.
 * @type {Painter}
 */
export function paintPiece(ctx, token, look) {
  const piece = token.replace(/~{1,2}$/, "");
  const ice = token.length - piece.length;
  const paint = PAINTERS.find(([pattern]) => pattern.test(piece))?.[1];
  if (!paint) return;
  const paintWithin = () => placed(ctx, [0, ice > 1 ? 3 : 0], SIZES[ice], () => paint(ctx, piece, look));
  if (ice) paintIce(ctx, ice, look, paintWithin);
  else paintWithin();
}
