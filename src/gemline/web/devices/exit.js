/** An exit: a cell where pieces leave the board. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { Device } from "./device.js" */

import { INK } from "../art/colors.js";
import { glow, linear, outlined, placed, polygon } from "../art/strokes.js";
import { t } from "../words/words.js";

const ARROW = [
  [-28, -15],
  [0, -9],
  [28, -15],
  [0, 16],
];

/** A green arrow that points down. @type {(ctx: Context, look: Look) => void} */
function paintArrow(ctx, look) {
  const arrow = polygon(ARROW, 6);
  if (!look.contrast) glow(ctx, arrow, "#3dffb0", 15);
  outlined(
    ctx,
    arrow,
    look.contrast ? "#fff" : linear(ctx, [0, -15], [0, 13], ["#e6fff3", "#2fe89b"]),
    INK,
    3,
  );
}

/** @type {Device} */
export default {
  parts: ({ exits }) =>
    exits.map((cell) => ({
      cell,
      level: "under",
      key: "exit",
      paint: paintArrow,
      rise: -0.63,
      label: t("noun|exit"),
    })),
  paint: (ctx, look) => placed(ctx, [0, 2], 1.5, () => paintArrow(ctx, look)),
};
