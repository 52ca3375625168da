/** The form's fields. A key with several of them names each "key.part". */

/** @import { Markup } from "../ui/dom.js" */

import { catalogue, lookUp, tokenOf } from "../catalogue.js";
import { build, html } from "../ui/dom.js";
import { listed, t } from "../words/words.js";
import { choices, term } from "./choices.js";
import { AMOUNTS, numbers, options, pictured } from "./select-fields.js";

/** @type {(name: string, label: string, hint: string) => Markup} */
const number = (name, label, hint) =>
  html`<label>${label}<input name="${name}" inputmode="numeric" autocomplete="off" placeholder="${hint}"></label>`;

/** @type {(name: string, label: string, low: number, high: number) => Markup} */
const range = (name, label, low, high) =>
  html`<label>${label}<select name="${name}">${numbers(low, high).map((each) => html`<option>${each}</option>`)}</select></label>`;

/** @type {(part: string, legend: string, look?: string) => Markup} */
const set = (part, legend, look = "tiles") =>
  html`<fieldset><legend>${legend}</legend><div class="${look}" data-part="${part}"></div></fieldset>`;

/** @type {(part: string, title: string, ...body: Markup[]) => Markup} */
const section = (part, title, ...body) =>
  html`<details><summary>${title} <small class="soft" translate="no" data-part="${part}Note"></small></summary><div data-part="${part}">${body}</div></details>`;

const MARKUP = html`
<form class="pane fields" aria-label="${t("Level")}">
  <div class="row">
    <label>${t("Name")}<input name="name" autocomplete="off" placeholder="${t("Untitled")}"></label>
    <label>${t("Rules")}<select name="rules"><option value="cascade">${t("Cascade")}</option><option value="classic">${t("Classic")}</option></select></label>
  </div>
  ${range("width", t("Columns"), 3, 12)}${range("height", t("Rows"), 3, 12)}${range("colors", t("Colours"), 3, 6)}
  ${number("moves", t("Moves"), "30")}${number("score", t("Score goal"), t("goal|none"))}${number("seed", t("Seed"), t("seed|any"))}
  ${set("collect", t("Gems to collect"), "tiles six")}
  ${number("stars.0", t("Second star"), t("score"))}${number("stars.1", t("Third star"), t("score"))}
  <div class="sections">
    ${section("goals", t("Clear and fire"), set("clear", t("To clear")), set("fire", t("Specials to fire")))}
    ${section("gems", t("Colours and specials"), set("weights", t("How often each colour comes"), "tiles six"), set("specials", t("Specials that lines can make")))}
    ${section("spawns", t("Spawns"))}
    ${section("script", t("Scripted refills"), set("refill", t("The first gems to enter, such as {example}", { example: "RG*W" }), "refill"))}
    ${section(
      "about",
      t("Author, theme and tutorial"),
      html`<div class="row">
        <label>${t("Author")}<input name="author" autocomplete="off"></label>
        <label>${t("Theme")}<select name="theme" aria-label="${t("Theme")}" data-part="theme"></select></label>
      </div>
      <label>${t("Tutorial")}<textarea name="tutorial" rows="3" placeholder="${t("Shown on the card before the level")}"></textarea></label>`,
    )}
  </div>
</form>`;

const WEIGHTS = numbers(1, 10);

export function buildForm() {
  const parts = build(MARKUP);
  const { specials, clearable } = choices();
  /** @type {(key: string, ...field: Parameters<typeof pictured>) => HTMLElement} */
  const add = (key, ...details) => {
    const { root, field } = pictured(...details);
    parts[key].append(root);
    return field;
  };
  const select = (/** @type {string} */ name) => html`<select name="${name}"></select>`;
  parts.theme.append(...options(catalogue().themes, t("theme|default"), term));
  for (const [letter, color] of Object.entries(catalogue().colors)) {
    const gem = tokenOf({ ...lookUp(catalogue().blank), color: letter });
    const amount = html`<input name="collect.${letter}" inputmode="numeric" autocomplete="off">`;
    add("collect", gem, t("Collect {color}", { color }), amount);
    add("weights", gem, t("Weight of {color}", { color }), select(`weights.${letter}`)).append(
      ...options(WEIGHTS, "–"),
    );
  }
  for (const { name, token } of clearable) {
    const pieces = term(name);
    const field = add("clear", token, t("Clear {pieces}", { pieces }), select(`clear.${name}`), pieces);
    field.append(...options(AMOUNTS, "–"));
    field.firstChild?.after(new Option(t("amount|all"), "all"));
  }
  for (const { name, token } of specials) {
    const special = term(name);
    add("fire", token, t("Fire {special}", { special }), select(`fire.${name}`), special).append(
      ...options(AMOUNTS, "–"),
    );
    const box = html`<input type="checkbox" name="specials.${name}">`;
    add("specials", token, t("Make {special}", { special }), box, special);
  }
  return parts;
}

/**
 * @param {import("../types.js").Fields} level
 * @returns {Record<string, string>} By section, a few words on what it holds, to be read while it is closed.
 */
export function sectionNotes({ clear, fire, weights, spawns, refill, author, theme }) {
  return {
    goals: listed(Object.keys({ ...clear, ...fire }).map(term)),
    gems: Object.keys(weights).join(""),
    spawns: listed(spawns.map(({ piece }) => term(lookUp(piece).element))),
    script: listed(refill.filter(Boolean)),
    about: listed([author, theme && term(theme)].filter(Boolean)),
  };
}
