/** Modal dialogs. The browser keeps the focus inside one, and gives it back afterwards. Back closes the top one. */

/** @import { Parts } from "../ui/dom.js" */

import { build, html, iconButton, Markup } from "../ui/dom.js";
import { t } from "../words/words.js";
import { watchDialogs } from "./stack.js";

let opened = 0;

/**
 * @param {string} title
 * @param {Markup | string} body A `problem` part is added below the title, for `attempt`.
 * @param {{kind?: string, texts?: Record<string, string | number>}} [options]
 * @returns {Parts} Call `showModal` on its root once it is filled. Its `signal` aborts when it has gone.
 */
export function dialog(title, body, { kind = "", texts = {} } = {}) {
  const id = `dialog-${++opened}`;
  const parts = build(
    html`<dialog class="${kind}" aria-labelledby="${id}" data-of-screen>
      <header><h2 id="${id}" data-part="title"></h2>${iconButton("close", "close", t("Close"))}</header>
      <p class="problem" role="alert" data-part="problem"></p>
      <div class="body" data-part="body">${new Markup(String(body))}</div>
      <div class="speech unseen" aria-live="polite" aria-atomic="true"></div>
    </dialog>`,
    { title, ...texts },
  );
  const { root } = parts;
  parts.close.addEventListener("click", () => root.close());
  root.addEventListener("close", () => root.remove());
  const gone = new AbortController();
  watchDialogs(({ closed }) => closed.includes(root) && gone.abort(), gone.signal);
  parts.signal = gone.signal;
  // A result must not be lost to a stray tap.
  if (!root.matches(".result")) closeOnBackdrop(root);
  document.body.append(root);
  return parts;
}

/**
 * Closes on `click`, not `pointerdown`, or the end of the tap would reach what lies under the dialog.
 * @param {HTMLDialogElement} root
 */
function closeOnBackdrop(root) {
  let pressed = false;
  root.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    // The backdrop counts as the dialog itself.
    const { left, right, top, bottom } = root.getBoundingClientRect();
    pressed =
      target === root && !root.matches(".opening") && (x < left || x > right || y < top || y > bottom);
  });
  root.addEventListener("click", ({ target }) => pressed && target === root && root.close());
}

/**
 * Runs something that Python may refuse, and shows the refusal in the dialog.
 * @param {Parts} parts
 * @param {() => Promise<unknown>} act
 */
export async function attempt(parts, act) {
  parts.problem.textContent = "";
  try {
    await act();
  } catch (error) {
    parts.problem.textContent = error instanceof Error ? error.message : String(error);
  }
}

/**
 * Makes a button close its dialog and then act.
 * @param {Parts} parts
 * @param {Record<string, () => unknown>} actions By the name of each button's part.
 */
export function closeWith(parts, actions) {
  for (const [name, act] of Object.entries(actions)) {
    parts[name].addEventListener("click", () => {
      parts.root.close();
      act();
    });
  }
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirm(title, text, yes) {
  const body = html`<p data-part="text"></p>
    <div class="actions">
      <button type="button" class="button" data-part="no" autofocus>${t("Cancel")}</button>
      <button type="button" class="button danger" data-part="yes"></button>
    </div>`;
  const parts = dialog(title, body, { kind: "centred", texts: { text, yes } });
  parts.root.showModal();
  return new Promise((resolve) => {
    closeWith(parts, { yes: () => resolve(true), no: () => {} });
    parts.root.addEventListener("close", () => resolve(false));
  });
}
