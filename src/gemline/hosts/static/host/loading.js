/** How Python's start is going. host.css makes it a strip beside a screen, and a card in place of one. */

import { build, html } from "../ui/dom.js";
import { t } from "../words/words.js";

const parts = build(html`
<aside class="loading" aria-label="${t("Loading")}">
  <h1 class="unseen">${t("Loading")}</h1>
  <img src="art/logo.svg" alt="" width="96" height="96">
  <p data-part="words" aria-live="polite"></p>
  <progress data-part="bar" aria-label="${t("Loading the game")}"></progress>
  <button type="button" class="button primary small" data-part="retry"></button>
</aside>`);
const unsaved = build(html`
<p class="unsaved" role="alert">
  <span><b>${t("Nothing is being saved.")}</b>
  ${t("This browser blocks site data, so games and levels last only while this page is open.")}</span>
</p>`);

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  show(t("Loading the game…"), null);
  parts.bar.value = share;
}

/**
 * @param {string} sentence
 * @param {() => void} retry
 * @param {string} [label]
 */
export function showFailure(sentence, retry, label = t("Try again")) {
  parts.retry.textContent = label;
  show(sentence, retry);
}

export function showReady() {
  parts.root.remove();
}

/** Python runs, but with its saves in memory only. */
export function showUnsaved() {
  parts.root.replaceWith(unsaved.root);
}

/**
 * @param {string} sentence
 * @param {(() => void) | null} retry
 */
function show(sentence, retry) {
  if (parts.words.textContent !== sentence) parts.words.textContent = sentence;
  parts.root.classList.toggle("failed", Boolean(retry));
  parts.bar.hidden = Boolean(retry);
  parts.retry.hidden = !retry;
  parts.retry.onclick = retry;
  unsaved.root.remove();
  if (!parts.root.isConnected) document.body.append(parts.root);
}
