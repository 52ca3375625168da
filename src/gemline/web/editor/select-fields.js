/** Fields that take a value without typing. */

import { lookUp } from "../catalogue.js";
import { elementNamed } from "../elements/index.js";
import { build, html } from "../ui/dom.js";
import { cellPicture } from "../ui/pictures.js";

/**
 * @param {number} low
 * @param {number} high
 */
export function numbers(low, high) {
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}

export const AMOUNTS = [...numbers(1, 20), 25, 30, 35, 40, 50, 60, 80, 100];

/**
 * @template {string | number} Value
 * @param {Value[]} values
 * @param {string} [none] What to call an option for no value, if there is to be one.
 * @param {(value: Value) => string} [label]
 */
export function options(values, none, label = String) {
  return [
    ...(none ? [new Option(none, "")] : []),
    ...values.map((value) => new Option(label(value), String(value))),
  ];
}

/**
 * The text may hold a number that the list lacks, which then joins it.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
export function showIn(select, value) {
  if (select.value === value) return;
  const listed = [...select.options];
  if (value && !listed.some((option) => option.value === value))
    select.add(
      new Option(value),
      listed.find((option) => +option.value > +value),
    );
  select.value = value;
}

/**
 * @param {string} token It is pictured as a goal about it would be.
 * @param {string} label
 * @param {import("../ui/dom.js").Markup} markup Of its one field.
 * @param {string} [caption]
 */
export function pictured(token, label, markup, caption = "") {
  const { root } = build(html`<label class="pictured"><small data-part="caption"></small>${markup}</label>`, {
    caption,
  });
  const field = root.lastChild;
  root.title = field.ariaLabel = label;
  const cell = lookUp(token);
  root.prepend(cellPicture({ ...cell, ...elementNamed(cell.element).emblem }, 30));
  return { root, field };
}
