/** The registry's elements, and painting a cell from them. None of this needs Python. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { CellSpec } from "../catalogue.js" */
/** @import { Element } from "./element.js" */

import { GEM_COLORS } from "../art/colors.js";
import { placed } from "../art/strokes.js";
import { withDefaults } from "./element.js";
import * as files from "./registry.js";

// A piece leaves a margin, where the floor under it shows.
const PIECE_SIZE = 0.95;

export const ELEMENTS = Object.entries(files).map(([name, file]) => withDefaults(name, file));
export const [COVER] = ELEMENTS.filter(({ plane }) => plane === "cover");
export const [FLOOR] = ELEMENTS.filter(({ plane }) => plane === "floor");
export const BADGE_AT = FLOOR.badge?.at ?? [0, 0];
const BY_NAME = new Map(ELEMENTS.map((element) => [element.name, element]));

/**
 * @param {string} name
 * @returns {Element}
 */
export function elementNamed(name) {
  const element = BY_NAME.get(name);
  if (!element) throw new Error(`The element "${name}" is not in web/elements/registry.js.`);
  return element;
}

/** @param {CellSpec} piece The colour of its shards and rings. */
export function tintOf({ element, color = "" }) {
  return GEM_COLORS[color] ?? elementNamed(element).tint;
}

/**
 * Paints a piece with its cover.
 * @param {Context} ctx
 * @param {CellSpec} piece
 * @param {Look} look
 */
export function paintPiece(ctx, { element, color = "", count = 0, cover = 0 }, look) {
  const paintBare = () => elementNamed(element).paint(ctx, { color, count }, look, nothing);
  if (cover) COVER.paint(ctx, { color: "", count: cover }, look, paintBare);
  else placed(ctx, [0, 0], PIECE_SIZE, paintBare);
}

/** @type {(ctx: Context, depth: number, look: Look) => void} */
export function paintFloor(ctx, depth, look) {
  FLOOR.paint(ctx, { color: "", count: depth }, look, nothing);
}

/** Paints it around the origin. @type {(ctx: Context, depth: number, look: Look) => void} */
export function paintBadge(ctx, depth, look) {
  FLOOR.badge?.paint(ctx, { color: "", count: depth }, look);
}

/** Paints all that a cell holds, for a picture that is made once. @type {(ctx: Context, cell: CellSpec, look: Look) => void} */
export function paintCell(ctx, cell, look) {
  const { floor = 0 } = cell;
  if (floor) paintFloor(ctx, floor, look);
  paintPiece(ctx, cell, look);
  if (floor) placed(ctx, BADGE_AT, 1, () => paintBadge(ctx, floor, look));
}

function nothing() {}
