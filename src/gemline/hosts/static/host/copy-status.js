/** Whether the game can be played offline. host.css shows it on the home screen alone. */

import { build, html } from "../ui/dom.js";
import { t } from "../words/words.js";

const SENTENCES = {
  saving: t("Saving for offline play…"),
  ready: t("Ready to play offline"),
  failed: t("Not ready for offline play. Trying again…"),
  unavailable: t("Offline play is not available here"),
};

// Drawn in place, because the file of icons may be what has not arrived.
const parts = build(html`
<aside class="copy-status" aria-label="${t("Offline play")}">
  <svg viewBox="0 0 20 20" aria-hidden="true">
    <circle class="track" cx="10" cy="10" r="8"/>
    <circle class="share" data-part="ring" cx="10" cy="10" r="8" pathLength="1" transform="rotate(-90 10 10)"/>
    <path class="tick" d="M6.5 10.3l2.4 2.4 4.6-5"/>
    <path class="mark" d="M10 6v4.5m0 3.4v.1"/>
  </svg>
  <p data-part="words" aria-live="polite"></p>
</aside>`);

/**
 * @param {keyof typeof SENTENCES} state
 * @param {number} [share] How much is saved, from 0 to 1.
 */
export function showCopy(state, share = 1) {
  if (!parts.root.isConnected) document.body.append(parts.root);
  parts.ring.style.strokeDasharray = `${share} 1`;
  if (parts.root.dataset.state === state) return;
  parts.root.dataset.state = state;
  parts.words.textContent = SENTENCES[state];
}
