/** The game's art as canvases and images for the page. */

/** @import { Context, Look } from "../art/strokes.js" */
/** @import { CellSpec } from "../catalogue.js" */
/** @import { Goal } from "../types.js" */

import { bake } from "../board/sprites.js";
import { catalogue, lookUp } from "../catalogue.js";
import { DEVICES } from "../devices/index.js";
import { elementNamed, paintCell } from "../elements/index.js";
import { settings } from "../player.js";
import { t } from "../words/words.js";
import { element } from "./dom.js";

/**
 * @param {string} token The catalogue must have been loaded.
 * @param {number} [size] The largest that it is shown, in CSS pixels.
 */
export function tokenPicture(token, size) {
  return cellPicture(lookUp(token), size);
}

/**
 * This needs no catalogue, so it works before Python has loaded.
 * @param {CellSpec} spec
 * @param {number} [size] The largest that it is shown, in CSS pixels.
 */
export function cellPicture(spec, size) {
  return picture((ctx, look) => paintCell(ctx, spec, look), size);
}

/**
 * @param {string} name
 * @param {number} [size] The largest that it is shown, in CSS pixels.
 */
export function devicePicture(name, size) {
  return picture(DEVICES[name].paint, size);
}

/** @param {(ctx: Context, look: Look) => void} paint */
function picture(paint, size = 56) {
  const look = { marks: false, contrast: settings().contrast === true };
  const span = 1.12;
  const canvas = bake((size * devicePixelRatio) / span, (ctx) => paint(ctx, look), span);
  canvas.className = "picture";
  canvas.setAttribute("aria-hidden", "true");
  return canvas;
}

/**
 * @param {string} name A file in `art/items/`.
 * @param {string} [alt]
 */
export function itemPicture(name, alt = "") {
  return Object.assign(new Image(), {
    src: `art/items/${name}.svg`,
    alt,
    className: "picture",
    draggable: false,
  });
}

/** @param {Goal} goal */
export function goalPicture({ token, element }) {
  if (!token) return itemPicture("trophy");
  return cellPicture({ ...lookUp(token), ...(element && elementNamed(element).emblem) });
}

/**
 * @param {string} color
 * @param {number} [size]
 */
export function colorPicture(color, size) {
  return cellPicture({ ...lookUp(catalogue().blank), color }, size);
}

/** @param {number} stars */
export function starRow(stars) {
  const row = element("span", "stars");
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", t("{stars} of 3 stars", { stars }));
  row.append(...[1, 2, 3].map((star) => itemPicture(star <= stars ? "star" : "star-empty")));
  return row;
}

/** @param {number | "home"} theme */
export function backdrop(theme) {
  return Object.assign(new Image(), { src: `art/backdrops/${theme}.svg`, alt: "", className: "backdrop" });
}
