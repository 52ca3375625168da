/** How a game of Rush ended. */

import { playSound } from "../audio/sound.js";
import { bestFigures, figureEntries } from "../play/bests.js";
import { pointsLabel } from "../play/hud.js";
import { html } from "../ui/dom.js";
import { itemPicture } from "../ui/pictures.js";
import { t, thousands } from "../words/words.js";
import { closeWith, dialog } from "./dialog.js";

const BODY = html`
<div class="outcome" data-part="outcome">
  <p class="final"><b data-part="score"></b><span class="soft" data-part="note"></span></p>
</div>
<div class="onward">
  <dl class="bests" data-part="bests"></dl>
  <div class="actions">
    <button type="button" class="button go" data-part="again" autofocus>${t("Play again")}</button>
    <button type="button" class="button" data-part="home">${t("Home")}</button>
  </div>
</div>`;

/**
 * @param {import("../types.js").Game} game
 * @param {boolean} newBest
 * @param {Record<"seen" | "again" | "home", () => unknown>} actions `seen` is called however the player leaves it.
 */
export function openRushResult({ score, bests }, newBest, { seen, again, home }) {
  const parts = dialog(t("Time’s up!"), BODY, {
    kind: `centred result ${newBest ? "won" : "over"}`,
    texts: { score: thousands(score), note: newBest ? t("New best!") : pointsLabel(score) },
  });
  if (newBest) parts.outcome.prepend(Object.assign(itemPicture("trophy"), { className: "trophy" }));
  if (bests) parts.bests.append(...figureEntries(bestFigures(bests)));
  for (const button of [parts.close, parts.again, parts.home]) button.addEventListener("click", seen);
  parts.root.addEventListener("cancel", seen);
  closeWith(parts, { again, home });
  playSound(newBest ? "win" : "chest");
  parts.root.showModal();
}
