/** Choosing a bundled level to start from. */

/** @import { StartingPoint } from "../types.js" */

import { attempt, dialog } from "../dialogs/dialog.js";
import { ask } from "../transport.js";
import { build, element, html } from "../ui/dom.js";
import { t, thousands } from "../words/words.js";
import { paintBoardPicture } from "./board-picture.js";
import { chapterTitle } from "./curve.js";

const BODY = html`
<p class="soft">${t("The level that you choose is copied, and the copy is yours to change.")}</p>
<div class="row" role="group" aria-label="${t("Packs")}" data-part="packs"></div>
<div class="starting-chapters" data-part="chapters"></div>`;

const CARD = html`
<button type="button" class="level-card">
  <i data-part="number"></i><canvas aria-hidden="true" data-part="picture"></canvas> <b data-part="name"></b>
</button>`;

/** @param {(text: string) => unknown} start */
export async function chooseStartingPoint(start) {
  const first = await ask("draft_pack.starting_points");
  const parts = dialog(t("Bundled levels"), BODY, { kind: "starting-points" });
  /** @type {WeakMap<Element, StartingPoint>} */
  const points = new WeakMap();
  // A picture is painted when it scrolls into view, because the list is long.
  const pictures = new IntersectionObserver((seen) => {
    for (const { target } of seen.filter((each) => each.isIntersecting)) {
      pictures.unobserve(target);
      const { board, layout } = points.get(target) ?? {};
      if (board && layout) paintBoardPicture(/** @type {HTMLCanvasElement} */ (target), board, layout);
    }
  });
  parts.signal.addEventListener("abort", () => pictures.disconnect());

  /**
   * @param {StartingPoint} point
   * @param {number} number
   */
  function card(point, number) {
    const { root, picture } = build(CARD, { number: thousands(number), name: point.name || t("Untitled") });
    points.set(picture, point);
    pictures.observe(picture);
    root.addEventListener("click", () => {
      parts.root.close();
      start(point.text);
    });
    return root;
  }

  /**
   * @param {typeof first} reply
   * @param {Element} chosen Its pack's button.
   */
  function show({ chapters }, chosen) {
    for (const button of parts.packs.children) button.ariaPressed = String(button === chosen);
    pictures.disconnect();
    let number = 0;
    const sections = chapters.flatMap(({ name, levels }, index) => {
      const cards = element("div", "starting-cards");
      cards.append(...levels.map((level) => card(level, ++number)));
      return [element("h3", "", chapterTitle(index + 1, name)), cards];
    });
    parts.chapters.replaceChildren(...sections);
  }

  for (const [pack, name] of Object.entries(first.packs)) {
    const button = parts.packs.appendChild(element("button", "button small", name));
    button.addEventListener("click", () =>
      attempt(parts, async () => show(await ask("draft_pack.starting_points", { pack }), button)),
    );
  }
  parts.packs.hidden = parts.packs.children.length < 2;
  show(first, parts.packs.firstElementChild);
  parts.root.showModal();
}
