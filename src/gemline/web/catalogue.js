/** What each token means, as Python lists it. The page looks tokens up here, and never parses or builds one. */

/** @import { Catalogue, ElementForm } from "./types.js" */

import { ask } from "./transport.js";
import { said } from "./words/wordings.js";
import { listed } from "./words/words.js";

/**
 * What a cell holds. `cover` and `floor` are depths. No colour is "", and no count or depth is 0.
 * @typedef {{element: string, color?: string, count?: number, cover?: number, floor?: number}} CellSpec
 */

/**
 * @typedef {object} Meaning
 * @property {string} token
 * @property {string} piece The token of the same piece and cover on a bare floor.
 * @property {string} label What a screen reader says of it.
 * @property {boolean} special Whether it fires when it is swapped.
 *
 * @typedef {Required<CellSpec> & Meaning} CellContent
 */

/** @type {Map<string, CellContent>} */
const contents = new Map();
/** Each piece's tokens, by cover and then by floor. @type {Map<string, string[][]>} */
const tokenTables = new Map();
/** @type {Catalogue | undefined} */
let loaded;
/** @type {Map<string, Promise<void>>} */
const requests = new Map();

const keyOf = (/** @type {CellSpec} */ { element, color = "", count = 0 }) => `${element} ${color} ${count}`;

/**
 * A screen awaits this before it shows a token. Python is asked once.
 * @param {"classic" | "cascade"} [rules] Classic's catalogue is the few tokens that its board can hold.
 */
export function loadCatalogue(rules = "cascade") {
  const request =
    requests.get("cascade") ??
    requests.get(rules) ??
    ask("catalogue.get", { rules }).then(adopt, (error) => {
      requests.delete(rules);
      throw error;
    });
  requests.set(rules, request);
  return request;
}

/** Its elements have a form for each colour and count that a level can start with. */
export function catalogue() {
  if (!loaded) throw new Error("The catalogue has not been loaded.");
  return loaded;
}

/** @param {string} token */
export function lookUp(token) {
  const content = contents.get(token);
  if (!content) throw new Error(`The catalogue has no token "${token}".`);
  return content;
}

/** @param {CellSpec} spec Whether the catalogue has such a piece. */
export function hasPiece(spec) {
  return tokenTables.has(keyOf(spec));
}

/** @param {CellSpec} spec A cover or a floor that the catalogue does not list with the piece is left out. */
export function tokenOf(spec) {
  const table = tokenTables.get(keyOf(spec));
  if (!table) throw new Error(`The catalogue has no piece "${keyOf(spec)}".`);
  const row = table[spec.cover ?? 0] ?? table[0];
  return row[spec.floor ?? 0] ?? row[0];
}

/** @param {Catalogue} reply */
function adopt(reply) {
  const elements = reply.elements.map((element) => ({ ...element, forms: element.forms.flatMap(eachCount) }));
  const atStart = elements.map((element) => ({
    ...element,
    forms: element.forms.filter(({ later }) => !later),
  }));
  loaded = { ...reply, elements: atStart };
  for (const { name: element, special, forms } of elements.filter(({ plane }) => plane === "piece")) {
    for (const { color, count, label, tokens } of forms) {
      tokenTables.set(keyOf({ element, color, count }), tokens);
      for (const [cover, row] of tokens.entries()) {
        for (const [floor, token] of row.entries()) {
          const labels = [label, depthLabel("cover", cover), depthLabel("floor", floor)].filter(Boolean);
          const meaning = { token, piece: row[0], label: listed(labels), special };
          contents.set(token, { element, color, count, cover, floor, ...meaning });
        }
      }
    }
  }
}

/**
 * @param {ElementForm} form It may stand for a run of counts, with a blank where the count goes.
 * @returns {ElementForm[]}
 */
function eachCount({ upTo, wording, ...form }) {
  if (upTo === undefined || !wording) return [form];
  return Array.from({ length: upTo - form.count + 1 }, (_, index) => {
    const count = form.count + index;
    const filled = (/** @type {string} */ text) => text.replace("{count}", String(count));
    const [english, text, sample] = [form.label, form.text, form.sample].map(filled);
    const label = said({ ...wording, english, params: { ...wording.params, count } });
    return { ...form, count, label, text, sample, tokens: form.tokens.map((row) => row.map(filled)) };
  });
}

/**
 * @param {"cover" | "floor"} plane
 * @param {number} depth
 */
function depthLabel(plane, depth) {
  const element = catalogue().elements.find((each) => each.plane === plane);
  return element?.forms.find(({ count }) => count === depth)?.label ?? "";
}
