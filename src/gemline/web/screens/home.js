/** The home screen. It shows at once, before Python has loaded. */

import { goTo } from "../address.js";
import { today } from "../daily/dates.js";
import { streakInWords } from "../daily/words.js";
import { openProfiles } from "../dialogs/profiles.js";
import { openSettings } from "../dialogs/settings.js";
import { watchOverview } from "../overview.js";
import { knownPlayer, settings, signIn, takeLostName, watchPlayer } from "../player.js";
import { build, html, icon, iconButton, setTitle, useStyles } from "../ui/dom.js";
import { OWN_GAME } from "../ui/memory.js";
import { cellPicture } from "../ui/pictures.js";
import { dress } from "../ui/shell.js";
import { Toast } from "../ui/toast.js";
import { onFileDrop } from "../ui/uploads.js";
import { LANGUAGE } from "../words/language.js";
import { listed, t, thousands } from "../words/words.js";

// These are not tokens, because only Python can say what a token means.
const JEWELS = ["G", "R", "B", "Y", "V"].map((color) => ({ element: "gem", color }));

const OTHER_WAYS = html`
<a class="button deep" href="#/pack/deep" data-part="deepLink">
  ${icon("pick")}<span>${t("The Deep Mines")} <small data-part="deep"></small></span>
</a>
<a class="button tile daily" href="#/daily" data-part="dailyLink">
  ${icon("calendar")}<span>${t("Daily")} <small data-part="daily"></small></span>
</a>
<a class="button tile zen" href="#/zen">${icon("lotus")}<span>${t("Zen")} <small data-part="zen"></small></span></a>
<a class="button tile rush" href="#/rush">${icon("stopwatch")}<span>${t("Rush")} <small data-part="rush"></small></span></a>
<a class="button minor" href="#/classic">${icon("gem")}<span>${t("Classic")}</span></a>
<a class="button minor" href="#/packs" data-part="packsLink">${icon("levels")}<span>${t("Packs")} <small translate="no" data-part="packs" hidden></small></span></a>
<a class="button minor" href="#/editor">${icon("edit")}<span>${t("Editor")}</span></a>`;

const FLAME = html`<b class="flame" role="img">${icon("flame")}<span data-part="days"></span></b>`;

/** By the outcome of today's first try. @type {Record<string, string>} */
const DAILY_STATES = { unplayed: t("New today"), playing: t("In progress"), won: t("Won today") };

const MARKUP = html`
<div class="screen home">
  <header class="top">
    <button type="button" class="button who" data-part="profile">
      ${icon("profile")}<span class="unseen">${t("Profile:")}</span> <span translate="no" data-part="name"></span>
    </button>
    <a class="round" href="#/stats" aria-label="${t("Statistics")}" title="${t("Statistics")}">${icon("chart")}</a>
    ${iconButton("settings", "settings", t("Settings"))}
  </header>
  <div class="brand">
    <div class="jewels" data-part="jewels"></div>
    <h1 translate="no" data-part="title">GEMLINE</h1>
    <p class="byline" data-part="author" hidden></p>
  </div>
  <nav aria-label="${t("Modes")}">
    <a class="button go" href="#/levels">${icon("play")}<span>${OWN_GAME ? t("Play") : t("Play Cascade")}<small data-part="progress"></small></span></a>
    ${OWN_GAME ? "" : OTHER_WAYS}
  </nav>
  <div class="toast" role="status" data-part="toast"></div>
</div>`;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function mount(root, signal) {
  setTitle("");
  await useStyles("menus", "home", "dialogs", "menu-dialogs");
  if (signal.aborted) return;
  const parts = build(MARKUP);
  const toast = new Toast(parts.toast);
  /** @type {boolean | undefined} */
  let contrast;
  parts.profile.addEventListener("click", openProfiles);
  parts.settings.addEventListener("click", () => openSettings());
  if (OWN_GAME) showOwnName(parts);
  else {
    offerPacks(parts, signal);
    watchOverview((overview) => showOverview(parts, overview), signal);
  }
  watchPlayer(() => {
    const { name = t("Player"), current = 1, stars = 0 } = knownPlayer() ?? {};
    parts.name.textContent = name;
    parts.progress.textContent = ` ${progressInWords({ current, stars })}`;
    if (contrast !== Boolean(settings().contrast)) {
      contrast = Boolean(settings().contrast);
      parts.jewels.replaceChildren(
        ...JEWELS.map((jewel) => cellPicture(jewel, jewel.color === "B" ? 150 : 96)),
      );
    }
    const lost = takeLostName();
    if (lost)
      toast.show(t("The profile {lost} has been deleted. You are playing as {name}.", { lost, name }));
  }, signal);
  root.append(parts.root);
  dress(parts.root, 0);
  await signIn();
}

/** @param {{current: number, stars: number}} progress */
function progressInWords({ current, stars }) {
  return stars
    ? t("Level {number} · {stars, plural, one {# star} other {# stars}}", { number: current, stars })
    : t("Level {number}", { number: current });
}

/**
 * @param {import("../ui/dom.js").Parts} parts
 * @param {import("../types.js").OverviewReply | null} overview
 */
function showOverview(parts, overview) {
  const { deep, zen, rush } = overview ?? {};
  // What was true of another date says nothing of this one.
  const daily = overview?.daily.today.day === today() ? overview.daily : undefined;
  const short = new Intl.NumberFormat(LANGUAGE, { notation: "compact" }).format;
  parts.deepLink.classList.toggle("locked", Boolean(deep?.opensAfter));
  parts.deepLink.firstElementChild.replaceWith(build(icon(deep?.opensAfter ? "lock" : "pick")).root);
  if (deep?.opensAfter) parts.deep.textContent = t("Opens after level {number}", { number: deep.opensAfter });
  else parts.deep.textContent = deep ? progressInWords(deep) : t("The second campaign");
  parts.daily.textContent = daily
    ? (DAILY_STATES[daily.today.outcome] ?? t("Done today"))
    : t("A level a day");
  parts.dailyLink.dataset.outcome = daily?.today.outcome ?? "";
  parts.dailyLink.querySelector(".flame")?.remove();
  if (daily?.streak) {
    const { root } = build(FLAME, { days: thousands(daily.streak) });
    parts.dailyLink.append(Object.assign(root, { ariaLabel: streakInWords(daily.streak) }));
  }
  parts.zen.textContent = zen?.score
    ? t("{count, plural, one {{rounded} point} other {{rounded} points}}", {
        count: zen.score,
        rounded: short(zen.score),
      })
    : t("No limits");
  if (rush?.underWay) parts.rush.textContent = t("Paused");
  else
    parts.rush.textContent = rush?.bestScore
      ? t("Best {score}", { score: short(rush.bestScore) })
      : t("90 seconds");
}

/** @param {import("../ui/dom.js").Parts} parts */
function showOwnName({ title, author }) {
  const { name = "", author: by } = document.body.dataset;
  title.textContent = name;
  // The lettering shrinks until the longest word fits a line, and the whole name about three.
  title.style.setProperty(
    "--letters",
    Math.max(name.length / 2.5, ...name.split(" ").map((word) => word.length)),
  );
  author.textContent = t("by {author}", { author: by });
  author.hidden = !by;
}

/**
 * @param {import("../ui/dom.js").Parts} parts
 * @param {AbortSignal} signal
 */
function offerPacks(parts, signal) {
  const shipped = document.body.dataset.packs;
  if (shipped) {
    // The packs that a site was made for get a row of their own.
    parts.packs.textContent = listed(JSON.parse(shipped), "and");
    parts.packs.hidden = false;
    parts.packsLink.classList.remove("minor");
    parts.packsLink.parentElement.classList.add("with-packs");
    parts.deepLink.after(parts.packsLink);
  }
  onFileDrop(async (file) => {
    (await import("./packs.js")).addOnArrival(file);
    if (!signal.aborted) goTo("#/packs");
  }, signal);
}
