/** A dialog comes and goes under a finger that is still tapping. Those taps must not land on what is new there. */

import { element } from "../ui/dom.js";

const DOUBLE_TAP_MS = 350;

let lastTap = { x: 0, y: 0, at: -Infinity };

addEventListener(
  "pointerup",
  ({ clientX: x, clientY: y }) => {
    lastTap = { x, y, at: performance.now() };
  },
  true,
);

/**
 * Covers a dialog as it opens, until the tapping has stopped.
 * @param {HTMLElement} dialog
 * @param {number} [ms]
 */
export function coverWhileOpening(dialog, ms = DOUBLE_TAP_MS) {
  const uncover = () => dialog.classList.remove("opening");
  let timer = setTimeout(uncover, ms);
  dialog.classList.add("opening");
  dialog.addEventListener("pointerdown", () => {
    clearTimeout(timer);
    timer = setTimeout(uncover, DOUBLE_TAP_MS);
  });
}

/** Covers the spot where a tap has just closed a dialog. */
export function coverLastTap() {
  if (performance.now() - lastTap.at > DOUBLE_TAP_MS) return;
  const cover = document.body.appendChild(element("div", "tap-cover"));
  Object.assign(cover.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}
