/** The board for keyboards, screen readers and tests: an ARIA grid laid exactly over the canvas's cells. */

/** @import { Scene } from "./scene.js" */

import { lookUp } from "../catalogue.js";
import { element } from "../ui/dom.js";
import { listed, t } from "../words/words.js";
import { cellAt, pointOf } from "./cells.js";

export class Grid {
  node = element("div", "grid");
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  cursor = "a1";
  #shape = "";

  constructor() {
    this.node.setAttribute("role", "grid");
    this.node.setAttribute("aria-label", t("Board"));
    this.node.addEventListener("focusin", (event) => this.#setCursor(this.cellOf(event) ?? this.cursor));
    this.busy = true;
  }

  /** Whether the keyboard is in use. If not, the focus ring is hidden, even when the page moves the focus. */
  get keyed() {
    return this.node.classList.contains("keyed");
  }

  set keyed(keyed) {
    this.node.classList.toggle("keyed", keyed);
  }

  /** @param {boolean} busy */
  set busy(busy) {
    this.node.setAttribute("aria-busy", String(busy));
  }

  /** @param {Event} event */
  cellOf(event) {
    return /** @type {HTMLElement} */ (event.target).dataset?.cell;
  }

  /** @param {Scene} scene */
  mirror(scene) {
    if (this.#shape !== `${scene.width} ${scene.height}`) this.#rebuild(scene);
    for (const [cell, node] of this.cells) {
      const token = scene.token(cell);
      const label = listed([cell, lookUp(token).label, ...(scene.devices.labels.get(cell) ?? [])]);
      if (node.dataset.piece !== token) node.dataset.piece = token;
      if (node.getAttribute("aria-label") !== label) node.setAttribute("aria-label", label);
    }
  }

  /** @param {string | null} selected */
  select(selected) {
    for (const [cell, node] of this.cells) {
      if (node.ariaSelected !== String(cell === selected))
        node.setAttribute("aria-selected", `${cell === selected}`);
    }
  }

  /**
   * @param {string} cell
   * @param {number} dx
   * @param {number} dy
   * @returns {string | undefined} The cell one step away, if the board has it.
   */
  step(cell, dx, dy) {
    const { x, y } = pointOf(cell);
    return this.cells.get(cellAt(x + dx, y + dy))?.dataset.cell;
  }

  /** @param {string} [cell] */
  focus(cell = this.cursor) {
    this.cells.get(cell)?.focus({ preventScroll: true });
  }

  /** @param {string} cell The one cell that Tab stops at. */
  #setCursor(cell) {
    this.cells.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = cell;
    this.cells.get(cell)?.setAttribute("tabindex", "0");
  }

  /** @param {Scene} scene */
  #rebuild({ width, height, floor }) {
    this.#shape = `${width} ${height}`;
    this.cells.clear();
    this.node.replaceChildren();
    for (let y = 0; y < height; y++) {
      const row = this.node.appendChild(element("div"));
      row.setAttribute("role", "row");
      for (let x = 0; x < width; x++) {
        const cell = row.appendChild(element("div"));
        cell.setAttribute("role", "gridcell");
        cell.tabIndex = -1;
        cell.dataset.cell = cellAt(x, y);
        this.cells.set(cellAt(x, y), cell);
      }
    }
    this.#setCursor(this.cells.has(this.cursor) ? this.cursor : "a1");
    if (!floor.has(this.cursor)) this.#setCursor([...floor.keys()][0] ?? "a1");
  }
}
