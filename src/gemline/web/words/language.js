/** Which language the page is in. It is settled before anything is drawn, and changing it loads the page again. */

import { recall } from "../ui/memory.js";

/** Each has a catalogue in `languages/`, and is named in its own words. @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  "pt-BR": "Português (Brasil)",
  ru: "Русский",
  "zh-Hans": "简体中文",
  ja: "日本語",
};

/** @param {string} tag */
const base = (tag) => tag.split("-")[0].toLowerCase();

/**
 * @param {string} [setting] A player's choice. Anything but one of the languages leaves it to the browser.
 * @returns {string}
 */
export function languageFor(setting = "") {
  const linked = new URLSearchParams(location.search).get("language") ?? "";
  for (const wish of [setting, linked, ...navigator.languages]) {
    const tags = Object.keys(LANGUAGES);
    const found = tags.find((tag) => tag === wish) ?? tags.find((tag) => base(tag) === base(wish));
    if (found) return found;
  }
  return "en";
}

const player = /** @type {{settings?: {language?: string}} | null} */ (
  recall("player", "sessionStorage") ?? recall("player")
);

export const LANGUAGE = languageFor(player?.settings?.language);
