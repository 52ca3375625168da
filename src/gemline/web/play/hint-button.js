/** The Hint button, which shows how many hints the try has left. */

import { build, element, iconButton } from "../ui/dom.js";
import { t } from "../words/words.js";

export class HintButton {
  /** @type {HTMLElement} */
  node = build(iconButton("hint", "hint", t("Hint"))).root;
  #badge = this.node.appendChild(element("b", "badge"));

  /** @param {number} [left] Without it, there is no limit. */
  show(left) {
    this.#badge.textContent = String(left ?? "");
    this.node.ariaLabel = left === undefined ? t("Hint") : t("Hint, {left, number} left", { left });
    this.node.classList.toggle("spent", left === 0);
  }
}
