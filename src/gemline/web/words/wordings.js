/** Python's words in the player's language. `app/wordings.py` sends each with its code and its English. */

/** @import { Wording } from "../types.js" */

import { BOT_NAMES } from "./bot-names.js";
import { Term } from "./format.js";
import { LANGUAGE } from "./language.js";
import { listed, translated } from "./words.js";

/** English needs no codes, and is spared their cost. */
export const WANTS_CODES = LANGUAGE !== "en";

/** @param {string} json A reply. Every wording in it becomes plain text. */
export function readReply(json) {
  if (!json.includes('{"$wording":{')) return JSON.parse(json);
  return JSON.parse(json, (_, value) => (value?.$wording?.code ? said(value.$wording) : value));
}

/**
 * @param {Wording} wording
 * @returns {string}
 */
export function said({ code, params, english, layouts = {}, only }) {
  if (!WANTS_CODES) return english;
  if (code === "bundled") return translated(`bundled|${english}`, {}) ?? english;
  const values = Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, filling(value, layouts[name])]),
  );
  if (typeof values.bot === "string") values.bot = BOT_NAMES[values.bot] ?? values.bot;
  const text = only ? String(values[only]) : (translated(code, values) ?? english);
  // In a translation the phrase that opens the English sentence may stand anywhere.
  const opensWithPhrase = Object.values(layouts).includes("capital");
  return opensWithPhrase ? text.replace(/\p{L}/u, (first) => first.toLocaleUpperCase(LANGUAGE)) : text;
}

/**
 * @param {any} value
 * @param {string} [layout]
 * @returns {unknown}
 */
function filling(value, layout) {
  if (Array.isArray(value)) {
    const items = value.map((item) => String(filling(item)));
    if (layout === "spaces") return items.join(" ");
    return listed(items, layout === "and" || layout === "or" ? layout : "commas");
  }
  if (!value?.code) return value;
  // `color.red` goes by "red", and `bomb.one` by "bomb".
  const name = value.code.replace(/\.(label|one|several|counted)$/, "").replace(/^.*\./, "");
  return new Term(name, said(value));
}
