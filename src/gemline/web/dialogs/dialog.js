/** Modal dialogs. The browser keeps the focus inside one, and gives it back afterwards. */

/** @import { Parts } from "../ui/dom.js" */

import { build, iconButton } from "../ui/dom.js";
import { coverLastTap, coverWhileOpening } from "./stray-taps.js";

let opened = 0;

addEventListener("hashchange", () => {
  for (const dialog of document.querySelectorAll("dialog[data-of-screen]")) dialog.remove();
});

/**
 * @param {string} title
 * @param {string} body Markup. A `problem` part is added below the title, for `attempt`.
 * @param {{kind?: string, texts?: Record<string, string | number>}} [options]
 * @returns {Parts} Call `showModal` on its root once it is filled.
 */
export function dialog(title, body, { kind = "", texts = {} } = {}) {
  const id = `dialog-${++opened}`;
  const parts = build(
    `<dialog class="${kind}" aria-labelledby="${id}" data-of-screen>
      <header><h2 id="${id}" data-part="title"></h2>${iconButton("close", "close", "Close")}</header>
      <p class="problem" role="alert" data-part="problem"></p>
      <div class="body" data-part="body">${body}</div>
    </dialog>`,
    { title, ...texts },
  );
  const { root } = parts;
  parts.close.addEventListener("click", () => root.close());
  root.addEventListener("close", () => {
    root.remove();
    coverLastTap();
  });
  // A result opens by itself, so the player needs a moment longer to notice it.
  coverWhileOpening(root, kind.includes("result") ? 700 : undefined);
  // The backdrop counts as the dialog itself. A result must not be lost to a stray tap, though.
  root.addEventListener("pointerdown", (/** @type {PointerEvent} */ { target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = root.getBoundingClientRect();
    if (
      target === root &&
      !root.matches(".result, .opening") &&
      (x < left || x > right || y < top || y > bottom)
    )
      root.close();
  });
  document.body.append(root);
  return parts;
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
  const body = `<p data-part="text"></p>
    <div class="actions">
      <button type="button" class="button" data-part="no" autofocus>Cancel</button>
      <button type="button" class="button danger" data-part="yes"></button>
    </div>`;
  const parts = dialog(title, body, { kind: "centred", texts: { text, yes } });
  parts.root.showModal();
  return new Promise((resolve) => {
    closeWith(parts, { yes: () => resolve(true), no: () => {} });
    parts.root.addEventListener("close", () => resolve(false));
  });
}
