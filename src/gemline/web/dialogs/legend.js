/** What each element and device is, in a picture and a sentence, for Help and for the card before a level. */

import { DEVICES } from "../devices/index.js";
import { DEFAULT_ORDER } from "../elements/element.js";
import { ELEMENTS } from "../elements/index.js";
import { build, html } from "../ui/dom.js";
import { cellPicture, devicePicture } from "../ui/pictures.js";

export const LEGEND = [
  ...ELEMENTS.flatMap(({ name, help }) =>
    help ? { ...help, name, draw: () => cellPicture({ element: name, ...help.picture }) } : [],
  ),
  ...Object.entries(DEVICES).flatMap(([name, { help }]) =>
    help ? { ...help, name, draw: () => devicePicture(name) } : [],
  ),
].sort((one, other) => (one.order ?? DEFAULT_ORDER) - (other.order ?? DEFAULT_ORDER));

/**
 * @param {(typeof LEGEND)[number]} entry
 * @returns {HTMLElement}
 */
export function legendRow({ title, text, draw }) {
  const { root } = build(
    html`<li><p><b data-part="title">${title}</b> <span class="soft" data-part="text">${text}</span></p></li>`,
  );
  root.prepend(draw());
  return root;
}
