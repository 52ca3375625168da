/** The editor's brushes, made from the catalogue. What a brush leaves in a cell is looked up there too. */

/** @import { Element } from "../elements/element.js" */
/** @import { CatalogueElement, ElementForm } from "../types.js" */

import { catalogue, lookUp, tokenOf } from "../catalogue.js";
import { elementNamed } from "../elements/index.js";
import { t } from "../words/words.js";
import { term } from "./choices.js";

/**
 * @typedef {object} Brush
 * @property {string} kind The brushes of one kind share a swatch, and differ in colour and count.
 * @property {string} title What its kind is called.
 * @property {string} group
 * @property {string} color
 * @property {number} count
 * @property {boolean} [usual] Whether it has the count that its swatch starts with.
 * @property {string} label
 * @property {string} [hint]
 * @property {string} picture A token.
 * @property {string} [caption] Shown in place of the picture.
 * @property {boolean} [off] Whether it removes what the picture shows.
 * @property {(string | undefined)[]} keys What chooses it from the keyboard, in upper case.
 * @property {(token: string) => string} apply
 */

/** @returns {Brush[]} In the palette's order. */
export function makeBrushes() {
  const { elements, blank } = catalogue();
  const order = (/** @type {CatalogueElement} */ { name }) => elementNamed(name).brush.order;
  const eraser = {
    kind: "clear the cell",
    title: t("clear the cell"),
    group: "cells",
    color: "",
    count: 0,
    label: t("clear the cell"),
    hint: t("Takes a cell back to a plain random gem."),
    picture: blank,
    off: true,
    keys: ["DELETE", "BACKSPACE"],
    apply: () => blank,
  };
  return [...[...elements].sort((one, other) => order(one) - order(other)).flatMap(brushesOf), eraser];
}

/**
 * @param {CatalogueElement} listed
 * @returns {Brush[]}
 */
function brushesOf({ name, plane, forms }) {
  const element = elementNamed(name);
  const { group, count: usualCount, counts, labels, caption, removeKey } = element.brush;
  const shared = { kind: name, title: term(name), group, hint: element.help?.text };
  const brushes = forms
    .filter(({ count }) => counts?.includes(count) ?? true)
    .map((form) => ({
      ...shared,
      color: form.color,
      count: form.count,
      usual: form.count === usualCount,
      label: labels?.[form.count] ?? form.label,
      picture: form.sample,
      caption,
      keys: [form.text],
      apply: painting(element, form),
    }));
  if (plane === "piece") return brushes;
  const none = { color: "", count: 0 };
  const remover = {
    ...shared,
    ...none,
    label: labels?.[0] ?? t("no {element}", { element: term(name) }),
    picture: forms[0].sample,
    off: true,
    keys: [removeKey],
    apply: painting(element, none),
  };
  return [...brushes, remover];
}

/**
 * A brush changes its own plane, and keeps as much of the others as the catalogue has a token for.
 * @param {Element} element
 * @param {Pick<ElementForm, "color" | "count">} form
 * @returns {Brush["apply"]}
 */
function painting({ name, plane }, { color, count }) {
  const spec = plane === "piece" ? { element: name, color, count } : { [plane]: count };
  return (token) => tokenOf({ ...lookUp(token), ...spec });
}
