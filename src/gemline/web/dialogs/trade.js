/** Trading several power-ups of one kind for one of another. */

import { playSound } from "../audio/sound.js";
import { ITEMS } from "../play/items.js";
import { knownPlayer, watchPlayer } from "../player.js";
import { ask } from "../transport.js";
import { html } from "../ui/dom.js";
import { t } from "../words/words.js";
import { attempt, dialog } from "./dialog.js";
import { pockets } from "./pockets.js";

/** @typedef {import("../types.js").TradeRequest["give"]} PowerUp */

const BODY = html`
<fieldset class="pockets" data-part="give"><legend data-part="terms">${t("Give")}</legend></fieldset>
<fieldset class="pockets" data-part="take"><legend>${t("Get 1 of")}</legend></fieldset>
<p role="status" data-part="summary"></p>
<button type="button" class="button go" data-part="trade">${t("Trade")}</button>`;

/** @param {(news: string) => void} traded Called when the dialog has closed on a trade. */
export function openTrade(traded) {
  const parts = dialog(t("Trade"), BODY, { kind: "centred trade" });
  /** @type {Record<string, string>} */
  const chosen = { give: "", take: "" };
  // Python names it.
  let price = 0;
  let waiting = false;

  const [showGiven, showTaken] = Object.keys(chosen).map((side) =>
    pockets(parts[side], side, (name) => {
      chosen[side] = name;
      show();
    }),
  );
  const deal = (give = chosen.give, take = chosen.take) => ({
    price,
    give: ITEMS[give].title,
    take: ITEMS[take].title,
  });

  function show() {
    const counts = knownPlayer()?.inventory ?? {};
    const affords = (/** @type {string} */ name) => price > 0 && counts[name] >= price;
    if (!affords(chosen.give)) chosen.give = "";
    if (chosen.take === chosen.give) chosen.take = "";
    showGiven(counts, chosen.give, affords);
    showTaken(counts, chosen.take, (name) => name !== chosen.give);
    parts.trade.ariaDisabled = String(waiting || !chosen.give || !chosen.take);
    if (!price) return;
    parts.terms.textContent = t("Give {price} of", { price });
    if (chosen.give && chosen.take)
      parts.summary.textContent = t("You will give {price}× {give} for 1× {take}.", deal());
    else if (Object.keys(ITEMS).some(affords))
      parts.summary.textContent = t("Choose what to give and what to get.");
    else parts.summary.textContent = t("You need {price} of one kind to trade.", { price });
  }

  /** The reply also brings the counts up to date, which another tab may have changed. */
  async function askForTerms() {
    ({ price } = await ask("profile.trade_terms"));
  }

  async function trade() {
    const [give, take] = /** @type {PowerUp[]} */ ([chosen.give, chosen.take]);
    try {
      await ask("profile.trade", { give, take, held: knownPlayer()?.inventory[give] ?? 0 });
    } catch (error) {
      await askForTerms();
      throw error;
    }
    parts.root.close();
    playSound("chest");
    traded(t("You traded {price}× {give} for 1× {take}.", deal(give, take)));
  }

  /** @param {() => Promise<void>} request */
  async function waitFor(request) {
    waiting = true;
    show();
    await attempt(parts, request);
    waiting = !parts.root.open;
    show();
  }

  parts.trade.addEventListener("click", () => parts.trade.ariaDisabled === "true" || waitFor(trade));
  watchPlayer(show, parts.signal);
  parts.root.showModal();
  waitFor(askForTerms);
}
