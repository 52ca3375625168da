/** The quick slots, and the prompt while a power-up is in hand. */

import { build, element, html } from "../ui/dom.js";
import { itemPicture } from "../ui/pictures.js";
import { ignoreRepeats } from "../ui/stray-input.js";
import { say } from "../ui/toast.js";
import { t } from "../words/words.js";
import { ITEMS } from "./items.js";

const PROMPT = html`
<div class="prompt" hidden>
  <span data-part="picture"></span>
  <p data-part="text"></p>
  <button type="button" class="button small primary" data-part="use">${t("Use")}</button>
  <button type="button" class="button small" data-part="cancel">${t("Cancel")}</button>
</div>`;

export class Tray {
  node = element("div", "slots");
  prompt = build(PROMPT);
  /** The power-up in hand, or "". */
  armed = "";
  /** @type {string[]} */
  slots = [];

  /** @param {{choose(name: string): void, use(): void, cancel(): void}} actions */
  constructor(actions) {
    this.actions = actions;
    this.node.setAttribute("role", "group");
    this.node.setAttribute("aria-label", t("Power-ups"));
    this.prompt.use.addEventListener("click", actions.use);
    this.prompt.cancel.addEventListener("click", actions.cancel);
  }

  /**
   * @param {string[]} slots
   * @param {Record<string, number>} [counts] Without them, all are free.
   */
  fill(slots, counts) {
    // Buttons are kept while the slots stay the same, so that the keyboard's focus is not lost.
    if (String(slots) !== String(this.slots))
      this.node.replaceChildren(...slots.map((name) => this.#button(name)));
    this.slots = slots;
    for (const [index, name] of slots.entries()) {
      const button = this.node.children[index];
      const item = ITEMS[name].title;
      button.ariaLabel = counts
        ? t("{item}, {count, number} left", { item, count: counts[name] })
        : t("{item}, free", { item });
      button.classList.toggle("spent", counts?.[name] === 0);
      /** @type {HTMLElement} */ (button.lastChild).textContent = String(counts?.[name] ?? "");
    }
    this.#press();
  }

  /** @param {string} name */
  arm(name) {
    const item = ITEMS[name];
    if (name !== this.armed) ignoreRepeats();
    this.armed = name;
    this.prompt.root.hidden = !item;
    this.#press();
    if (!item) return;
    this.prompt.picture.replaceChildren(itemPicture(name));
    this.prompt.text.textContent = item.prompt;
    this.prompt.use.hidden = Boolean(item.aim);
    say(this.prompt.text.textContent);
  }

  #press() {
    for (const [index, name] of this.slots.entries())
      this.node.children[index].ariaPressed = String(name === this.armed);
  }

  /** @param {string} name */
  #button(name) {
    const button = element("button", "round quick");
    button.title = t("{item}: {text}", { item: ITEMS[name].title, text: ITEMS[name].text });
    button.append(itemPicture(name), element("b", "badge"));
    button.addEventListener("click", () => this.actions.choose(name));
    return button;
  }
}
