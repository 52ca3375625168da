/** A profile's statistics: in one pack, beside the bot's, or in the other modes. */

import { parameter } from "../address.js";
import { askAndKeepFresh } from "../catch-up.js";
import { today } from "../daily/dates.js";
import { packInAddress, packLinks } from "../pack-links.js";
import { bestFigures, figureEntries } from "../play/bests.js";
import { ITEMS } from "../play/items.js";
import { signIn } from "../player.js";
import { build, element, html, setTitle, useStyles } from "../ui/dom.js";
import { OWN_GAME } from "../ui/memory.js";
import { itemPicture, starRow } from "../ui/pictures.js";
import { dress, exitLink } from "../ui/shell.js";
import { percent, t, thousands } from "../words/words.js";

const MARKUP = html`
<div class="screen one-card stats">
  <header class="top" data-part="top">
    <h1 data-part="title"></h1>
  </header>
  <section class="card" tabindex="0" aria-label="${t("Statistics")}" data-part="card"></section>
</div>`;

const PACK = html`
<div>
  <h2 class="pack-name" data-part="pack"></h2>
  <dl class="figures" data-part="totals"></dl>
  <p class="soft">${t("A restart counts against the win rate. A game that is still on does not.")}</p>
  <h2 data-part="usedTitle">${t("Power-ups used")}</h2>
  <ul class="used" data-part="used"></ul>
  <h2>${t("Level by level")}</h2>
  <p class="soft" data-part="note"></p>
  <div class="scroller" role="group" aria-label="${t("Level by level")}" tabindex="0" data-scrolls-sideways><table data-part="table">
    <thead><tr><th>${t("Level")}</th><th>${t("Stars")}</th><th>${t("count|Plays")}</th><th>${t("You win")}</th><th>${t("Bot wins")}</th></tr></thead>
    <tbody data-part="levels"></tbody>
  </table></div>
</div>`;

const ROW = html`<tr><th scope="row" data-part="name"></th><td data-part="stars"></td><td data-part="plays"></td>
  <td class="rate" data-part="you"></td><td class="rate bot" data-part="bot"></td></tr>`;

const rateText = (/** @type {number | null} */ rate) => (rate === null ? "–" : percent(rate));

const VIEWS = {
  "#/stats": t("Cascade"),
  "#/stats?of=deep": t("Deep Mines"),
  "#/stats?of=modes": t("Other modes"),
};

/** Whether the player has just chosen another view, whose link then keeps the focus. */
let switched = false;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function mount(root, signal) {
  const id = packInAddress();
  const whole = !id && !OWN_GAME;
  const view = whole ? parameter("of") : undefined;
  setTitle(t("Statistics"));
  await Promise.all([useStyles("menus", "stats"), signIn()]);
  const [stats, overview] = await Promise.all([
    askAndKeepFresh("campaign.stats", { pack: view === "deep" ? view : id }, signal),
    view === "modes" && askAndKeepFresh("modes.overview", { today: today() }, signal),
  ]);
  if (signal.aborted) return;
  const parts = build(MARKUP, { title: t("{name}’s statistics", { name: stats.name }) });
  parts.top.prepend(id ? exitLink(packLinks(id).map, "back", t("Map")) : exitLink("#/", "home", t("Home")));
  if (whole) parts.card.append(viewLinks());
  parts.card.append(...(overview ? modeFigures(overview, stats.classic) : [packFigures(stats, Boolean(id))]));
  root.append(parts.root);
  dress(parts.root, 0);
  if (switched) parts.card.querySelector("[aria-current]")?.focus();
  switched = false;
}

function viewLinks() {
  const { root } = build(html`<nav class="campaigns" aria-label="${t("Statistics of")}"></nav>`);
  const shown = location.hash in VIEWS ? location.hash : "#/stats";
  for (const [href, label] of Object.entries(VIEWS)) {
    const { link } = build(html`<a class="button" data-exit data-part="link"></a>`, { link: label });
    root.append(Object.assign(link, { href, ariaCurrent: href === shown ? "page" : null }));
    link.addEventListener("click", () => {
      switched = href !== shown;
    });
  }
  return root;
}

/**
 * @param {import("../types.js").OverviewReply} overview
 * @param {import("../types.js").ClassicStatistics} classic
 */
function modeFigures({ daily, zen, rush }, classic) {
  const modes = {
    [t("Daily")]: {
      [t("First tries won")]: `${thousands(daily.won)} / ${thousands(daily.played)}`,
      [t("Stars")]: thousands(daily.stars),
      [t("Streak")]: thousands(daily.streak),
      [t("Best streak")]: thousands(daily.bestStreak),
    },
    [t("Zen")]: { [t("Moves so far")]: thousands(zen.moves), ...bestFigures(zen) },
    [t("Rush")]: { [t("games|Played")]: thousands(rush.plays), ...bestFigures(rush) },
    [t("Classic")]: {
      [t("games|Started")]: thousands(classic.plays),
      [t("Best score")]: classic.best ? thousands(classic.best) : "–",
    },
  };
  return Object.entries(modes).flatMap(([name, figures]) => {
    const list = element("dl", "figures");
    list.append(...figureEntries(figures));
    return [element("h2", "", name), list];
  });
}

/**
 * @param {import("../types.js").StatisticsReply} stats
 * @param {boolean} named Whether the pack's name is shown.
 */
function packFigures({ pack, totals, levels }, named) {
  const measured = levels.some(({ botWinRate }) => botWinRate !== null);
  const note = levels.length
    ? t("The bot plays like a casual player, and uses no power-ups.")
    : t("Play a level, and it shows up here.");
  const parts = build(PACK, { pack: pack.name, note });
  parts.root.classList.toggle("no-bot", !measured);
  parts.pack.hidden = !named;
  parts.note.hidden = levels.length > 0 && !measured;
  parts.used.hidden = parts.usedTitle.hidden = !pack.opensChests;
  const figures = {
    [t("Levels won")]: `${thousands(totals.levelsWon)} / ${thousands(totals.levelCount)}`,
    [t("Stars")]: `${thousands(totals.stars)} / ${thousands(totals.mostStars)}`,
    [t("games|Won")]: thousands(totals.wins),
    [t("games|Lost")]: thousands(totals.losses),
    [t("games|Restarted")]: thousands(totals.restarts),
    [t("Win rate")]: rateText(totals.winRate),
    [t("games|Started")]: thousands(totals.plays),
  };
  parts.totals.append(...figureEntries(figures));
  for (const [item, { title }] of Object.entries(ITEMS)) {
    parts.used
      .appendChild(element("li", "", thousands(totals.powerUps[item])))
      .prepend(itemPicture(item, title));
  }
  for (const { number, name, stars, plays, winRate, botWinRate } of levels) {
    const row = build(ROW, {
      name: `${number}. ${name}`,
      plays: thousands(plays),
      you: rateText(winRate),
      bot: rateText(botWinRate),
    });
    row.stars.append(starRow(stars));
    row.you.style.setProperty("--rate", winRate ?? 0);
    row.bot.style.setProperty("--rate", botWinRate ?? 0);
    parts.levels.append(row.root);
  }
  parts.table.hidden = !levels.length;
  return parts.root;
}
