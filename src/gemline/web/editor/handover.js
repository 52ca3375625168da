/** Sending a level from the editor to test play. */

import { levelLink } from "../address.js";

/** @typedef {{text: string, seed: string, moves: string[]}} Replay */

/** What test play is to do when it next opens. A replay is too long for an address. */
export const handover = { fromEditor: false, ofDraft: false, moves: /** @type {string[]} */ ([]) };

/** @param {string} text */
export function testPlay(text) {
  Object.assign(handover, { fromEditor: true, ofDraft: true, moves: [] });
  location.hash = levelLink("/try", text);
}

/**
 * @param {Replay} replay
 * @param {boolean} [ofDraft] Whether it is a game of the level being edited.
 */
export function playBack({ text, seed, moves }, ofDraft = false) {
  Object.assign(handover, { fromEditor: true, ofDraft, moves });
  location.hash = `${levelLink("/try", text)}&seed=${seed}`;
}
