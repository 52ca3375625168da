/** The game's art as elements of the page. */

/** @import { Goal } from "../types.js" */

import { paintPiece } from "../art/pieces.js";
import { paintLayer } from "../art/tiles.js";
import { bake } from "../board/sprites.js";
import { splitToken } from "../board/tokens.js";
import { settings } from "../player.js";
import { element } from "./dom.js";

/**
 * @param {string} token A cell's token; ".2" is two bare layers.
 * @param {number} [size] The largest that it is shown, in CSS pixels.
 */
export function piecePicture(token, size = 56) {
  const { piece, layers } = splitToken(token);
  const look = { marks: false, contrast: settings().contrast === true };
  const span = 1.12;
  const paint = (/** @type {CanvasRenderingContext2D} */ ctx) => {
    if (layers) paintLayer(ctx, layers, 0, look);
    paintPiece(ctx, piece, look);
  };
  const canvas = bake((size * devicePixelRatio) / span, paint, span);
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
export function goalPicture({ kind, color }) {
  if (kind === "score") return itemPicture("trophy");
  return piecePicture({ layers: ".1", dwarfs: "D" }[kind] ?? color);
}

/** @param {number} stars */
export function starRow(stars) {
  const row = element("span", "stars");
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", `${stars} of 3 stars`);
  row.append(...[1, 2, 3].map((star) => itemPicture(star <= stars ? "star" : "star-empty")));
  return row;
}

/** @param {number | "home"} chapter */
export function backdrop(chapter) {
  return Object.assign(new Image(), { src: `art/backdrops/${chapter}.svg`, alt: "", className: "backdrop" });
}
