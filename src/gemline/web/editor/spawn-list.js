/** The level's spawns in the form, a card for each. */

/** @import { SpawnFields } from "../types.js" */
/** @import { Markup, Parts } from "../ui/dom.js" */
/** @import { Draft } from "./draft.js" */

import { cellAt } from "../board/cells.js";
import { catalogue, lookUp, tokenOf } from "../catalogue.js";
import { build, html, icon, iconButton } from "../ui/dom.js";
import { tokenPicture } from "../ui/pictures.js";
import { t } from "../words/words.js";
import { makeBrushes } from "./brushes.js";
import { choices, term } from "./choices.js";
import { AMOUNTS, options, showIn } from "./select-fields.js";

const MARKUP = html`
<div class="spawns">
  <div data-part="cards"></div>
  <button type="button" class="button small" data-part="add">${icon("plus")} ${t("Add a spawn")}</button>
</div>`;

/** @type {(part: string, label: string) => Markup} */
const select = (part, label) =>
  html`<label>${label}<select data-part="${part}" aria-label="${label}"></select></label>`;

const CARD = html`
<div class="spawn" role="group">
  <div class="row"><span data-part="picture"></span>${select("element", t("Piece"))}${iconButton("remove", "trash", t("Remove the spawn"))}</div>
  <div class="row">${select("color", t("Colour"))}${select("count", t("noun|Count"))}</div>
  <fieldset><legend>${t("Enters by (none ticked: any column)")}</legend><div class="letters" data-part="columns"></div></fieldset>
  <div class="row">${select("every", t("Swaps apart"))}${select("most", t("Most at once"))}${select("total", t("Total"))}</div>
</div>`;

const NUMBERS = /** @type {const} */ (["every", "most", "total"]);

export class SpawnList {
  parts = build(MARKUP);
  /** Ahead of the draft's while a change is under way. @type {SpawnFields[]} */
  #spawns = [];
  /** @type {Parts[]} */
  #cards = [];
  #brushes = makeBrushes();

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.parts.add.addEventListener("click", () => this.#send([...this.#spawns, choices().spawns[0]]));
    // These fields are no keys of the form round them.
    for (const type of ["input", "change"])
      this.parts.root.addEventListener(type, (/** @type {Event} */ event) => event.stopPropagation());
  }

  refresh() {
    this.#show(this.draft.level?.spawns ?? []);
  }

  /** @param {SpawnFields[]} spawns */
  #send(spawns) {
    this.#show(spawns);
    this.draft.change({ spawns });
  }

  /** @param {SpawnFields[]} spawns The cards are reused, so the field with the focus keeps it. */
  #show(spawns) {
    this.#spawns = spawns;
    for (const card of this.#cards.splice(spawns.length)) card.root.remove();
    for (const [index, spawn] of spawns.entries()) {
      this.#cards[index] ??= this.#addCard(index);
      this.#fill(this.#cards[index], spawn);
    }
  }

  /** @param {number} index */
  #addCard(index) {
    const card = build(CARD);
    card.root.ariaLabel = t("Spawn {number, number}", { number: index + 1 });
    card.element.append(
      ...options(
        choices().spawns.map(({ piece }) => lookUp(piece).element),
        undefined,
        term,
      ),
    );
    for (const name of NUMBERS)
      card[name].append(...options(AMOUNTS, name === "every" ? undefined : t("amount|any")));
    /** @type {(part: string, change: (spawn: SpawnFields) => Partial<SpawnFields>) => void} */
    const on = (part, change) =>
      card[part].addEventListener("change", () =>
        this.#send(
          this.#spawns.map((spawn, place) => (place === index ? { ...spawn, ...change(spawn) } : spawn)),
        ),
      );
    on("element", ({ total }) => {
      const fresh = choices().spawns[card.element.selectedIndex];
      return { piece: fresh.piece, total: total || fresh.total };
    });
    on("color", ({ piece }) => ({ piece: tokenOf({ ...lookUp(piece), color: card.color.value }) }));
    on("count", ({ piece }) => ({ piece: tokenOf({ ...lookUp(piece), count: +card.count.value }) }));
    on("columns", () => ({
      columns: [...card.columns.querySelectorAll(":checked")].map((box) => box.value).join(""),
    }));
    for (const name of NUMBERS) on(name, () => ({ [name]: +card[name].value }));
    card.remove.addEventListener("click", () => {
      this.parts.add.focus();
      this.#send(this.#spawns.filter((_, place) => place !== index));
    });
    this.parts.cards.append(card.root);
    return card;
  }

  /**
   * @param {Parts} card
   * @param {SpawnFields} spawn
   */
  #fill(card, spawn) {
    const { element, color, count } = lookUp(spawn.piece);
    if (card.root.dataset.element !== element) {
      card.root.dataset.element = element;
      const own = this.#brushes.filter(({ kind }) => kind === element);
      const colors = [...new Set(own.map((brush) => brush.color))];
      card.color.replaceChildren(
        ...colors.map((each) => new Option(catalogue().colors[each] ?? t("colour|random"), each)),
      );
      card.count.replaceChildren(...options([...new Set(own.map((brush) => brush.count))]));
    }
    card.picture.replaceChildren(tokenPicture(spawn.piece, 40));
    for (const [name, value] of Object.entries({ element, color, count })) {
      card[name].value = value;
      card[name].parentNode.hidden = card[name].length < 2;
    }
    for (const name of NUMBERS) showIn(card[name], String(spawn[name] || ""));
    const width = this.draft.level?.board[0].length ?? 0;
    while (card.columns.children.length > width) card.columns.lastChild.remove();
    for (let column = card.columns.children.length; column < width; column++) {
      const [letter] = cellAt(column, 0);
      const box = html`<input type="checkbox" value="${letter}" aria-label="${t("Column {letter}", { letter })}">`;
      card.columns.append(
        build(html`<label class="swatch">${box}<small translate="no">${letter}</small></label>`).root,
      );
    }
    for (const box of card.columns.querySelectorAll("input")) box.checked = spawn.columns.includes(box.value);
  }
}
