/** A row of the palette, of which one option is chosen. */

import { build, element, html } from "../ui/dom.js";
import { tokenPicture } from "../ui/pictures.js";

/**
 * @typedef {object} Option
 * @property {string} value
 * @property {string} label
 * @property {string} [picture] A token.
 * @property {() => HTMLElement} [art] A picture of something that has no token.
 * @property {string} [caption] Shown in place of a picture.
 * @property {boolean} [off] Whether the picture is struck out.
 */

const SWATCH = html`<label class="swatch"><input type="radio" data-part="radio"><span></span></label>`;
let made = 0;

export class RadioRow {
  /** @type {HTMLElement} */
  root = build(html`<div role="radiogroup"></div>`).root;
  /** What each swatch shows, so that a picture is made only when it changes. @type {string[]} */
  #faces = [];

  /**
   * @param {string} label
   * @param {string} className
   * @param {(value: string) => void} choose
   */
  constructor(label, className, choose) {
    this.name = `radio-row-${++made}`;
    Object.assign(this.root, { ariaLabel: label, className });
    this.root.addEventListener("change", ({ target }) =>
      choose(/** @type {HTMLInputElement} */ (target).value),
    );
  }

  /**
   * The swatches are reused, so the one with the focus keeps it.
   * @param {Option[]} options With none, the row is hidden.
   * @param {string} [chosen]
   */
  show(options, chosen) {
    const { root } = this;
    root.hidden = !options.length;
    while (root.children.length > options.length) root.lastChild?.remove();
    while (root.children.length < options.length) root.append(build(SWATCH).root);
    for (const [index, { value, label, picture, art, caption, off }] of options.entries()) {
      const swatch = /** @type {HTMLElement} */ (root.children[index]);
      const [radio, face] = swatch.children;
      Object.assign(radio, { name: this.name, value, ariaLabel: label, checked: value === chosen });
      swatch.title = label;
      swatch.classList.toggle("off", Boolean(off));
      if (this.#faces[index] === `${value} ${picture}`) continue;
      face.replaceWith(
        art?.() ?? (picture && !caption ? tokenPicture(picture, 48) : element("small", "", caption)),
      );
    }
    this.#faces = options.map(({ value, picture }) => `${value} ${picture}`);
  }
}
