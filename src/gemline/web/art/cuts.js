/** Cascade's gems: each silhouette is cut into facets, and each facet is lit by the way it faces. */

import { alpha, GEM_RAMPS, INK, tone } from "./colors.js";
import { SILHOUETTES, silhouette } from "./silhouettes.js";
import { fill, glow, halo, inside, linear, outlined, polygon, sparkle, stroke } from "./strokes.js";

/**
 * @typedef {import("./strokes.js").Context} Context
 * @typedef {import("./strokes.js").Point} Point
 * @typedef {{points: Point[], light: number}} Facet
 * @typedef {{facets: Facet[], table: Point[]}} Cut
 */

const DARK_HEART = ["#36024e", "#56046e", "#8408a0", "#c41edc", "#f04dff", "#ff8cff"];
/** The corners of the yellow crescent that are its tips. */
const HORNS = [0, 8];

/** @type {(from: Point, to: Point, share: number) => Point} */
const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

/** @type {(ring: Point[], i: number) => Point} */
const after = (ring, i) => ring[(i + 1) % ring.length];

/**
 * How squarely the slope below a clockwise edge faces the lamp at the upper left, from -1 to 1.
 * @type {(from: Point, to: Point) => number}
 */
export const facing = ([x, y], [toX, toY]) =>
  ((toX - x) * 0.83 - (toY - y) * 0.56) / Math.hypot(toX - x, toY - y);

/** A brilliant: triangles that point in and out by turns. @type {(rim: Point[], centre: Point, size: number) => Cut} */
function brilliant(rim, centre, size) {
  const table = rim.map((corner, i) => between(centre, between(corner, after(rim, i), 0.5), size));
  const facets = rim.flatMap((corner, i) => [
    { points: [corner, after(rim, i), table[i]], light: 0.39 + 0.33 * facing(corner, after(rim, i)) },
    {
      points: [table[i], after(table, i), after(rim, i)],
      light: 0.57 + 0.33 * facing(table[i], after(table, i)),
    },
  ]);
  return { facets, table };
}

/** A step cut: terraces that follow the rim. @type {(rim: Point[], centre: Point, sizes: number[]) => Cut} */
function stepped(rim, centre, sizes) {
  const rings = [1, ...sizes].map((size) => rim.map((corner) => between(centre, corner, size)));
  const facets = sizes.flatMap((_, step) =>
    rim.map((corner, i) => ({
      points: [rings[step][i], after(rings[step], i), after(rings[step + 1], i), rings[step + 1][i]],
      light: 0.42 + step * 0.13 + (0.38 - step * 0.08) * facing(corner, after(rim, i)),
    })),
  );
  return { facets, table: rings[sizes.length] };
}

/** @type {Record<string, (rim: Point[]) => Cut>} */
const CUTS = {
  R: (rim) => brilliant(rim, [0, -3], 0.62),
  Y: (rim) => {
    // A crescent has no centre to shrink towards, so each corner steps straight in from its two edges, but for the tips.
    const table = rim.map((corner, i) => {
      const [[x, y], [toX, toY]] = [rim[(i || rim.length) - 1], after(rim, i)];
      const depth = (HORNS.includes(i) ? 0 : 9) / Math.hypot(toX - x, toY - y);
      return [corner[0] - (toY - y) * depth, corner[1] + (toX - x) * depth];
    });
    const facets = rim.map((corner, i) => ({
      points: [corner, after(rim, i), after(table, i), table[i]],
      light: 0.56 + (i % 2) * 0.06 + 0.3 * facing(corner, after(rim, i)),
    }));
    return { facets, table };
  },
  G: (rim) => stepped(rim, [0, -1], [0.77, 0.54]),
  B: (rim) => brilliant(rim, [0, -1], 0.58),
  V: (rim) => {
    const [top, upperRight, right, base, left, upperLeft] = rim;
    const table = [top, right, left].map((corner) => between([0, 8], corner, 0.52));
    const sides = [upperRight, base, upperLeft].flatMap((middle, i) => {
      const [start, end] = [rim[i * 2], after(rim, i * 2 + 1)];
      const light = 0.5 + 0.3 * facing(start, end);
      return [
        { points: [start, middle, table[i]], light: light + 0.02 },
        { points: [table[i], middle, after(table, i)], light: light + 0.15 },
        { points: [middle, end, after(table, i)], light: light - 0.08 },
      ];
    });
    return { facets: sides, table };
  },
  M: (rim) => brilliant(rim, [0, -1], 0.62),
  "?": (rim) => stepped(rim, [0, 0], [0.72]),
};

/**
 * The flat top, through which the facets underneath show.
 * @param {Context} ctx
 * @param {Point[]} table
 * @param {string[]} ramp
 */
function paintTable(ctx, table, ramp) {
  const top = polygon(table);
  fill(ctx, top, linear(ctx, [-8, -20], [8, 22], [tone(ramp, 0.26), tone(ramp, 0.4), tone(ramp, 0.62)]));
  inside(ctx, top, () => {
    table.forEach((corner, i) => {
      const ray = polygon([corner, after(table, i), [0, 3]]);
      fill(ctx, ray, i % 2 ? alpha(ramp[4], 0.2) : alpha(ramp[1], 0.16));
    });
    halo(ctx, [4, 11], 17, ramp[4], 0.7);
    fill(
      ctx,
      "M-30-30H30V-16Q-4-12-30 12Z",
      linear(ctx, [-10, -22], [2, 0], [alpha(ramp[5], 0.62), alpha(ramp[5], 0.06)]),
    );
  });
  stroke(ctx, top, alpha(ramp[5], 0.7), 1);
}

/**
 * @param {Context} ctx
 * @param {string} letter one of RYGBVM, or "?"
 * @param {import("./strokes.js").Look} look
 * @param {string[]} [ramp] shades in place of the letter's own
 */
export function paintGem(ctx, letter, look, ramp = GEM_RAMPS[letter]) {
  const body = silhouette(letter);
  const { facets, table } = CUTS[letter](SILHOUETTES[letter].corners);

  if (look.contrast) {
    stroke(ctx, body, INK, 11);
    fill(ctx, body, tone(ramp, 0.48));
    fill(ctx, polygon(table), letter === "M" ? DARK_HEART[2] : tone(ramp, 0.66));
    stroke(ctx, body, "#fff", 4);
    return;
  }
  glow(ctx, body, alpha(ramp[2], 0.6), 13);
  outlined(ctx, body, ramp[2], tone([INK, ramp[0]], 0.3), 3.6);
  inside(ctx, body, () => {
    for (const { points, light } of facets) {
      const shades = [tone(ramp, light + 0.09), tone(ramp, light - 0.07)];
      fill(ctx, polygon(points), linear(ctx, points[0], points[2], shades));
    }
    for (const { points } of facets) stroke(ctx, polygon(points), alpha(ramp[4], 0.3), 0.6);
    // Light that enters a real gem at the top gathers on its far side.
    halo(ctx, [12, 30], 22, ramp[3], 0.6);
    // Inside a bomb or under ice a round outline tells little, so this gem alone has a dark heart.
    // The yellow one is the palest, which sets it apart in grey.
    paintTable(ctx, table, { M: DARK_HEART, Y: [...ramp.slice(1), "#ffffff"] }[letter] ?? ramp);
    stroke(ctx, body, linear(ctx, [-20, -36], [20, 36], [ramp[5], alpha(ramp[4], 0.5), ramp[3]]), 2.6);
  });
  const nearestLamp = table.reduce((best, point) => (point[0] + point[1] < best[0] + best[1] ? point : best));
  sparkle(ctx, nearestLamp, 10);
}
