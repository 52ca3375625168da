/** How to play, and the keys, each of which can be bound anew here. */

import { settings, signIn, watchPlayer } from "../player.js";
import { ask } from "../transport.js";
import { element, html } from "../ui/dom.js";
import { OWN_GAME } from "../ui/memory.js";
import { t } from "../words/words.js";
import { attempt, dialog } from "./dialog.js";
import { LEGEND, legendRow } from "./legend.js";

/** @type {Record<string, string>} */
const ACTIONS = {
  up: t("key|Up"),
  left: t("key|Left"),
  down: t("key|Down"),
  right: t("key|Right"),
  select: t("key|Select"),
  hint: t("Hint"),
  goals: t("Read the goals"),
  // A game of its own has no power-ups.
  ...(!OWN_GAME && {
    inventory: t("Inventory"),
    slot1: t("Slot {slot}", { slot: 1 }),
    slot2: t("Slot {slot}", { slot: 2 }),
    slot3: t("Slot {slot}", { slot: 3 }),
    slot4: t("Slot {slot}", { slot: 4 }),
  }),
  help: t("This help"),
};
const IN_EVERY_MODE = ["up", "left", "down", "right", "select"];

const BODY = html`
<section>
  <h3 class="gemline-only">${t("Cascade")}</h3>
  <p>${t("Meet the goals before the moves run out. Tap two neighbours, or drag a gem. Swap a special with anything to fire it, or two together for more.")}</p>
  <ul class="legend" data-part="pieces"></ul>
</section>
<section class="gemline-only">
  <h3>${t("Daily, Zen and Rush")}</h3>
  <p>${t("These have Cascade’s rules and no power-ups. The daily is the same for everyone, and your first try counts. Zen has no limit and no goal. In Rush you score all you can in 90 seconds.")}</p>
</section>
<section class="gemline-only">
  <h3>${t("Classic")}</h3>
  <p>${t("Tap a gem and then a neighbour, to swap them and line up three of a colour. Score all you can in 30 moves.")}</p>
</section>
<section>
  <h3>${OWN_GAME ? t("Keys") : t("Keys in every mode")}</h3>
  <p class="soft">${t("The arrows move, Enter or Space selects, and Escape cancels. To change one of the keys below, choose it and press the new key.")}</p>
  <ul class="keys" data-part="keys"></ul>
</section>
<section>
  <h3 class="gemline-only">${t("Keys in Cascade only")}</h3>
  <p class="soft">${t("Shift with a direction swaps at once.")}</p>
  <ul class="keys" data-part="cascadeKeys"></ul>
</section>
<button type="button" class="button small" data-part="defaults">${t("Restore the usual keys")}</button>
<p class="key-news" role="status" data-part="news"></p>`;

const keyOf = (/** @type {string} */ action) => (settings().keys?.[action] ?? "").toUpperCase();

export function openHelp() {
  const parts = dialog(t("How to play"), BODY, { kind: "wide help" });
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();
  let listening = "";

  function reflect() {
    for (const [action, label] of Object.entries(ACTIONS)) {
      const key = action === listening ? t("Press a key") : keyOf(action);
      Object.assign(buttons.get(action) ?? {}, {
        textContent: key,
        translate: action === listening,
        ariaLabel: t("{action}: {key}", { action: label, key }),
      });
    }
  }

  /**
   * @param {Record<string, string> | null} keys
   * @param {(moved: string[]) => string} describe Given the actions whose key is no longer the same.
   */
  function change(keys, describe) {
    parts.news.textContent = "";
    attempt(parts, async () => {
      const before = (await signIn()).settings.keys;
      await ask("profile.settings", { changes: { keys } });
      const moved = Object.keys(ACTIONS).filter((action) => settings().keys?.[action] !== before[action]);
      parts.news.textContent = describe(moved);
    });
  }

  /**
   * @param {string} action
   * @param {string} key If another action has it, the two exchange keys.
   */
  function bind(action, key) {
    change({ [action]: key }, (moved) => {
      const other = moved.find((each) => each !== action);
      const bound = { action: ACTIONS[action], key: keyOf(action) };
      if (!other) return t("“{action}” is now {key}.", bound);
      return t("“{action}” is now {key}. That key was in use, so “{other}” is now {otherKey}.", {
        ...bound,
        other: ACTIONS[other],
        otherKey: keyOf(other),
      });
    });
  }

  /** @param {string} action */
  function listenFor(action) {
    listening = action;
    reflect();
  }

  parts.pieces.append(...LEGEND.map(legendRow));
  for (const [action, label] of Object.entries(ACTIONS)) {
    const list = IN_EVERY_MODE.includes(action) ? parts.keys : parts.cascadeKeys;
    const button = list.appendChild(element("li", "", label)).appendChild(element("button", "button small"));
    buttons.set(action, button);
    button.addEventListener("click", () => listenFor(action));
    button.addEventListener("blur", () => listenFor(""));
    button.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
      if (listening !== action || ["Shift", "AltGraph", "Tab"].includes(event.key)) return;
      event.preventDefault();
      listenFor("");
      if (event.key !== "Escape") bind(action, event.key);
    });
  }
  parts.defaults.addEventListener("click", () => change(null, () => t("The usual keys are back.")));
  watchPlayer(reflect, parts.signal);
  attempt(parts, signIn);
  parts.root.showModal();
}
