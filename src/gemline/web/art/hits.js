/** The hits that an obstacle has left, shown alike on all of them. */

/** @import { Context } from "./strokes.js" */

import { INK } from "./colors.js";
import { fill, stroke } from "./strokes.js";

const APART = 25;

/** A white diamond for each, on a dark plate around the origin. @type {(ctx: Context, hits: number) => void} */
export function paintHits(ctx, hits) {
  const reach = ((hits - 1) * APART) / 2;
  stroke(ctx, `M${-reach} 0H${reach + 0.1}`, INK, 28);
  for (let x = -reach; x <= reach; x += APART) fill(ctx, `M${x}-12l10 12-10 12-10-12Z`, "#fff");
}
