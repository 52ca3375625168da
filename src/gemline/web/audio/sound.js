/** What the screens call to be heard and felt. */

import { pulse } from "./haptics.js";

/** @param {string} name @param {{step?: number, pan?: number}} [_options] */
export function playSound(name, _options = {}) {
  pulse(name);
}

/** @param {number | null} _chapter */
export function setMusic(_chapter) {}
