/** Every power-up: what it does, how many there are, and its quick slot. */

import { ITEMS } from "../play/items.js";
import { knownPlayer, setPlayer } from "../player.js";
import { ask } from "../transport.js";
import { build, element } from "../ui/dom.js";
import { itemPicture } from "../ui/pictures.js";
import { attempt, closeWith, dialog } from "./dialog.js";

const ROW = `
<li>
  <div class="held" data-part="held"><b class="badge" data-part="count"></b></div>
  <div><h3 data-part="title"></h3><p class="soft" data-part="text"></p></div>
  <div class="assign" role="group" data-part="slots"><small class="soft">Slot</small></div>
</li>`;

/** @param {(name: string) => void} [use] Given during a level. */
export function openInventory(use) {
  const player = knownPlayer();
  if (!player) return;
  const body =
    '<p class="soft">Power-ups cost no move. New stars open chests with more.</p><ul class="inventory" data-part="list"></ul>';
  const parts = dialog("Inventory", body, { kind: "wide" });
  /** @type {{name: string, slot: number, button: HTMLElement}[]} */
  const buttons = [];

  function reflect() {
    for (const { name, slot, button } of buttons)
      button.ariaPressed = String(knownPlayer()?.slots[slot] === name);
  }

  /**
   * An item that is in another slot already changes places with the one that it replaces.
   * @param {string} name
   * @param {number} slot
   */
  async function assign(name, slot) {
    const before = knownPlayer()?.slots ?? [];
    const slots = before.map((held, index) => (index === slot ? name : held === name ? before[slot] : held));
    setPlayer((await ask("profile.slots", { slots })).player);
    reflect();
  }

  for (const [name, { title, text }] of Object.entries(ITEMS)) {
    const row = build(ROW, { title, text, count: player.inventory[name] });
    row.held.prepend(itemPicture(name));
    row.slots.ariaLabel = title;
    for (const slot of player.slots.keys()) {
      const button = row.slots.appendChild(element("button", "round", slot + 1));
      button.ariaLabel = `${title} in slot ${slot + 1}`;
      button.addEventListener("click", () => attempt(parts, () => assign(name, slot)));
      buttons.push({ name, slot, button });
    }
    if (use) {
      parts[name] = row.slots.appendChild(element("button", "button small primary", "Use"));
      Object.assign(parts[name], { ariaLabel: `Use ${title}`, disabled: !player.inventory[name] });
      closeWith(parts, { [name]: () => use(name) });
    }
    parts.list.append(row.root);
  }
  reflect();
  parts.root.showModal();
}
