/** How each device is drawn: the cells that a stroke collects, and how they look before Python has them. */

/** @import { Layout } from "../types.js" */

import { cellAt, pointOf } from "../board/cells.js";
import { t } from "../words/words.js";

/**
 * A device, what a stroke does to it, and the piece that a new spawn brings.
 * @typedef {{device: string, action: string, piece: string}} Tool
 */

/**
 * @typedef {object} DeviceTool
 * @property {string} title
 * @property {Record<string, string>} hints By action.
 * @property {(path: string[], cell: string) => string[]} extend The path, once the pointer is over a cell.
 * @property {(layout: Layout, path: string[]) => Partial<Layout>} [preview]
 * @property {string} [prompt] For a device with two ends, what is asked for once it has the first.
 * @property {boolean} [flips] Whether it is mirrored top to bottom. What depends on the fall is not.
 * @property {boolean} [takesPiece]
 */

/** @type {Record<string, DeviceTool>} */
export const DEVICE_TOOLS = {
  portal: {
    title: t("device|portal"),
    hints: {
      draw: t("Drag from where pieces go in to where they come out, or tap one and then the other."),
      reverse: t("Tap either end of a portal to swap its ends."),
      remove: t("Tap either end of a portal to remove it."),
    },
    prompt: t("Now choose where the pieces come out."),
    extend: ([first], cell) => (cell === first ? [first] : [first, cell]),
    preview: ({ portals }, path) => ({ portals: path.length > 1 ? [...portals, path] : portals }),
  },
  belt: {
    title: t("device|belt"),
    hints: {
      draw: t(
        "Drag along the belt, or tap its first cell and then its last. Start on a belt's end to lengthen it.",
      ),
      reverse: t("Tap a belt to turn it round."),
      remove: t("Tap a belt to remove it."),
    },
    prompt: t("Now choose the belt's last cell."),
    flips: true,
    extend: trail,
    preview: ({ belts }, path) => ({ belts: path.length > 1 ? [...belts, path] : belts }),
  },
  exit: {
    title: t("device|exit"),
    hints: {
      draw: t("Tap where dwarfs leave. With no exit drawn, they leave at the foot of each column."),
      remove: t("Tap an exit to remove it."),
    },
    extend: sweep,
    preview: ({ exits }, path) => ({ exits: [...exits, ...path] }),
  },
  spawn: {
    title: t("device|spawn"),
    hints: {
      draw: t("Tap its columns. Set how often under Spawns."),
      remove: t("Tap a column to take its spawns away."),
    },
    takesPiece: true,
    extend: sweep,
  },
};

/** @type {DeviceTool["extend"]} Every cell that the pointer has been over. */
export function sweep(path, cell) {
  return [...path, ...route(path[path.length - 1], cell)];
}

/** @type {DeviceTool["extend"]} A path that never crosses itself, and shortens when it is retraced. */
function trail(path, cell) {
  const cells = [...path];
  for (const next of route(path[path.length - 1], cell)) {
    if (next === cells.at(-2)) cells.pop();
    else if (cells.includes(next)) break;
    else cells.push(next);
  }
  return cells;
}

/**
 * The cells after `from` on the way to `to`: along the row, and then along the column.
 * @param {string} from
 * @param {string} to
 */
function route(from, to) {
  const [at, end] = [pointOf(from), pointOf(to)];
  const cells = [];
  while (at.x !== end.x || at.y !== end.y) {
    if (at.x === end.x) at.y += Math.sign(end.y - at.y);
    else at.x += Math.sign(end.x - at.x);
    cells.push(cellAt(at.x, at.y));
  }
  return cells;
}
