/** The level being edited: its text, what Python makes of it, and the way back through every change. */

/** @import { Rows } from "../types.js" */

import { ask } from "../transport.js";
import { recall, remember } from "../ui/memory.js";

/** @typedef {{message: string, cells: string[]}} Remark */

/**
 * @typedef {object} Fields
 * @property {Rows} board
 * @property {string[]} exits
 * @property {string} name
 * @property {string} rules
 * @property {number} moves
 * @property {number} colors
 * @property {string} seed
 * @property {number[]} stars
 * @property {string[]} refill
 * @property {number} score
 * @property {Record<string, number>} collect
 */

/** @typedef {{text: string, level: Fields | null, errors: Remark[], warnings: Remark[]}} Reading */

/** @typedef {{format: number, text: string, sound: string, past: string[], file: string}} Kept */

const DRAFT_FORMAT = 1;
const MOST_UNDOS = 200;
const UNDOS_KEPT = 20;

export class Draft {
  text = "";
  /** The last text that could be read. The board shows it while the present one is half typed. */
  sound = "";
  /** @type {Fields | null} */
  level = null;
  /** @type {Remark[]} */
  errors = [];
  /** @type {Remark[]} */
  warnings = [];
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** What `gemline edit`'s file held when this draft began from it or was saved to it. */
  file = "";
  #queue = Promise.resolve();
  #key = "";
  #waiting = 0;
  #typing = false;

  /** @param {(problem: string) => void} onChange Called when all that was asked for is done. */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /**
   * Takes up where this tab left off; failing that, where any tab did; failing that, with a new level.
   * @param {string} name Each file of `gemline edit` has a draft of its own, so none is saved over another.
   */
  async restore(name) {
    this.#key = `draft${name}`;
    const kept = /** @type {Kept | null} */ (recall(this.#key, "sessionStorage") ?? recall(this.#key));
    const usable = kept?.format === DRAFT_FORMAT;
    this.#adopt(await (usable ? ask("editor.read", { text: kept.sound }) : ask("editor.new")));
    if (!usable) return;
    Object.assign(this, { past: kept.past, file: kept.file });
    if (kept.text !== this.text) await this.#read(kept.text);
    this.keep();
  }

  /** Resolves once every change so far has been made. */
  settled() {
    return this.#queue;
  }

  /** @param {string} text Typed by the designer: kept, whatever it holds. A run of typing is one step to undo. */
  type(text) {
    if (!this.#typing) this.#mark();
    this.#typing = true;
    this.text = text;
    this.keep();
    return this.#enqueue(async () => {
      if (this.text !== text) return;
      const reading = await ask("editor.read", { text });
      if (this.text === text) this.#adopt(reading);
    });
  }

  /** @param {Record<string, unknown>} changes By the names in `Fields`. */
  change(changes) {
    return this.replace(async () => {
      if (this.text !== this.sound)
        throw new Error(`Mend the text first, or undo. ${this.errors[0].message}`);
      return ask("editor.change", { text: this.text, changes });
    });
  }

  /** @param {() => Promise<Reading>} fetch If it is refused or cannot be read, the draft is left alone. */
  replace(fetch) {
    return this.#enqueue(async () => {
      const reading = await fetch();
      if (!reading.level) throw new Error(reading.errors[0].message);
      if (reading.text !== this.text) this.#mark();
      this.#typing = false;
      this.#adopt(reading);
    });
  }

  /** @param {string} text A whole level from elsewhere. */
  load(text) {
    return this.replace(() => ask("editor.read", { text }));
  }

  undo() {
    return this.#travel(this.past, this.future);
  }

  redo() {
    return this.#travel(this.future, this.past);
  }

  keep() {
    const { text, sound, file } = this;
    const kept = { format: DRAFT_FORMAT, text, sound, file, past: this.past.slice(-UNDOS_KEPT) };
    for (const shelf of /** @type {const} */ (["sessionStorage", "localStorage"])) {
      if (!remember(this.#key, kept, shelf)) remember(this.#key, { ...kept, past: [] }, shelf);
    }
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    return this.#enqueue(async () => {
      const text = from.pop();
      if (text === undefined) return;
      to.push(this.text);
      this.#typing = false;
      await this.#read(text);
    });
  }

  #mark() {
    this.past.push(this.text);
    this.past.splice(0, this.past.length - MOST_UNDOS);
    this.future.length = 0;
  }

  /** @param {string} text */
  async #read(text) {
    this.#adopt(await ask("editor.read", { text }));
  }

  /** @param {Reading} reading */
  #adopt({ text, level, errors, warnings }) {
    Object.assign(this, { text, errors, warnings }, level && { level, sound: text });
  }

  /** @param {() => Promise<void>} work Each change builds on the text that the one before it left. */
  #enqueue(work) {
    this.#waiting++;
    const finish = (/** @type {Error | void} */ error) => {
      this.keep();
      if (!--this.#waiting || error) this.onChange(error?.message ?? "");
    };
    this.#queue = this.#queue.then(work).then(finish, finish);
    return this.#queue;
  }
}
