/** The button that shares a day's result. */

import { dialog } from "../dialogs/dialog.js";
import { build, html, icon } from "../ui/dom.js";
import { say } from "../ui/toast.js";
import { t } from "../words/words.js";
import { textToShare } from "./words.js";

const BUTTON = html`<button type="button" class="button primary">${icon("share")}<span data-part="label">${t("Share")}</span></button>`;
const BY_HAND = html`<label class="to-copy">${t("Copy this text")}<textarea readonly autofocus rows="6" data-part="text"></textarea></label>`;

/**
 * @param {import("../types.js").DailyGame} result
 * @returns {HTMLButtonElement}
 */
export function shareButton(result) {
  const { root, label } = build(BUTTON);
  let sharing = false;
  root.addEventListener("click", async () => {
    // A second request while the share sheet is open would fail, and so copy the text.
    if (sharing) return;
    sharing = true;
    const text = textToShare(result);
    if (!(await offerToApps(text))) {
      if (await copy(text)) {
        label.textContent = t("Copied");
        say(t("Your result is on the clipboard."));
      } else showText(text);
    }
    sharing = false;
  });
  return root;
}

/** @param {string} text Gives whether the system's share sheet opened. */
async function offerToApps(text) {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The player closed the sheet.
    return Object(error).name === "AbortError";
  }
}

/** @param {string} text Gives whether it was copied. A page on a LAN has no clipboard to write to. */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
function showText(text) {
  const parts = dialog(t("Your result"), BY_HAND, { texts: { text } });
  parts.root.showModal();
  parts.text.select();
}
