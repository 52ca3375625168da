/** The level's keys as fields. What is typed goes to Python as it is, and stays in its field if it is refused. */

/** @import { Fields } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { EditorBoard } from "./editor-board.js" */

import { build, html } from "../ui/dom.js";
import { t } from "../words/words.js";
import { buildForm, sectionNotes } from "./form-layout.js";
import { resized } from "./rows.js";
import { showIn } from "./select-fields.js";
import { SpawnList } from "./spawn-list.js";

// Every other field is sent as soon as it changes.
const TYPED = "input:not([type]), textarea";

/** The sections that are open, kept between visits to the editor. @type {Set<string>} */
const opened = new Set();

const keyOf = (/** @type {string} */ name) => name.split(".")[0];
const partOf = (/** @type {HTMLInputElement} */ { name }) => name.split(".")[1];
const byPart = (/** @type {HTMLInputElement[]} */ fields) =>
  Object.fromEntries(fields.map((field) => [partOf(field), field.value]));

export class Form {
  parts = buildForm();
  /** The board and the text from before a run of resizes. @type {{rows: string[][], text?: string} | null} */
  #uncropped = null;
  #resizing = 0;
  /** What was sent last for each key that is still in `draft.typed`. @type {Map<string, string>} */
  #sent = new Map();
  /** By key, with the level's value at the time. @type {Map<string, {message: string, value: string, retry: boolean}>} */
  #refused = new Map();

  /**
   * @param {Draft} draft
   * @param {EditorBoard} editorBoard
   * @param {() => void} onChange Called when `problems` has changed.
   */
  constructor(draft, editorBoard, onChange) {
    this.draft = draft;
    this.onChange = onChange;
    const { root, spawns } = this.parts;
    this.spawnList = new SpawnList(draft);
    spawns.append(this.spawnList.parts.root);
    for (const section of root.querySelectorAll("details")) {
      const name = section.lastElementChild.dataset.part;
      section.open = opened.has(name);
      section.addEventListener("toggle", () => (section.open ? opened.add(name) : opened.delete(name)));
    }
    /** @type {(type: string, listener: (event: any) => void) => void} */
    const on = (type, listener) => root.addEventListener(type, listener);
    on("submit", (event) => event.preventDefault());
    on("input", ({ target }) => {
      if (!target.matches(TYPED)) return;
      draft.update({ typed: { ...draft.typed, [target.name]: target.value } });
    });
    on("change", ({ target }) => target.matches(TYPED) || this.#choose(target.name, editorBoard));
    on("keydown", ({ key, target }) => {
      if (!target.matches(TYPED)) return;
      if (key === "Enter" && target instanceof HTMLInputElement) this.commit();
      if (key !== "Escape") return;
      this.#revert(keyOf(target.name));
      onChange();
    });
    on("focusout", ({ target, relatedTarget }) => {
      // The stars are one value in two fields.
      if (![target, relatedTarget].every((field) => field?.name?.startsWith("stars."))) this.commit();
    });
  }

  /** Why some of what the fields show is not in the level. */
  get problems() {
    const reasons = [...this.#refused.values()].map(({ message, retry }) =>
      retry ? t("What you typed in the fields waits until the text is mended.") : message,
    );
    return [...new Set(reasons)].map((reason) => t("Not in the level yet: {reason}", { reason }));
  }

  /** Sends whatever has been typed and not yet sent. */
  commit() {
    for (const key of new Set(Object.keys(this.draft.typed).map(keyOf))) {
      if (this.#fields(key).length && this.#sent.get(key) !== this.#typed(key)) this.#send(key);
    }
  }

  refresh() {
    const { level, typed, unreadable } = this.draft;
    const { refill, root } = this.parts;
    const [height, width] = [level?.board.length, level?.board[0].length ?? 0];
    if (!this.#resizing) this.#uncropped = null;
    this.spawnList.refresh();
    for (const [name, note] of Object.entries(level ? sectionNotes(level) : {}))
      this.parts[`${name}Note`].textContent = note;
    while (refill.children.length > width) refill.lastChild.remove();
    for (let column = refill.children.length; column < width; column++) {
      const letter = String.fromCharCode(97 + column);
      const label = t("Refill of column {letter}", { letter });
      const field = html`<input name="refill.${column}" autocomplete="off" aria-label="${label}">`;
      refill.append(build(html`<label translate="no">${letter}${field}</label>`).root);
    }
    for (const [key, { value, retry }] of this.#refused) {
      // The text has been given another value since, or has been mended and can take this one.
      if (value !== this.#inLevel(key) && this.#sent.get(key) === this.#typed(key)) this.#revert(key);
      else if (retry && !unreadable) this.#send(key);
    }
    /** @type {Record<string, any>} */
    const values = { ...level, width, height };
    for (const field of root.querySelectorAll("[name]")) {
      const [key, part] = field.name.split(".");
      const shown = this.draft.typed[field.name] ?? String((part ? values[key]?.[part] : values[key]) || "");
      if (field.type === "checkbox") field.checked = values[key]?.includes(part);
      else if (field instanceof HTMLSelectElement) showIn(field, shown);
      else if (field.value !== shown) field.value = shown;
      field.ariaInvalid = this.#refused.has(key) && (field.name in typed || key === "stars") ? "true" : null;
    }
  }

  /** @param {string} key */
  async #send(key) {
    const { draft } = this;
    const [fields, sent] = [this.#fields(key), this.#typed(key)];
    const values = fields.map((field) => field.value);
    this.#sent.set(key, sent);
    this.#refused.delete(key);
    const value = { stars: values, refill: values, collect: byPart(fields) }[key] ?? values[0];
    const message = await draft.change({ [key]: value }, true);
    if (this.#typed(key) !== sent) return;
    if (message) this.#refused.set(key, { message, value: this.#inLevel(key), retry: draft.unreadable });
    else this.#revert(key);
    this.onChange();
  }

  /** @param {string} key Its fields go back to showing the level. */
  #revert(key) {
    const others = Object.entries(this.draft.typed).filter(([name]) => keyOf(name) !== key);
    this.#sent.delete(key);
    this.#refused.delete(key);
    if (others.length < Object.keys(this.draft.typed).length)
      this.draft.update({ typed: Object.fromEntries(others) });
  }

  /**
   * @param {string} name Of a list or a box that has changed.
   * @param {EditorBoard} editorBoard
   */
  #choose(name, editorBoard) {
    const key = keyOf(name);
    const fields = this.#fields(key);
    if (key === "width" || key === "height") this.#resize(editorBoard);
    else if (key === name) this.draft.change({ [key]: fields[0].value });
    else if (key === "specials")
      this.draft.change({ specials: fields.filter((box) => box.checked).map(partOf) });
    else this.draft.change({ [key === "weights" ? "colors" : key]: byPart(fields) });
  }

  /**
   * Arrowing through the sizes passes smaller ones, which must not cost the cells and devices that they crop.
   * @param {EditorBoard} editorBoard
   */
  async #resize(editorBoard) {
    const { draft } = this;
    const { width, height } = this.parts.root.elements;
    const { rows } = editorBoard;
    this.#uncropped ??= { rows, text: draft.busy || draft.unreadable ? undefined : draft.text };
    const whole = resized(this.#uncropped.rows, +width.value, +height.value);
    const board = whole.map((row, y) => row.map((token, x) => rows[y]?.[x] ?? token));
    editorBoard.show(board);
    this.#resizing++;
    await draft.change({ board, uncropped: this.#uncropped.text });
    this.#resizing--;
  }

  /** @param {string} key */
  #typed(key) {
    return JSON.stringify(Object.entries(this.draft.typed).filter(([name]) => keyOf(name) === key));
  }

  /** @param {string} key */
  #inLevel(key) {
    return JSON.stringify(this.draft.level?.[/** @type {keyof Fields} */ (key)]);
  }

  /**
   * @param {string} key
   * @returns {HTMLInputElement[]}
   */
  #fields(key) {
    return [...this.parts.root.querySelectorAll("[name]")].filter(({ name }) => keyOf(name) === key);
  }
}
