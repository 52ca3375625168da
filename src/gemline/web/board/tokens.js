/** Reading cells' names and tokens, in order to draw and to speak them. */

/** @typedef {{x: number, y: number}} Point A column and a row; whole numbers are cells' centres. */

/** @type {Record<string, string>} */
export const COLOR_NAMES = { R: "red", Y: "yellow", G: "green", B: "blue", V: "violet", M: "magenta" };

/** @type {Record<string, string>} */
const NAMES = {
  W: "rainbow",
  D: "dwarf",
  X: "stone, 1 hit",
  XX: "stone, 2 hits",
  XXX: "stone, 3 hits",
  _: "hole",
  ".": "empty",
};

/**
 * @param {string} cell
 * @returns {Point}
 */
export function pointOf(cell) {
  return { x: cell.charCodeAt(0) - 97, y: Number(cell.slice(1)) - 1 };
}

/**
 * @param {number} x
 * @param {number} y
 */
export function cellAt(x, y) {
  return String.fromCharCode(97 + x) + (y + 1);
}

/**
 * @param {string} from
 * @param {string} to
 */
export function distance(from, to) {
  const [a, b] = [pointOf(from), pointOf(to)];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** @param {string} token */
export function splitToken(token) {
  const layers = Number(token.at(-1)) || 0;
  return { piece: layers ? token.slice(0, -1) : token, layers };
}

/** @param {string} token */
export function iceOf(token) {
  return token.split("~").length - 1;
}

/** @param {string} piece */
export function isSpecial(piece) {
  return /^W|[*+]$/.test(piece);
}

/**
 * @param {string} token
 * @returns {string} Such as "red bomb, frozen, 2 layers".
 */
export function describe(token) {
  const { piece, layers } = splitToken(token);
  const kind = { "*": "bomb", "+": "cross" }[piece[1]] ?? "gem";
  return [
    NAMES[piece] ?? `${COLOR_NAMES[piece[0]] ?? "random"} ${kind}`,
    ["", "frozen", "frozen twice"][iceOf(piece)],
    ["", "1 layer", "2 layers", "3 layers"][layers],
  ]
    .filter(Boolean)
    .join(", ");
}
