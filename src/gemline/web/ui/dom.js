/** Building the page. Markup is only ever this project's own; what a user or a translator wrote stays text. */

/** @typedef {Record<string, any>} Parts The elements marked `data-part`, by name, and `root`. */

/** What `html` makes, and the only thing that is ever parsed. */
export class Markup {
  #source;

  /** @param {string} source */
  constructor(source) {
    this.#source = source;
  }

  toString() {
    return this.#source;
  }
}

/** @typedef {Markup | string | number | (Markup | string)[]} Content */

/**
 * A tag for templates. Each value goes in as text, unless it is markup itself; a list is joined.
 * @param {TemplateStringsArray} strings
 * @param {Content[]} values
 */
export function html(strings, ...values) {
  return new Markup(String.raw({ raw: strings }, ...values.map(escaped)));
}

/**
 * @param {Content} value
 * @returns {string}
 */
function escaped(value) {
  if (Array.isArray(value)) return value.map(escaped).join("");
  if (value instanceof Markup) return String(value);
  return String(value).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * A sentence with markup in it, such as a link or a key. `say` puts the given stand-ins where the markup goes:
 * `mixed((marks) => t("Press {key}.", marks), { key: html`<kbd>H</kbd>` })`.
 * @template {string} Name
 * @param {(marks: Record<Name, string>) => string} say
 * @param {Record<Name, Markup>} inserts
 */
export function mixed(say, inserts) {
  const marks = Object.fromEntries(Object.keys(inserts).map((name) => [name, `\0${name}\0`]));
  const pieces = say(/** @type {Record<Name, string>} */ (marks)).split("\0");
  return html`${pieces.map((piece, index) => (index % 2 ? (inserts[/** @type {Name} */ (piece)] ?? piece) : piece))}`;
}

/**
 * @param {Markup | string} markup One element.
 * @param {Record<string, string | number>} [texts] Text for the parts of those names.
 * @returns {Parts}
 */
export function build(markup, texts = {}) {
  const template = document.createElement("template");
  template.innerHTML = String(markup);
  const content = document.importNode(template.content, true);
  /** @type {Parts} */
  const parts = { root: content.firstElementChild };
  for (const part of content.querySelectorAll("[data-part]"))
    parts[part.getAttribute("data-part") ?? ""] = part;
  for (const [name, text] of Object.entries(texts)) parts[name].textContent = text;
  return parts;
}

/**
 * @param {string} tag
 * @param {string} [className]
 * @param {string | number} [text]
 */
export function element(tag, className = "", text = "") {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.textContent = String(text);
  return made;
}

/** @param {string} name A symbol in `art/icons.svg`. */
export function icon(name) {
  return html`<svg class="icon" aria-hidden="true"><use href="art/icons.svg#${name}"/></svg>`;
}

/**
 * @param {string} part
 * @param {string} symbol
 * @param {string} label
 */
export function iconButton(part, symbol, label) {
  return html`<button type="button" class="round" data-part="${part}" aria-label="${label}" title="${label}">${icon(symbol)}</button>`;
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string[]} names Files in `styles/`. Resolves when they apply, so nothing is shown unstyled. */
export function useStyles(...names) {
  for (const name of names.filter((each) => !sheets.has(each))) {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      // Resolved as a module is, because an export's import map gives the file another name.
      href: import.meta.resolve(`../styles/${name}.css`),
    });
    sheets.set(
      name,
      new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject })),
    );
    document.head.append(link);
  }
  return Promise.all(names.map((name) => sheets.get(name)));
}

/** @param {string} name */
export function setTitle(name) {
  const game = document.body.dataset.name ?? "Gemline";
  document.title = name ? `${name} · ${game}` : game;
}
