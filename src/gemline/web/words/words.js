/**
 * The page's words in the player's language. The English stands in the code and is the key into a catalogue, so
 * English needs none, and whatever a catalogue lacks is English. `scripts/languages.py` collects it.
 */

import { Formatter } from "./format.js";
import { LANGUAGE } from "./language.js";

/** @type {Record<string, string>} */
const catalogue = LANGUAGE === "en" ? {} : await load();
const english = new Formatter("en");
const local = LANGUAGE === "en" ? english : new Formatter(LANGUAGE);

// Without its catalogue the page is English, and a screen reader must read it so.
document.documentElement.lang = Object.keys(catalogue).length ? LANGUAGE : "en";

async function load() {
  try {
    // Resolved as a module is, because an export's import map gives the file another name.
    return await (await fetch(import.meta.resolve(`../languages/${LANGUAGE}.json`))).json();
  } catch {
    return {};
  }
}

/**
 * @param {string} text A plain string literal in English, as a template of `format.js`. Where one English text has
 * two meanings, a word and a bar come first, and are never shown: `"verb|Clear"`.
 * @param {Record<string, unknown>} [params]
 */
export function t(text, params = {}) {
  return translated(text, params) ?? english.fill(text.replace(/^\w+\|/, ""), params);
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} params
 * @returns {string | undefined} Nothing if the catalogue lacks the key, or has it empty, as tools leave it.
 */
export function translated(key, params) {
  return Object.hasOwn(catalogue, key) && catalogue[key] ? local.fill(catalogue[key], params) : undefined;
}

/** @param {number} value */
export function thousands(value) {
  return local.number(value);
}

/** @param {number} value Shown with one decimal place. */
export function tenths(value) {
  return local.number(value, "::.0");
}

/** @param {number} share From 0 to 1. */
export function percent(share) {
  return local.number(share, "percent");
}

/**
 * @param {string[]} items
 * @param {"commas" | "and" | "or"} [joint]
 */
export function listed(items, joint = "commas") {
  const type = joint === "or" ? "disjunction" : "conjunction";
  // Gemline's English has no comma before the last item.
  const language = LANGUAGE === "en" ? "en-GB" : LANGUAGE;
  if (joint === "commas" && LANGUAGE === "en") return items.join(", ");
  return new Intl.ListFormat(language, { type, style: joint === "commas" ? "narrow" : "long" }).format(items);
}

/**
 * @param {Date} date
 * @param {Intl.DateTimeFormatOptions} options
 */
export function dated(date, options) {
  // The browser's own region orders the day and the month, if it speaks the page's language.
  const regional = navigator.languages.find((tag) => tag.startsWith(`${LANGUAGE}-`));
  return new Intl.DateTimeFormat(regional ?? LANGUAGE, options).format(date);
}
