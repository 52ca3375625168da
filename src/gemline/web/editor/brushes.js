/** What painting does to a grid of tokens. Whether the result can be played is Python's to say. */

/** @import { Rows } from "../types.js" */
/** @import { Point } from "../board/tokens.js" */

import { describe, iceOf, splitToken } from "../board/tokens.js";

/** @typedef {{label: string, picture: string, off?: boolean, apply: (token: string) => string}} Brush */

const COLORS = [..."RYGBVM"];
const takesIce = (/** @type {string} */ piece) => /^[RYGBVM?]/.test(piece);

/**
 * A piece goes under the ice and onto the layers that the cell has.
 * @param {string} piece
 * @returns {Brush}
 */
function pieceBrush(piece) {
  return {
    label: describe(piece),
    picture: piece,
    apply: (token) =>
      piece === "_"
        ? piece
        : piece + "~".repeat(takesIce(piece) ? iceOf(token) : 0) + (splitToken(token).layers || ""),
  };
}

/**
 * @param {number} ice
 * @returns {Brush}
 */
function iceBrush(ice) {
  return {
    label: ["no ice", "thin ice", "thick ice"][ice],
    picture: `?${"~".repeat(ice || 1)}`,
    off: !ice,
    apply: (token) => (takesIce(token) ? token.replace(/~*(\d?)$/, `${"~".repeat(ice)}$1`) : token),
  };
}

/**
 * @param {number} layers
 * @returns {Brush}
 */
function layerBrush(layers) {
  return {
    label: ["no layers", "1 layer", "2 layers", "3 layers"][layers],
    picture: `.${layers || 1}`,
    off: !layers,
    apply: (token) => (token === "_" ? token : splitToken(token).piece + (layers || "")),
  };
}

/** @type {Brush[]} */
export const BRUSHES = [
  ...[...COLORS, "?"].map(pieceBrush),
  ...[...COLORS.map((color) => `${color}*`), "W"].map(pieceBrush),
  ...[...COLORS.map((color) => `${color}+`), "D"].map(pieceBrush),
  ...[1, 2, 3, 0].map(layerBrush),
  ...[1, 2, 0].map(iceBrush),
  ...["X", "XX", "XXX", "_", "."].map(pieceBrush),
  { label: "clear the cell", picture: "?", off: true, apply: () => "?" },
];

/**
 * @param {Rows} rows
 * @param {Point} at
 * @returns {Point[]} The cells joined to this one that hold the same token.
 */
export function patchAround(rows, at) {
  const found = new Map([[`${at.x} ${at.y}`, at]]);
  for (const { x, y } of found.values()) {
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      if (rows[next.y]?.[next.x] === rows[at.y][at.x]) found.set(`${next.x} ${next.y}`, next);
    }
  }
  return [...found.values()];
}

/**
 * @param {Rows} rows
 * @param {Point[]} points
 * @param {{x: boolean, y: boolean}} mirrors
 */
export function mirrored(rows, points, mirrors) {
  const across = mirrors.x ? points.flatMap((at) => [at, { ...at, x: rows[0].length - 1 - at.x }]) : points;
  return mirrors.y ? across.flatMap((at) => [at, { ...at, y: rows.length - 1 - at.y }]) : across;
}

/**
 * @param {Rows} rows
 * @param {number} width
 * @param {number} height
 */
export function resized(rows, width, height) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? "?"),
  );
}

/**
 * @param {Rows} rows
 * @param {Rows} block
 * @param {Point} at Where its top left cell goes. The board grows to hold it.
 */
export function pasted(rows, block, at) {
  const grown = resized(
    rows,
    Math.max(rows[0].length, at.x + block[0].length),
    Math.max(rows.length, at.y + block.length),
  );
  return grown.map((row, y) => row.map((token, x) => block[y - at.y]?.[x - at.x] ?? token));
}

/** @param {string} key A piece's letter, a number of layers, "~" for ice, or Delete. */
export function brushFor(key) {
  const typed = key.toUpperCase();
  const label = { DELETE: "clear the cell", BACKSPACE: "clear the cell", "~": "thin ice", 0: "no layers" }[
    typed
  ];
  return BRUSHES.find((brush) =>
    label ? brush.label === label : [typed, `.${typed}`].includes(brush.picture),
  );
}
