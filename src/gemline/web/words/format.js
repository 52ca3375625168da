/**
 * Fills in a template. It reads this much of ICU MessageFormat, and leaves plurals and numbers to `Intl`:
 *
 *     {name}                                                text as it is
 *     {score, number}  {rate, number, percent}  {mean, number, ::.0}
 *     {count, plural, =0 {none} one {# move} other {# moves}}
 *     {color, select, red {…} other {…}}
 *
 * An apostrophe is always text. A parameter is only ever a value: braces and # in it are text too.
 */

/** @typedef {{name: string, kind?: string, style?: string, cases: Record<string, Piece[]>}} Slot */
/** @typedef {string | Slot} Piece */

/** Words that a `select` can tell apart by `name`, so that what stands round them can agree with them. */
export class Term {
  /**
   * @param {string} name
   * @param {string} text
   */
  constructor(name, text) {
    this.name = name;
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

/** @type {Record<string, Intl.NumberFormatOptions>} */
const NUMBER_STYLES = {
  "": {},
  percent: { style: "percent" },
  "::.0": { minimumFractionDigits: 1, maximumFractionDigits: 1 },
};

export class Formatter {
  #plurals;
  /** @type {Record<string, Intl.NumberFormat>} */
  #numbers = {};
  /** @type {Map<string, Piece[]>} */
  #parsed = new Map();

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    this.#plurals = new Intl.PluralRules(language);
  }

  /**
   * @param {string} template
   * @param {Record<string, unknown>} params
   */
  fill(template, params) {
    if (!template.includes("{")) return template;
    const pieces = this.#parsed.get(template) ?? parse(template.split(/([{}])/));
    this.#parsed.set(template, pieces);
    return this.#join(pieces, params);
  }

  /**
   * @param {unknown} value
   * @param {string} [style]
   */
  number(value, style = "") {
    if (typeof value !== "number") return String(value);
    this.#numbers[style] ??= new Intl.NumberFormat(this.language, NUMBER_STYLES[style]);
    return this.#numbers[style].format(value);
  }

  /**
   * @param {Piece[]} pieces
   * @param {Record<string, unknown>} params
   * @param {unknown} [count] What # stands for.
   * @returns {string}
   */
  #join(pieces, params, count) {
    const texts = pieces.map((piece) => {
      if (typeof piece === "string")
        return count === undefined ? piece : piece.replaceAll("#", this.number(count));
      const { kind, cases } = piece;
      const value = params[piece.name];
      if (kind === "number") return this.number(value, piece.style);
      if (kind === "plural")
        return this.#join(
          cases[`=${value}`] ?? cases[this.#plurals.select(Number(value))] ?? cases.other,
          params,
          value,
        );
      if (kind === "select")
        return this.#join(cases[value instanceof Term ? value.name : String(value)] ?? cases.other, params);
      return String(value);
    });
    return texts.join("");
  }
}

/**
 * Takes parts from the front, up to and with the brace that closes them.
 * @param {string[]} parts Texts, with a brace between each two.
 * @returns {Piece[]}
 */
function parse(parts) {
  /** @type {Piece[]} */
  const pieces = [parts.shift() ?? ""];
  while (parts.shift() === "{") {
    const [name, kind, style] = (parts.shift() ?? "").split(",").map((word) => word.trim());
    /** @type {Slot["cases"]} */
    const cases = Object.create(null);
    for (let label = style; parts.shift() === "{"; label = (parts.shift() ?? "").trim())
      cases[label] = parse(parts);
    pieces.push({ name, kind, style, cases }, parts.shift() ?? "");
  }
  return pieces;
}
