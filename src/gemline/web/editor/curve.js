/** What stands over a pack's boards: its chapters and its difficulty curve. The cards say the same in words. */

/** @import { Parts } from "../ui/dom.js" */
/** @import { Strip } from "./strip.js" */

import { build, element, html, icon } from "../ui/dom.js";
import { percent, t } from "../words/words.js";

const CURVE = html`
<div class="curve" aria-hidden="true">
  <svg data-part="drawing"><path class="area" data-part="area"/><path class="line" data-part="line"/></svg>
  <div data-part="points"></div>
</div>`;

const OVERVIEW = html`
<div class="overview" aria-hidden="true">
  <svg data-part="drawing">
    <path class="edges" data-part="edges"/><path class="area" data-part="area"/>
    <path class="line" data-part="line"/><path class="faults" data-part="faults"/>
  </svg>
  <i data-part="view"></i>
</div>`;

const CHAPTER = html`
<div class="chapter-band">
  <button type="button" data-part="button"><span translate="no" data-part="name"></span>${icon("edit")}</button>
</div>`;

/**
 * @param {number} number
 * @param {string} name
 */
export function chapterTitle(number, name) {
  return name || t("Chapter {number, number}", { number });
}

/**
 * @param {Strip} strip
 * @param {(level: string) => void} edit Is given the first level of a chapter.
 */
export function addChapters(strip, edit) {
  const row = element("div", "chapter-bands");
  strip.parts.list.before(row);
  /** By their numbers, so that a button keeps the focus. @type {Map<number, Parts>} */
  const bands = new Map();
  strip.addEventListener("scroll", () => {
    const { pack, pitch } = strip;
    const gone = new Set(bands.keys());
    let [start, next] = [0, row.firstChild];
    for (const [index, { name, theme, levels }] of pack.plan.chapters.entries()) {
      if (start < strip.end && start + levels.length > strip.start) {
        const band = bands.get(index) ?? build(CHAPTER);
        bands.set(index, band);
        gone.delete(index);
        if (!band.root.isConnected) row.insertBefore(band.root, next);
        next = band.root.nextSibling;
        band.root.dataset.theme = theme;
        Object.assign(band.root.style, { left: `${start * pitch}px`, width: `${levels.length * pitch}px` });
        const title = chapterTitle(index + 1, name);
        if (band.name.textContent !== title) band.name.textContent = title;
        band.button.ariaLabel = t("Edit the chapter “{title}”", { title });
        band.button.onclick = () => edit(levels[0]);
      }
      start += levels.length;
    }
    for (const index of gone) {
      bands.get(index)?.root.remove();
      bands.delete(index);
    }
  });
}

/** @param {Strip} strip Each of its cards gets a point above it. */
export function addCurve(strip) {
  const parts = build(CURVE);
  strip.parts.list.before(parts.root);
  strip.addEventListener("scroll", () => {
    const { pack, pitch, start, end } = strip;
    const ids = strip.ids.slice(start, end);
    Object.assign(parts.root.style, { left: `${start * pitch}px`, width: `${ids.length * pitch}px` });
    draw(parts, strip, ids);
    const points = ids.flatMap((id, place) => {
      const { rate } = pack.measurements.get(id) ?? {};
      if (rate === undefined && !isInvalid(strip, id)) return [];
      const point = element(
        "span",
        rate === undefined ? "fault" : "",
        rate === undefined ? "!" : percent(rate),
      );
      point.classList.toggle("chosen", id === pack.chosen);
      Object.assign(point.style, { left: `${(place + 0.5) * pitch}px`, bottom: `${(rate ?? 0) * 100}%` });
      return point;
    });
    parts.points.replaceChildren(...points);
  });
}

/**
 * The whole curve, for a pack that is longer than its strip. A tap or a drag on it scrolls the strip.
 * @param {Strip} strip
 */
export function addOverview(strip) {
  const parts = build(OVERVIEW);
  const { scroller, track } = strip.parts;
  strip.parts.root.append(parts.root);
  strip.pack.addEventListener("change", () => {
    const { ids, pack } = strip;
    draw(parts, strip, ids);
    const faults = ids.map((id, place) => (isInvalid(strip, id) ? `M${place + 0.5} 100h0` : ""));
    parts.faults.setAttribute("d", faults.join(""));
    const edges = pack.plan.chapters.slice(1).map(({ levels }) => `M${ids.indexOf(levels[0])} 0V100`);
    // Too many would hide the curve.
    parts.edges.setAttribute("d", edges.length < 40 ? edges.join("") : "");
  });
  strip.addEventListener("scroll", () => {
    const [seen, whole] = [scroller.clientWidth, track.offsetWidth];
    parts.root.hidden = whole <= seen;
    const [left, width] = [scroller.scrollLeft, seen].map((part) => `${(100 * part) / whole}%`);
    Object.assign(parts.view.style, { left: `min(${left}, 100% - 14px)`, width });
  });
  const scrub = (/** @type {PointerEvent} */ { clientX, pointerId }) => {
    if (!parts.root.hasPointerCapture(pointerId)) return;
    const { left, width } = parts.root.getBoundingClientRect();
    scroller.scrollLeft = ((clientX - left) / width) * track.offsetWidth - scroller.clientWidth / 2;
  };
  parts.root.addEventListener("pointermove", scrub);
  parts.root.addEventListener("pointerdown", (/** @type {PointerEvent} */ event) => {
    parts.root.setPointerCapture(event.pointerId);
    scrub(event);
  });
}

/**
 * @param {Strip} strip
 * @param {string} id
 */
function isInvalid({ pack }, id) {
  return pack.measurements.get(id)?.state === "invalid";
}

/**
 * The line is broken at each level without a win rate.
 * @param {Parts} parts
 * @param {Strip} strip
 * @param {string[]} ids
 */
function draw({ drawing, line, area }, { pack }, ids) {
  /** @type {[number, number][][]} */
  const runs = [[]];
  for (const [place, id] of ids.entries()) {
    const { rate } = pack.measurements.get(id) ?? {};
    if (rate === undefined) runs.push([]);
    else runs[runs.length - 1].push([place + 0.5, 100 - 100 * rate]);
  }
  const drawn = runs.filter((run) => run.length);
  drawing.setAttribute("viewBox", `0 0 ${ids.length || 1} 100`);
  drawing.setAttribute("preserveAspectRatio", "none");
  line.setAttribute("d", drawn.map((run) => `M${run.join(" ")}h0`).join(""));
  area.setAttribute("d", drawn.map((run) => `M${run[0][0]} 100L${run.join(" ")}V100z`).join(""));
}
