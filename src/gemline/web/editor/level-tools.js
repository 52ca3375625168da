/** The panel under a pack's strip: what there is to say of the chosen level, and its buttons. */

/** @import { Markup } from "../ui/dom.js" */
/** @import { ShownPack } from "./shown-pack.js" */

import { build, html, icon, iconButton } from "../ui/dom.js";
import { dated, t } from "../words/words.js";
import { titleOf } from "./strip.js";

/** @type {(part: string, symbol: string, label: string) => Markup} */
const tool = (part, symbol, label) =>
  html`<button type="button" data-part="${part}">${icon(symbol)}<span>${label}</span></button>`;

const MARKUP = html`
<section class="level-tools" aria-label="${t("The chosen level")}">
  <p class="about" translate="no"><b data-part="name"></b><small class="soft" data-part="facts"></small></p>
  <button type="button" class="button primary" data-part="open">${icon("brush")} ${t("verb|Open")}</button>
  <form class="moving" data-part="moving">
    ${iconButton("earlier", "back", t("Move earlier"))}
    <input type="number" min="1" step="1" inputmode="numeric" aria-label="${t("Place in the pack")}" title="${t("Place in the pack")}" data-part="number">
    ${iconButton("later", "back", t("Move later"))}
  </form>
  <button type="button" class="button" data-part="include"></button>
  <div class="others">
    ${tool("rename", "edit", t("Rename"))}${tool("duplicate", "copy", t("Duplicate"))}
    ${tool("split", "map", t("New chapter"))}${tool("remove", "trash", t("Delete"))}
  </div>
  <p class="problem" data-part="problem"></p>
</section>`;

/**
 * A button that cannot be used stays where it is, so that it keeps the focus and nothing moves under a finger.
 * @param {ShownPack} pack
 * @param {Record<string, () => unknown>} actions By the name of each button.
 * @param {(number: number) => Promise<unknown>} putAt
 */
export function levelTools(pack, actions, putAt) {
  const parts = build(MARKUP);
  for (const [name, act] of Object.entries(actions))
    parts[name].addEventListener("click", () => parts[name].ariaDisabled === "true" || act());
  parts.split.title = t("Begin a new chapter with this level");
  /** What the field was last given, so that typing in it is not undone by the measuring. */
  let numbered = "";
  parts.moving.addEventListener("submit", (/** @type {Event} */ event) => event.preventDefault());
  parts.number.addEventListener("change", async () => {
    if (parts.number.value && parts.number.validity.valid) await putAt(parts.number.valueAsNumber);
    numbered = "";
    show();
  });

  function show() {
    const { chosen, levels } = pack;
    const [card, place] = [pack.cards.get(chosen), levels.indexOf(chosen)];
    parts.root.hidden = !chosen;
    const { board, touched, origin, problem = "", unkept = false } = card ?? {};
    const title = card ? titleOf(card) : "…";
    const facts = [
      board && `${board[0].length}×${board.length}`,
      touched && when(touched),
      origin !== title && origin,
    ];
    parts.name.textContent = title;
    parts.facts.textContent = facts.filter(Boolean).join(" · ");
    parts.problem.textContent = problem;
    const inclusion = place < 0 ? t("Put in the pack") : t("Leave out");
    if (parts.include.textContent !== inclusion) parts.include.textContent = inclusion;
    if (numbered !== `${place} ${chosen}`) parts.number.value = place < 0 ? "" : place + 1;
    numbered = `${place} ${chosen}`;
    parts.number.disabled = place < 0;
    const unusable = {
      earlier: place < 1,
      later: place < 0 || place === levels.length - 1,
      split: place < 0 || pack.chapterOf(chosen)?.levels[0] === chosen,
      include: unkept,
      rename: unkept,
      duplicate: unkept,
    };
    for (const [name, off] of Object.entries(unusable)) parts[name].ariaDisabled = String(off);
  }

  pack.addEventListener("change", show);
  return parts.root;
}

/**
 * @param {ShownPack} pack
 * @returns {string} Where the chosen level is, for a screen reader.
 */
export function whereIsChosen({ chosen, levels, plan }) {
  const number = levels.indexOf(chosen) + 1;
  const chapter = plan.chapters.findIndex((each) => each.levels.includes(chosen)) + 1;
  if (!number) return t("It is left out of the pack.");
  return t("It is level {number, number} of {levels, number}, in chapter {chapter, number}.", {
    number,
    levels: levels.length,
    chapter,
  });
}

/** @param {number} seconds Since 1970. */
function when(seconds) {
  const [date, now] = [new Date(seconds * 1000), new Date()];
  const today = date.toDateString() === now.toDateString();
  return dated(date, today ? { timeStyle: "short" } : { dateStyle: "medium" });
}
