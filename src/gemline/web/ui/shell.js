/** What every screen but Classic has: a backdrop, its music, and buttons that click. */

import { playSound, setMusic } from "../audio/sound.js";
import { catalogue } from "../catalogue.js";
import { build, html, icon } from "./dom.js";
import { backdrop } from "./pictures.js";

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button, a")) playSound("tap");
});

// Classic is silent, and does not load the sound modules. Between the other screens the music crossfades.
addEventListener("hashchange", () => {
  if (location.hash.startsWith("#/classic")) setMusic(null);
});

/** @param {{theme: string}} themed A game or a chapter. Gives the number of its backdrop and its music. */
export function themeNumber({ theme }) {
  return catalogue().themes.indexOf(theme) + 1 || 1;
}

/**
 * @param {HTMLElement} screen
 * @param {number} theme Its number, or 0 outside the levels.
 */
export function dress(screen, theme) {
  screen.prepend(backdrop(theme || "home"));
  setMusic(theme);
}

/**
 * The round link that leaves a screen.
 * @param {string} href
 * @param {string} symbol
 * @param {string} label
 * @returns {HTMLAnchorElement}
 */
export function exitLink(href, symbol, label) {
  const { root } = build(html`<a class="round" data-exit>${icon(symbol)}</a>`);
  return Object.assign(root, { href, title: label, ariaLabel: label });
}
