/** How a game ended: stars and chests, or what was left. */

/** @import { Branch, Chest, Game, Reward } from "../types.js" */
/** @import { Session } from "../board/session.js" */
/** @import { Parts } from "../ui/dom.js" */

import { playSound } from "../audio/sound.js";
import { ELEMENTS } from "../elements/index.js";
import { goalChip, pointsLabel } from "../play/hud.js";
import { ITEMS } from "../play/items.js";
import { reducedMotion } from "../player.js";
import { build, element, html, icon } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { cellPicture, itemPicture, starRow } from "../ui/pictures.js";
import { signpost } from "../ui/signpost.js";
import { t, thousands } from "../words/words.js";
import { attempt, dialog } from "./dialog.js";

/** @typedef {{label: string, act: () => unknown, look?: string, item?: string, branch?: Branch}} Choice */

const BODY = html`
<div class="outcome">
  <div class="crown" data-part="crown"></div>
  <div class="cause" data-part="cause" hidden><p class="soft" data-part="remedy"></p></div>
  <div class="well" data-part="unmet"><p class="soft">${t("Still to go")}</p><ul class="goals large" data-part="goals"></ul></div>
  <p class="final"><b data-part="score"></b><span class="soft" data-part="note"></span></p>
</div>
<div class="onward">
  <ul class="chests" aria-label="${t("Rewards")}" data-part="chests"></ul>
  <p class="next-chest soft" data-part="nextChest" hidden></p>
  <div class="actions" data-part="choices"></div>
  <button type="button" class="link" data-part="replay">${icon("download")} ${t("Download replay")}</button>
</div>`;

/** @type {Record<string, string>} */
const CHESTS = { bronze: t("bronze chest"), silver: t("silver chest"), gold: t("gold chest") };

const STAR_MS = 330;
const CHEST_MS = 520;

/**
 * @param {Session} session Its game has ended. The saves offer this result again until the player leaves it.
 * @param {Choice[]} choices The first is the main button.
 * @param {Reward} [reward]
 */
export function openResult(session, choices, reward) {
  const game = /** @type {Game} */ (session.game);
  const won = game.status === "won";
  // In a pack, a level without goals earns stars too.
  const stars = reward?.stars ?? game.stars;
  const culprit = ELEMENTS.find(({ name }) => name === game.lostBy);
  const lost = culprit?.loss?.title ?? (game.lostBy === "stuck" ? t("No move is left") : t("Out of moves"));
  const title = won ? t("Level complete!") : game.status === "over" ? t("Final score") : lost;
  const best = game.best ? t("Best {score, number}", { score: game.best }) : pointsLabel(game.score);
  const note = reward?.newBest ? t("New best!") : best;
  const parts = dialog(title, BODY, {
    kind: `centred result ${game.status}`,
    texts: { score: thousands(game.score), note },
  });
  const unmet = game.goals.filter((goal) => goal.left);
  parts.goals.append(...unmet.map((goal) => goalChip(goal).root));
  parts.unmet.hidden = !unmet.length;
  parts.crown.hidden = !stars;
  if (culprit?.loss) {
    parts.cause.hidden = false;
    parts.cause.prepend(cellPicture({ element: culprit.name, ...culprit.loss.picture }, 72));
    if (choices.some(({ item }) => item === "extra")) parts.remedy.textContent = culprit.loss.text;
  }
  parts.chests.hidden = !reward?.chests.length;
  if (reward?.nextChest) {
    parts.nextChest.hidden = false;
    parts.nextChest.append(
      itemPicture("chest-bronze"),
      t("The next chest is on level {level}.", { level: reward.nextChest }),
    );
  }
  if (stars) celebrate(parts, stars, reward?.chests ?? []);
  playSound(game.status === "lost" ? "loss" : "win");

  // Not on `close`, which comes too late for a choice that opens the level again.
  const seen = () => session.seeEnding(game);
  parts.close.addEventListener("click", seen);
  parts.root.addEventListener("cancel", seen);
  for (const [index, { label, act, look = "", item, branch }] of choices.entries()) {
    const button = parts.choices.appendChild(element("button", `button ${index ? look : "go"}`, label));
    if (item) button.prepend(itemPicture(item));
    if (branch) signpost(button, branch, label);
    // An Enter that was meant for the board must never spend an item.
    button.autofocus = index === 0 && item !== "extra";
    button.addEventListener("click", () => {
      parts.root.close();
      seen();
      act();
    });
  }
  parts.replay.addEventListener("click", () =>
    attempt(parts, async () => {
      const file = await session.read("game.replay", {});
      if (file) download(file);
    }),
  );
  parts.root.showModal();
}

/**
 * Reveals the stars and chests one after another. They have been saved already.
 * @param {Parts} parts
 * @param {number} stars
 * @param {Chest[]} chests
 */
function celebrate(parts, stars, chests) {
  /** @type {(ms: number, act: () => void) => void} */
  const later = (ms, act) => void setTimeout(() => parts.root.open && act(), reducedMotion() ? 0 : ms);
  const earned = starRow(stars);
  parts.crown.append(Object.assign(starRow(0), { ariaHidden: "true" }), earned);
  for (const [index, star] of [...earned.children].slice(0, stars).entries()) {
    later(STAR_MS * (index + 1), () => {
      star.classList.add("lit");
      playSound("star", { step: index + 1 });
    });
  }
  for (const [index, { tier, items }] of chests.entries()) {
    const chest = build(
      html`<li class="chest"><div class="box" data-part="box"></div><ul data-part="loot"></ul></li>`,
    );
    chest.box.append(itemPicture(`chest-${tier}`), itemPicture(`chest-${tier}-open`, CHESTS[tier]));
    for (const [name, count] of Object.entries(items)) {
      const item = ITEMS[name].title;
      const label = count > 1 ? t("{count, number}× {item}", { count, item }) : item;
      const prize = chest.loot.appendChild(element("li", "", label));
      prize.prepend(itemPicture(name));
    }
    parts.chests.append(chest.root);
    later(STAR_MS * stars + CHEST_MS * (index + 1), () => {
      chest.root.classList.add("open");
      playSound("chest");
    });
  }
}
