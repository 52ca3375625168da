/** The choice of a brush or a device's tool, by group, and of the fill and the mirrors. */

/** @import { Markup } from "../ui/dom.js" */
/** @import { Brush } from "./brushes.js" */
/** @import { Tool } from "./device-tools.js" */

import { catalogue, lookUp } from "../catalogue.js";
import { build, html, icon } from "../ui/dom.js";
import { devicePicture } from "../ui/pictures.js";
import { t } from "../words/words.js";
import { makeBrushes } from "./brushes.js";
import { choices } from "./choices.js";
import { DEVICE_TOOLS } from "./device-tools.js";
import { RadioRow } from "./radio-row.js";

const GROUPS = { gems: t("Gems"), obstacles: t("Obstacles"), cells: t("Cells"), devices: t("Devices") };
/** @type {Record<string, string>} */
const ACTIONS = { draw: t("device|Draw"), reverse: t("device|Reverse"), remove: t("Remove") };
// More counts than fit in a row get a slider.
const MAX_SWATCHES = 7;

/** @type {(part: string, symbol: string, label: string) => Markup} */
const toggle = (part, symbol, label) =>
  html`<button type="button" class="button small" data-part="${part}" aria-pressed="false" aria-label="${label}" title="${label}">${icon(symbol)}</button>`;

const MARKUP = html`
<section class="pane palette" aria-label="${t("Palette")}">
  <div class="options" data-part="options">
    <div class="row slider" data-part="slider">
      <button type="button" class="button small" data-part="less" aria-label="${t("Lower the count")}">−</button>
      <input type="range" aria-label="${t("noun|Count")}" data-part="range">
      <button type="button" class="button small" data-part="more" aria-label="${t("Raise the count")}">+</button>
      <b aria-hidden="true" data-part="count"></b>
    </div>
    <p class="soft" data-part="hint"></p>
  </div>
  <div class="row strokes">
    ${toggle("paint", "brush", t("Paint"))}${toggle("fill", "fill", t("Fill"))}
    <p class="soft gap" data-part="chosen"></p>
    ${toggle("mirrorX", "mirror-x", t("Mirror left and right"))}${toggle("mirrorY", "mirror-y", t("Mirror top and bottom"))}
  </div>
</section>`;

/** It sends "change" whenever the choice does. */
export class Palette extends EventTarget {
  parts = build(MARKUP);
  #brushes = makeBrushes();
  brush = this.#brushes[0];
  /** While this is set, the board takes devices in place of paint. @type {Tool | null} */
  tool = null;
  filling = false;
  mirrors = { x: false, y: false };
  /** One colour serves every kind, each kind keeps its count, and each group its kind. */
  #color = this.brush.color;
  /** @type {Record<string, number>} */
  #counts = {};
  /** @type {Record<string, string>} */
  #kinds = {};
  #piece = choices().spawns[0].piece;
  #rows = {
    group: new RadioRow(t("Group"), "segments groups", (group) =>
      this.#chooseKind(this.#kinds[group] ?? this.#kindsIn(group)[0]),
    ),
    kind: new RadioRow(t("Brush"), "swatches", (kind) => this.#chooseKind(kind)),
    color: new RadioRow(t("Colour"), "swatches", (color) => this.#vary({ color })),
    count: new RadioRow(t("noun|Count"), "swatches", (count) => this.#vary({ count: +count })),
    action: new RadioRow(t("Action"), "segments", (action) => this.#retool({ action })),
    piece: new RadioRow(t("Piece"), "swatches pieces", (piece) => this.#retool({ piece })),
  };

  constructor() {
    super();
    const { parts } = this;
    const { group, kind, ...options } = this.#rows;
    parts.root.prepend(group.root, kind.root);
    parts.options.prepend(...Object.values(options).map(({ root }) => root));
    /** @type {Record<string, () => void>} */
    const clicks = {
      paint: () => this.#set({ filling: false }),
      fill: () => this.#set({ filling: true }),
      mirrorX: () => this.#set({ mirrors: { ...this.mirrors, x: !this.mirrors.x } }),
      mirrorY: () => this.#set({ mirrors: { ...this.mirrors, y: !this.mirrors.y } }),
      less: () => this.#vary({ count: this.brush.count - 1 }),
      more: () => this.#vary({ count: this.brush.count + 1 }),
    };
    for (const [name, act] of Object.entries(clicks)) parts[name].addEventListener("click", act);
    parts.range.addEventListener("input", () => this.#vary({ count: +parts.range.value }));
    this.#set({});
  }

  /** @param {string} key As a keyboard event names it. */
  brushFor(key) {
    return this.#brushes.find(({ keys }) => keys.includes(key.toUpperCase()));
  }

  /** @param {Brush} brush */
  choose(brush) {
    this.#color = brush.color || this.#color;
    this.#counts[brush.kind] = brush.count;
    this.#set({ brush, tool: null });
  }

  /** @param {string} [prompt] Shown in place of the usual hint. */
  showHint(prompt) {
    const { parts, tool, brush } = this;
    parts.hint.textContent =
      prompt ?? (tool ? DEVICE_TOOLS[tool.device].hints[tool.action] : (brush.hint ?? ""));
    parts.hint.classList.toggle("prompt", Boolean(prompt));
  }

  /** @param {string} kind A brush's, or a device's name. */
  #chooseKind(kind) {
    if (kind in DEVICE_TOOLS) this.#set({ tool: { device: kind, action: "draw", piece: this.#piece } });
    else this.#set({ brush: this.#brushOf(kind), tool: null });
  }

  /** @param {Partial<Brush>} changes */
  #vary(changes) {
    const { kind, color, count } = { ...this.brush, ...changes };
    const found = this.#brushes.find(
      (each) => each.kind === kind && each.color === color && each.count === count,
    );
    if (found) this.choose(found);
  }

  /** @param {Partial<Tool>} changes */
  #retool(changes) {
    this.#piece = changes.piece ?? this.#piece;
    this.#set({ tool: this.tool && { ...this.tool, ...changes } });
  }

  /** @param {string} group */
  #kindsIn(group) {
    if (group === "devices") return Object.keys(choices().devices);
    return [...new Set(this.#brushes.filter((brush) => brush.group === group).map(({ kind }) => kind))];
  }

  /** @param {string} kind Gives its brush with the chosen colour and count, as far as it has them. */
  #brushOf(kind) {
    const own = this.#brushes.filter((brush) => brush.kind === kind);
    const color = own.some((brush) => brush.color === this.#color) ? this.#color : own[0].color;
    const counts = own.filter((brush) => brush.color === color);
    return (
      counts.find(({ count }) => count === this.#counts[kind]) ??
      counts.find(({ usual }) => usual) ??
      counts[0]
    );
  }

  /** @param {Partial<Palette>} changes */
  #set(changes) {
    const { parts, filling, mirrors, brush, tool } = Object.assign(this, changes);
    const pressed = { paint: !filling, fill: filling, mirrorX: mirrors.x, mirrorY: mirrors.y };
    for (const [name, on] of Object.entries(pressed)) parts[name].ariaPressed = String(on);
    parts.paint.disabled = parts.fill.disabled = Boolean(tool);
    parts.mirrorY.disabled = Boolean(tool && !DEVICE_TOOLS[tool.device].flips);
    const [group, kind] = tool ? ["devices", tool.device] : [brush.group, brush.kind];
    this.#kinds[group] = kind;
    this.#rows.group.show(
      Object.entries(GROUPS).map(([value, label]) => ({ value, label, caption: label })),
      group,
    );
    this.#rows.kind.show(
      this.#kindsIn(group).map((value) => {
        if (tool) return { value, label: DEVICE_TOOLS[value].title, art: () => devicePicture(value, 48) };
        const own = this.#brushOf(value);
        return { ...own, value, label: own.title };
      }),
      kind,
    );
    this.#showVariants();
    this.#showActions();
    parts.chosen.textContent = t("{action}: {brush}", {
      action: tool ? ACTIONS[tool.action] : filling ? t("Fill") : t("Paint"),
      brush: tool ? DEVICE_TOOLS[tool.device].title : brush.label,
    });
    this.showHint();
    this.dispatchEvent(new Event("change"));
  }

  #showVariants() {
    const { parts, brush, tool } = this;
    const own = this.#brushes.filter(({ kind }) => !tool && kind === brush.kind);
    const [colors, counts] = [
      own.filter(({ count }) => count === brush.count),
      own.filter(({ color }) => color === brush.color),
    ].map((brushes) => (brushes.length > 1 ? brushes : []));
    const many = counts.length > MAX_SWATCHES;
    this.#rows.color.show(
      colors.map((each) => ({ ...each, value: each.color })),
      brush.color,
    );
    this.#rows.count.show(
      many ? [] : counts.map((each) => ({ ...each, value: String(each.count) })),
      String(brush.count),
    );
    parts.slider.hidden = !many;
    parts.hint.hidden = Boolean(colors.length && counts.length);
    if (!many) return;
    Object.assign(parts.range, { min: counts[0].count, max: counts.at(-1)?.count, value: brush.count });
    parts.count.textContent = brush.count;
  }

  #showActions() {
    const { tool } = this;
    const { devices, spawns } = choices();
    this.#rows.action.show(
      (tool ? devices[tool.device] : []).map((value) => ({
        value,
        label: ACTIONS[value],
        caption: ACTIONS[value],
      })),
      tool?.action,
    );
    // A plain random gem enters anyway. The form can give a spawn one of a certain colour.
    const pieces = spawns.map(({ piece }) => piece).filter((piece) => piece !== catalogue().blank);
    this.#rows.piece.show(
      tool?.action === "draw" && DEVICE_TOOLS[tool.device].takesPiece
        ? pieces.map((piece) => ({ value: piece, label: lookUp(piece).label, picture: piece }))
        : [],
      tool?.piece,
    );
  }
}
