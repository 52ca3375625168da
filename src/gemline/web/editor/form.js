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
  ${number("moves", "Moves")}${number("score", "Score goal", "none")}${number("seed", "Seed", "any")}
  <fieldset><legend>Gems to collect</legend><div class="collect" data-part="collect"></div></fieldset>
  ${number("star2", "Second star", "score")}${number("star3", "Third star", "score")}
  <fieldset><legend>Scripted refills, first gem first</legend><div class="refill" data-part="refill"></div></fieldset>
</form>`;

export class Form {
  parts = build(MARKUP);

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
    root.addEventListener(
      "change",
      (/** @type {{target: HTMLInputElement}} */ { target: { name, value } }) => {
        const { width, height, star2, star3 } = root.elements;
        if (name === "width" || name === "height")
          return easel.commit(resized(easel.rows, +width.value, +height.value));
        if (name === "refill")
          return draft.change({ refill: this.#all("refill").map((field) => field.value) });
        if (name === "collect") {
          return draft.change({
            collect: Object.fromEntries(this.#all(name).map((field) => [field.dataset.color, field.value])),
          });
        }
        if (!name.startsWith("star")) return draft.change({ [name]: value });
        // One score alone is not yet a pair, and the other is about to be typed.
        if (!star2.value === !star3.value) draft.change({ stars: [star2.value, star3.value] });
      },
    );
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
      // Whoever has moved on to the next field is not to have it wiped by the answer about the last one.
      const typing =
        field === document.activeElement && field.tagName === "INPUT" && field.value !== field.defaultValue;
      if (!typing) field.value = String(value || "");
      if (field.tagName === "INPUT") field.defaultValue = String(value || "");
    };
    const { name, rules, moves, colors, score, seed } = level;
    for (const [key, value] of Object.entries({
      name,
      rules,
      moves,
      colors,
      score,
      seed,
      width,
      height,
      star2,
      star3,
    })) {
      fill(root.elements[key], value);
    }
    for (const field of this.#all("collect")) fill(field, level.collect[field.dataset.color ?? ""]);
    for (const [column, field] of this.#all("refill").entries()) fill(field, level.refill[column]);
  }

  /**
   * @param {string} name
   * @returns {HTMLInputElement[]}
   */
  #all(name) {
    return [...this.parts.root.querySelectorAll(`[name="${name}"]`)];
  }
}
