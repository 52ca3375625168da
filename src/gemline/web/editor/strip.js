/** A row of boards that scrolls sideways. Only the cards in view, and the chosen one, are on the page. */

/** @import { Parts } from "../ui/dom.js" */
/** @import { Card } from "./pack-sources.js" */
/** @import { ShownPack } from "./shown-pack.js" */

import { build, html } from "../ui/dom.js";
import { t, thousands } from "../words/words.js";
import { paintBoardPicture } from "./board-picture.js";

const MARKUP = html`
<div class="strip">
  <div class="strip-scroller" tabindex="-1" data-scrolls-sideways data-part="scroller">
    <div class="strip-track" data-part="track">
      <div class="strip-cards" role="listbox" aria-orientation="horizontal" tabindex="0" data-part="list"></div>
    </div>
  </div>
</div>`;

const CARD = html`
<div class="level-card" role="option">
  <i data-part="number"></i><canvas aria-hidden="true" data-part="picture"></canvas>
  <b translate="no" data-part="name"></b> <small data-part="status"></small>
</div>`;

// Cards beyond each edge, so that a scroll finds them painted.
const SPARE = 3;
let made = 0;

/** It sends "scroll" when another part of it is in view, "open", and "step" with "earlier" or "later". */
export class Strip extends EventTarget {
  parts = build(MARKUP);
  /** A card's width with its gap, in pixels. */
  pitch = 1;
  /** The places of the cards that are on the page, from `start` to before `end`. */
  start = 0;
  end = 0;
  /** @type {Map<string, Parts>} */
  #items = new Map();

  /**
   * @param {ShownPack} pack
   * @param {"levels" | "leftOut"} which
   * @param {string} label
   * @param {(card: Card) => boolean} isOpen
   */
  constructor(pack, which, label, isOpen) {
    super();
    this.pack = pack;
    this.which = which;
    this.isOpen = isOpen;
    const { scroller, list } = this.parts;
    list.ariaLabel = label;
    const sizes = new ResizeObserver(() => this.#show());
    sizes.observe(scroller);
    pack.signal.addEventListener("abort", () => sizes.disconnect());
    pack.addEventListener("change", () => this.#show());
    pack.addEventListener("choose", () => this.#reveal());
    scroller.addEventListener("scroll", () => this.#show(), { passive: true });
    list.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => this.#onKey(event));
    list.addEventListener("click", (/** @type {MouseEvent} */ { target }) => {
      const id = this.idOf(target);
      if (id === pack.chosen) this.dispatchEvent(new Event("open"));
      else if (id) pack.choose(id);
    });
  }

  get ids() {
    return this.pack[this.which];
  }

  /** @param {EventTarget | null} target */
  idOf(target) {
    return [...this.#items].find(([, { root }]) => root.contains(target))?.[0];
  }

  focus() {
    this.parts.list.focus({ preventScroll: true });
  }

  #measure() {
    const rems = Number.parseFloat(getComputedStyle(this.parts.root).getPropertyValue("--pitch"));
    this.pitch = rems * Number.parseFloat(getComputedStyle(document.documentElement).fontSize) || 1;
    this.parts.track.style.width = `${this.ids.length * this.pitch}px`;
    this.parts.list.hidden = !this.ids.length;
  }

  #reveal() {
    const place = this.ids.indexOf(this.pack.chosen);
    if (place < 0) return;
    this.#measure();
    const { scroller } = this.parts;
    // With a part of each neighbour, to show where a move would lead.
    const [least, most] = [(place + 1.6) * this.pitch - scroller.clientWidth, (place - 0.6) * this.pitch];
    scroller.scrollLeft = Math.min(most, Math.max(least, scroller.scrollLeft));
  }

  #show() {
    this.#measure();
    const { ids, pack, pitch } = this;
    const { scroller, list } = this.parts;
    if (!scroller.clientWidth) return;
    this.start = Math.max(0, Math.floor(scroller.scrollLeft / pitch) - SPARE);
    this.end = Math.min(ids.length, Math.ceil((scroller.scrollLeft + scroller.clientWidth) / pitch) + SPARE);
    const chosen = ids.indexOf(pack.chosen);
    const shown = [...ids.keys()].filter(
      (place) => place === chosen || (place >= this.start && place < this.end),
    );
    for (const [id, { root }] of this.#items) {
      if (shown.some((place) => ids[place] === id)) continue;
      root.remove();
      this.#items.delete(id);
    }
    for (const [order, place] of shown.entries()) {
      const item = this.#items.get(ids[place]) ?? build(CARD);
      this.#items.set(ids[place], item);
      if (list.children[order] !== item.root) list.insertBefore(item.root, list.children[order] ?? null);
      this.#fill(item, place);
    }
    if (chosen < 0) list.removeAttribute("aria-activedescendant");
    else list.setAttribute("aria-activedescendant", this.#items.get(pack.chosen)?.root.id);
    pack.showing(this, ids.slice(this.start, this.end));
    this.dispatchEvent(new Event("scroll"));
  }

  /**
   * @param {Parts} item
   * @param {number} place
   */
  #fill(item, place) {
    const { pack, ids } = this;
    const [id, inPack] = [ids[place], this.which === "levels"];
    const card = pack.cards.get(id);
    item.root.id ||= `level-card-${++made}`;
    item.root.style.translate = `${place * this.pitch}px`;
    Object.assign(item.root, {
      ariaSelected: String(id === pack.chosen),
      ariaPosInSet: place + 1,
      ariaSetSize: ids.length,
      ariaCurrent: card && this.isOpen(card) ? "true" : null,
    });
    const [kind, status] = card ? statusOf(pack, card, inPack) : ["", ""];
    item.root.dataset.status = kind;
    const texts = { number: inPack ? thousands(place + 1) : "", name: card ? titleOf(card) : "", status };
    for (const [part, text] of Object.entries(texts))
      if (item[part].textContent !== text) item[part].textContent = text;
    if (item.painted === card && item.pitch === this.pitch) return;
    Object.assign(item, { painted: card, pitch: this.pitch });
    if (card?.board && card.layout) paintBoardPicture(item.picture, card.board, card.layout);
    else item.picture.removeAttribute("width");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { ids, pack } = this;
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const place = ids.indexOf(pack.chosen);
    const page = Math.max(1, Math.floor(this.parts.scroller.clientWidth / this.pitch));
    const by = {
      ArrowLeft: -1,
      ArrowRight: 1,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    }[key];
    if (altKey || ctrlKey || metaKey || !(by || key === "Enter")) return;
    event.preventDefault();
    if (place < 0) pack.choose(ids[key === "End" ? ids.length - 1 : 0]);
    else if (!by) this.dispatchEvent(new Event("open"));
    else if (shiftKey && key.startsWith("Arrow"))
      this.dispatchEvent(new CustomEvent("step", { detail: by < 0 ? "earlier" : "later" }));
    else pack.choose(ids[Math.max(0, Math.min(place + by, ids.length - 1))]);
  }
}

/** @param {Card} card */
export function titleOf({ name, key, origin }) {
  return name || (key ? origin : t("Untitled"));
}

/**
 * @param {ShownPack} pack
 * @param {Card} card
 * @param {boolean} inPack
 * @returns {[string, string]} A kind for the stylesheet, and words.
 */
function statusOf(pack, { id, problem, unkept }, inPack) {
  const { state, rate } = pack.measurements.get(id) ?? {};
  if (unkept) return ["unsaved", t("Not kept")];
  if (problem) return ["invalid", t("Has errors")];
  if (pack.unsaved.has(id)) return ["unsaved", t("Not saved")];
  if (rate !== undefined) return ["measured", t("Bot wins {rate, number, percent}", { rate })];
  if (state === "aimless") return [state, t("No goals")];
  return ["", inPack ? t("Measuring…") : ""];
}
