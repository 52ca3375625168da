/** The level's keys as fields. What is typed goes to Python as it is. */

/** @import { Draft } from "./draft.js" */
/** @import { Easel } from "./easel.js" */

import { COLOR_NAMES } from "../board/tokens.js";
import { build, element } from "../ui/dom.js";
import { piecePicture } from "../ui/pictures.js";
import { resized } from "./brushes.js";

/** @type {(name: string, label: string, hint?: string) => string} */
const number = (name, label, hint = "") =>
  `<label>${label}<input name="${name}" inputmode="numeric" autocomplete="off" placeholder="${hint}"></label>`;

/** @type {(name: string, label: string, low: number, high: number) => string} */
const range = (name, label, low, high) =>
  `<label>${label}<select name="${name}">${Array.from({ length: high - low + 1 }, (_, i) => `<option>${low + i}</option>`).join("")}</select></label>`;

const MARKUP = `
<form class="pane fields" aria-label="Level">
  <label class="two">Name<input name="name" autocomplete="off" placeholder="Untitled"></label>
  <label>Rules<select name="rules"><option value="cascade">Cascade</option><option value="classic">Classic</option></select></label>
  ${range("width", "Columns", 3, 12)}${range("height", "Rows", 3, 12)}${range("colors", "Colours", 3, 6)}
  ${number("moves", "Moves", "30")}${number("score", "Score goal", "none")}${number("seed", "Seed", "any")}
  <fieldset><legend>Gems to collect</legend><div class="collect" data-part="collect"></div></fieldset>
  ${number("star2", "Second star", "score")}${number("star3", "Third star", "score")}
  <fieldset><legend>Scripted refills by column, such as RG*W</legend><div class="refill" data-part="refill"></div></fieldset>
</form>`;

export class Form {
  parts = build(MARKUP);
  /** @type {string[][]} */
  #uncropped = [];

  /**
   * @param {Draft} draft
   * @param {Easel} easel
   */
  constructor(draft, easel) {
    this.draft = draft;
    const { root, collect } = this.parts;
    for (const [color, name] of Object.entries(COLOR_NAMES)) {
      const field = build(
        `<label><input name="collect" inputmode="numeric" aria-label="Collect ${name}" data-color="${color}"></label>`,
      );
      field.root.prepend(piecePicture(color, 30));
      collect.append(field.root);
    }
    root.addEventListener("submit", (/** @type {Event} */ event) => event.preventDefault());
    root.addEventListener("change", (/** @type {Event} */ { target }) => {
      if (target instanceof HTMLSelectElement) this.#choose(target, easel);
    });
    root.addEventListener(
      "keydown",
      (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && this.commit(),
    );
    root.addEventListener("focusin", () => {
      this.#uncropped = easel.rows;
    });
    root.addEventListener("focusout", (/** @type {FocusEvent} */ { target, relatedTarget }) => {
      // The stars are one value in two fields.
      const stars = [root.elements.star2, root.elements.star3];
      if (!stars.includes(target) || !stars.includes(relatedTarget)) this.commit();
    });
  }

  /** Sends whatever has been typed and not yet sent. */
  commit() {
    const { star2, star3 } = this.parts.root.elements;
    const halfPair = !star2.value !== !star3.value;
    /** @type {Record<string, unknown>} */
    const changes = {};
    for (const field of this.#all("input")) {
      const { name, value, defaultValue } = field;
      if (value === defaultValue || (name.startsWith("star") && halfPair)) continue;
      field.defaultValue = value;
      const group = this.#all(`[name="${name}"]`);
      if (name.startsWith("star")) changes.stars = [star2.value, star3.value];
      else if (name === "refill") changes.refill = group.map((each) => each.value);
      else if (name === "collect")
        changes.collect = Object.fromEntries(group.map((each) => [each.dataset.color, each.value]));
      else changes[name] = value;
    }
    if (Object.keys(changes).length) this.draft.change(changes);
  }

  /**
   * @param {HTMLSelectElement} select
   * @param {Easel} easel
   */
  #choose({ name, value }, easel) {
    const { width, height } = this.parts.root.elements;
    if (name !== "width" && name !== "height") return this.draft.change({ [name]: value });
    // Arrowing through the sizes passes smaller ones, which must not cost the cells that they crop.
    const { rows } = easel;
    const whole = resized(this.#uncropped, +width.value, +height.value);
    easel.commit(whole.map((row, y) => row.map((token, x) => rows[y]?.[x] ?? token)));
  }

  refresh() {
    const { level } = this.draft;
    if (!level) return;
    const [height, width] = [level.board.length, level.board[0].length];
    const [star2, star3] = level.stars;
    const { refill, root } = this.parts;
    while (refill.children.length > width) refill.lastChild.remove();
    for (let column = refill.children.length; column < width; column++) {
      const letter = String.fromCharCode(97 + column);
      const field = build(`<input name="refill" autocomplete="off" aria-label="Refill of column ${letter}">`);
      refill.appendChild(element("label", "", letter)).append(field.root);
    }
    /** @type {(field: HTMLInputElement, value: unknown) => void} */
    const fill = (field, value) => {
      // What is typed and not yet sent is left alone.
      if (field.tagName !== "INPUT" || field.value === field.defaultValue) field.value = String(value || "");
      if (field.tagName === "INPUT") field.defaultValue = String(value || "");
    };
    for (const [key, value] of Object.entries({ ...level, width, height, star2, star3 })) {
      if (root.elements[key]?.tagName) fill(root.elements[key], value);
    }
    for (const field of this.#all("[name=collect]")) fill(field, level.collect[field.dataset.color ?? ""]);
    for (const [column, field] of this.#all("[name=refill]").entries()) fill(field, level.refill[column]);
  }

  /**
   * @param {string} selector
   * @returns {HTMLInputElement[]}
   */
  #all(selector) {
    return [...this.parts.root.querySelectorAll(selector)];
  }
}
