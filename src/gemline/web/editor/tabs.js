/** On a narrow screen the board and its checks stay in view, and the panes take turns below them. */

/** @import { Parts } from "../ui/dom.js" */

import { element } from "../ui/dom.js";
import { t } from "../words/words.js";

// editor-narrow.css changes the layout at the same width.
const NARROW = matchMedia("(max-width: 62.5em)");
const TABS = {
  paint: t("Paint"),
  level: t("Level"),
  text: t("Text"),
  playtest: t("Playtest"),
  file: t("File"),
};

/** Kept between visits to the editor, as the chosen brush is. */
let chosen = "paint";

/**
 * @param {Parts} parts The editor's.
 * @param {AbortSignal} signal
 * @returns {(name: keyof typeof TABS) => void} Shows a pane.
 */
export function wireTabs(parts, signal) {
  const names = Object.keys(TABS);
  const tabs = Object.entries(TABS).map(([name, label]) => {
    const tab = element("button", "", label);
    tab.setAttribute("role", "tab");
    tab.addEventListener("click", () => choose(name));
    return tab;
  });

  /** @param {string} name */
  function choose(name) {
    chosen = parts.panes.dataset.tab = name;
    for (const [index, tab] of tabs.entries()) {
      tab.ariaSelected = String(names[index] === name);
      tab.tabIndex = names[index] === name ? 0 : -1;
    }
    parts.sides.scrollTop = 0;
  }

  /** The header and the checks have no room for their buttons on a narrow screen. */
  function arrange() {
    (NARROW.matches ? parts.filePane : parts.history).append(parts.fileTools);
    (NARROW.matches ? parts.paintPane : parts.checksBox).append(parts.boardTools);
  }

  parts.tabs.append(...tabs);
  parts.tabs.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    // Or the arrow would also move the board's cursor.
    event.stopPropagation();
    const next = (names.indexOf(chosen) + by + names.length) % names.length;
    choose(names[next]);
    tabs[next].focus();
  });
  NARROW.addEventListener("change", arrange, { signal });
  arrange();
  choose(chosen);
  return choose;
}
