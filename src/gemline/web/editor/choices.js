/** The lists that the palette and the form offer, as Python gives them. */

/** @import { Choices } from "../types.js" */

import { ask } from "../transport.js";

/** @type {Choices | undefined} */
let loaded;

export async function loadChoices() {
  loaded ??= await ask("editor.choices");
}

export function choices() {
  if (!loaded) throw new Error("The editor's choices have not been loaded.");
  return loaded;
}

/** @param {string} word An element, a goal, a mechanic or a theme, as a level file or a playtest names it. */
export function term(word) {
  return choices().terms[word] ?? word;
}
