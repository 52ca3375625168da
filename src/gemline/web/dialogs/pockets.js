/** A pocket for each power-up, with how many the player has. One of them can be chosen. */

import { ITEMS } from "../play/items.js";
import { build, html } from "../ui/dom.js";
import { itemPicture } from "../ui/pictures.js";
import { t, thousands } from "../words/words.js";

/**
 * @param {HTMLElement} root
 * @param {string} group The name that its radio buttons share.
 * @param {(name: string) => void} choose
 * @returns {(counts: Record<string, number>, chosen: string, isOffered?: (name: string) => boolean) => void} Shows them.
 */
export function pockets(root, group, choose) {
  const all = Object.entries(ITEMS).map(([name, { title, text }], index) => {
    const pocket = build(html`<label>
      <input type="radio" name="${group}" aria-description="${text}" data-part="radio">
      <span class="held" data-part="held"><b class="badge" data-part="count"></b></span>
      <span>${title}</span>
    </label>`);
    pocket.held.style.setProperty("--place", index);
    pocket.held.prepend(itemPicture(name));
    pocket.radio.addEventListener("change", () => choose(name));
    root.append(pocket.root);
    return { name, item: title, pocket };
  });

  return (counts, chosen, isOffered = () => true) => {
    for (const { name, item, pocket } of all) {
      const count = counts[name] ?? 0;
      pocket.count.textContent = thousands(count);
      pocket.held.classList.toggle("spent", !count);
      pocket.radio.ariaLabel = t("{item}, you have {count, number}", { item, count });
      pocket.radio.checked = name === chosen;
      pocket.radio.disabled = !isOffered(name);
    }
  };
}
