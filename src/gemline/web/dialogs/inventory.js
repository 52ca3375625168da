/** The bag: a pocket for each power-up, what the chosen one does, and the strap that holds the quick slots. */

import { ITEMS } from "../play/items.js";
import { knownPlayer, watchPlayer } from "../player.js";
import { inOrder } from "../transport.js";
import { element, html } from "../ui/dom.js";
import { itemPicture } from "../ui/pictures.js";
import { say } from "../ui/toast.js";
import { t } from "../words/words.js";
import { attempt, closeWith, dialog } from "./dialog.js";
import { pockets } from "./pockets.js";
import { openTrade } from "./trade.js";

const BODY = html`
<fieldset class="pockets" aria-label="${t("Power-ups")}" data-part="pockets"></fieldset>
<div class="tag">
  <div><h3 data-part="name"></h3><p data-part="text"></p></div>
  <button type="button" class="button go" data-part="use">${t("Use")} <span class="unseen" data-part="used"></span></button>
</div>
<fieldset class="strap">
  <legend>${t("Put it in a quick slot")}</legend>
  <div data-part="slots"></div>
</fieldset>
<div class="counter">
  <p data-part="news">${t("Power-ups cost no move. The chests on the map hold more.")}</p>
  <button type="button" class="button small" data-part="trade">${t("Trade")}</button>
</div>`;

/** @param {(name: string) => void} [use] Given during a level. */
export function openInventory(use) {
  const player = knownPlayer();
  if (!player) return;
  const parts = dialog(t("Inventory"), BODY, { kind: "centred bag" });
  const names = Object.keys(ITEMS);
  let chosen = names.find((name) => player.inventory[name]) ?? names[0];

  const showPockets = pockets(parts.pockets, "pocket", (name) => {
    chosen = name;
    show();
  });
  const slotButtons = player.slots.map((_, slot) => {
    const button = parts.slots.appendChild(element("button", "round"));
    button.addEventListener("click", () => attempt(parts, () => assign(chosen, slot)));
    return button;
  });

  const show = () => {
    const { inventory, slots } = knownPlayer() ?? player;
    const { title: item, text } = ITEMS[chosen];
    showPockets(inventory, chosen);
    parts.name.textContent = item;
    parts.text.textContent = text;
    parts.used.textContent = item;
    parts.use.title = t("Use {item}", { item });
    parts.use.disabled = !inventory[chosen];
    for (const [index, button] of slotButtons.entries()) {
      const [held, slot] = [slots[index], index + 1];
      if (button.dataset.held !== held) button.replaceChildren(itemPicture(held));
      button.dataset.held = held;
      button.ariaLabel = t("{item} in slot {slot}", { item, slot });
      button.ariaPressed = String(held === chosen);
      button.title = t("Slot {slot} holds: {item}", { item: ITEMS[held].title, slot });
    }
  };

  parts.trade.addEventListener("click", () =>
    openTrade((news) => {
      Object.assign(parts.news, { className: "traded", textContent: news });
      say(news);
    }),
  );
  if (use) closeWith(parts, { use: () => use(chosen) });
  else parts.use.remove();
  watchPlayer(show, parts.signal);
  parts.pockets.querySelector(":checked").autofocus = true;
  parts.root.showModal();
}

/**
 * An item that is in another slot already changes places with the one that it replaces.
 * @param {string} name
 * @param {number} slot
 */
function assign(name, slot) {
  return inOrder((ask) => {
    const before = knownPlayer()?.slots ?? [];
    const slots = before.map((held, index) => (index === slot ? name : held === name ? before[slot] : held));
    return ask("profile.slots", { slots });
  });
}
