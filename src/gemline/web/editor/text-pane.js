/** The level's text, with its lines numbered as the checks cite them. */

/** @import { Draft } from "./draft.js" */

import { build, element, html } from "../ui/dom.js";
import { t } from "../words/words.js";

const MARKUP = html`
<div class="pane source">
  <h2><label for="level-text">${t("Level text")}</label></h2>
  <div class="code">
    <ol class="line-numbers" aria-hidden="true" data-part="numbers"></ol>
    <textarea id="level-text" translate="no" data-part="text" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off" wrap="off"></textarea>
  </div>
</div>`;

// No level comes near it, and numbering a huge paste would freeze the page.
const MAX_NUMBERED_LINES = 5000;

export class TextPane {
  parts = build(MARKUP);

  /**
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  constructor(draft, signal) {
    const { text, numbers } = this.parts;
    this.draft = draft;
    text.addEventListener("input", () => draft.type(text.value));
    text.addEventListener("blur", () => draft.endTyping());
    text.addEventListener("scroll", () => numbers.scrollTo(0, text.scrollTop));
    // At once, because a key pressed in an outdated pane would bring the outdated text back.
    for (const type of ["edit", "replace"]) draft.addEventListener(type, () => this.refresh(), { signal });
  }

  refresh() {
    const { text, numbers } = this.parts;
    if (text.value !== this.draft.text) replaceKeepingCaret(text, this.draft.text);
    const lines = this.draft.text.split("\n", MAX_NUMBERED_LINES).length;
    while (numbers.children.length > lines) numbers.lastChild.remove();
    for (let line = numbers.children.length + 1; line <= lines; line++)
      numbers.append(element("li", "", line));
    for (const marked of numbers.querySelectorAll(".wrong")) marked.className = "";
    for (const { line } of this.draft.errors) if (line) numbers.children[line - 1]?.classList.add("wrong");
  }
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {string} text
 */
function replaceKeepingCaret(area, text) {
  const { value: old, selectionStart, selectionEnd, scrollTop, scrollLeft } = area;
  let same = 0;
  while (same < old.length && old[same] === text[same]) same++;
  const moved = (/** @type {number} */ at) =>
    at <= same ? at : Math.max(same, at + text.length - old.length);
  area.value = text;
  if (area === document.activeElement) area.setSelectionRange(moved(selectionStart), moved(selectionEnd));
  area.scrollTo(scrollLeft, scrollTop);
}
