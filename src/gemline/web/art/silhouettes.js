/** The outline that stands for each colour: the shape of its Cascade gem, and of its mark in Classic. */

import { polar, polygon } from "./strokes.js";

/** @typedef {import("./strokes.js").Point} Point */

/**
 * A symmetrical outline, clockwise, from the coordinates of its right half: x, y, x, y, ...
 * @param {number[]} half
 * @returns {Point[]}
 */
function mirrored(...half) {
  const right = half.flatMap((x, i) => (i % 2 ? [] : [[x, half[i + 1]]]));
  const left = right.filter(([x]) => x > 0).map(([x, y]) => [-x, y]);
  return [...right, ...left.reverse()];
}

/** A crescent, clockwise: its back from the lower horn to the upper, and then its hollow. */
const MOON = [
  ...Array.from({ length: 9 }, (_, i) => polar(0.245 + i * 0.095, 44)),
  ...[0.805, 0.685, 0.565, 0.445].map((turns) => polar(turns, 30)).map(([x, y]) => [x + 23, y - 23]),
].map(([x, y]) => [x + 2, y - 1]);

/** @type {Record<string, {corners: Point[], rounding: number}>} */
export const SILHOUETTES = {
  R: { corners: mirrored(0, -23, 13, -37, 31, -36, 43, -20, 39, 4, 21, 25, 0, 42), rounding: 7 },
  Y: { corners: MOON, rounding: 6 },
  G: { corners: mirrored(23, -41, 32, -32, 32, 32, 23, 41), rounding: 3 },
  B: { corners: mirrored(0, -47, 21, -25, 39, 0, 21, 25, 0, 47), rounding: 5 },
  V: { corners: mirrored(0, -44, 26, -6, 46, 34, 0, 38), rounding: 9 },
  M: { corners: Array.from({ length: 10 }, (_, i) => polar(i / 10, 41)), rounding: 13 },
  "?": { corners: Array.from({ length: 6 }, (_, i) => polar((i + 0.5) / 6, 42)), rounding: 6 },
};

/** @param {string} letter */
export function silhouette(letter) {
  const { corners, rounding } = SILHOUETTES[letter];
  return polygon(corners, rounding);
}
