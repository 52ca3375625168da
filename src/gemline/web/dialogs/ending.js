/** The end of a pack. */

import { leaveTo } from "../address.js";
import { playSound } from "../audio/sound.js";
import { loadCatalogue } from "../catalogue.js";
import { packLinks } from "../pack-links.js";
import { ask } from "../transport.js";
import { element, html } from "../ui/dom.js";
import { itemPicture, tokenPicture } from "../ui/pictures.js";
import { t } from "../words/words.js";
import { closeWith, dialog } from "./dialog.js";

const BODY = html`
<div class="parade" data-part="parade"><div class="gem-rain" data-part="rain"></div></div>
<p class="final"><b data-part="stars"></b> <span class="soft" data-part="note"></span></p>
<button type="button" class="button go" data-part="branch" autofocus></button>
<button type="button" class="button" data-part="map"></button>
<a class="button gemline-only" href="#/editor" data-exit>${t("Build a level of your own")}</a>`;

const RAIN = ["R", "Y", "G", "B", "V", "M", "G", "R", "B", "Y", "M", "V"];

const USUAL_WORDS = { label: t("Finish"), title: t("You made it!"), note: t("The last level is won.") };
/** By the pack's id. */
const WORDS = new Map([
  [
    "campaign",
    { label: t("Claim the crown"), title: t("The crown is yours!"), note: t("Every dwarf is home.") },
  ],
  [
    "deep",
    { label: t("Take the treasure"), title: t("The mountain is yours!"), note: t("No mine goes deeper.") },
  ],
]);

/**
 * What the result of a pack's last level offers.
 * @param {import("../types.js").Game} game
 * @param {string} [pack] As the address names it.
 * @returns {import("./result.js").Choice}
 */
export function endingChoice(game, pack) {
  const words = WORDS.get(game.pack ?? "") ?? USUAL_WORDS;
  return { label: words.label, item: "trophy", act: () => openEnding(words, pack) };
}

/**
 * @param {typeof USUAL_WORDS} words
 * @param {string} [pack]
 */
async function openEnding({ title, note }, pack) {
  await loadCatalogue();
  const { stars, mostStars: most, branches } = await ask("campaign.map", { pack });
  const texts = {
    stars: `${stars} / ${most}`,
    note,
    map: stars < most ? t("Go for the rest") : t("See the map"),
  };
  const parts = dialog(title, BODY, { kind: "centred result won", texts });
  parts.stars.prepend(itemPicture("star", t("Stars")));
  parts.parade.append(tokenPicture("D", 80), itemPicture("trophy"), tokenPicture("D", 80));
  for (const [index, token] of RAIN.entries()) {
    const gem = parts.rain.appendChild(element("i"));
    gem.append(tokenPicture(token, 26));
    gem.style.animationDelay = `${-((index * 7) % 12) * 0.25}s`;
  }
  const branch = branches.find(({ locked }) => !locked);
  if (branch) {
    parts.branch.textContent = t("On to {pack}", { pack: branch.name });
    closeWith(parts, { branch: () => leaveTo(packLinks(branch.pack).map) });
  } else {
    parts.branch.remove();
    Object.assign(parts.map, { className: "button go", autofocus: true });
  }
  closeWith(parts, { map: () => leaveTo(packLinks(pack).map) });
  playSound("win");
  parts.root.showModal();
}
