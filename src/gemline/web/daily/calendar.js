/** The daily's calendar: the day on the board, the streak, and a month whose days can be played. */

/** @import { CalendarDay, CalendarReply, DailyGame } from "../types.js" */
/** @import { Parts } from "../ui/dom.js" */

import { attempt, closeWith, dialog } from "../dialogs/dialog.js";
import { ask } from "../transport.js";
import { build, element, html, icon, iconButton } from "../ui/dom.js";
import { starRow } from "../ui/pictures.js";
import { t } from "../words/words.js";
import { dateInWords, placeInWeek, today } from "./dates.js";
import { shareButton } from "./share.js";
import { isDecided, outcomeInWords, pointsInWords, streakInWords } from "./words.js";

const BODY = html`
<section class="well shown-day" data-part="shown">
  <h3 data-part="date"></h3>
  <p data-part="outcome"></p>
  <p class="soft" data-part="score"></p>
  <div class="actions" data-part="actions"><button type="button" class="button" data-part="play"></button></div>
</section>
<p class="streak">${icon("flame")}<b data-part="streak"></b><span class="soft" data-part="best"></span></p>
<a class="button small" data-exit data-part="catchUp" hidden>${t("Play yesterday’s level to keep your streak")}</a>
<section class="month">
  ${iconButton("earlier", "back", t("Earlier month"))}
  <h3 aria-live="polite" data-part="month"></h3>
  ${iconButton("later", "back", t("Later month"))}
  <p class="weekdays" aria-hidden="true" data-part="weekdays"></p>
  <ol data-part="days"></ol>
</section>
<p class="soft rule">${t("Win or lose, a day adds to your streak if you play it on its date or the day after.")}</p>`;

/**
 * @param {DailyGame} shown The day whose level is on the board.
 * @param {AbortSignal} signal The screen's.
 * @returns {Promise<boolean>} Settles when it is put away, with whether the player chose to play that day.
 */
export async function openCalendar(shown, signal) {
  const fetchMonth = (/** @type {string} */ day) => ask("modes.calendar", { day, today: today() });
  let month = await fetchMonth(shown.day);
  if (signal.aborted) return false;
  const parts = dialog(t("Daily"), BODY, { kind: "centred calendar" });
  showDay(parts, shown);
  showMonth(parts, month, shown.day);
  for (const way of /** @type {const} */ (["earlier", "later"])) {
    parts[way].addEventListener("click", () =>
      attempt(parts, async () => {
        const day = month[way];
        if (!day) return;
        month = await fetchMonth(day);
        showMonth(parts, month, shown.day);
      }),
    );
  }
  parts.root.showModal();
  return new Promise((resolve) => {
    closeWith(parts, { play: () => resolve(true) });
    parts.days.addEventListener("click", (/** @type {MouseEvent} */ event) => {
      if (!(event.target instanceof Element && event.target.closest(".shown"))) return;
      event.preventDefault();
      parts.play.click();
    });
    parts.root.addEventListener("close", () => resolve(false));
  });
}

/**
 * @param {Parts} parts
 * @param {DailyGame} shown
 */
function showDay(parts, shown) {
  const decided = isDecided(shown);
  parts.date.textContent = dateInWords(shown.day, { dateStyle: "full" });
  parts.outcome.textContent = outcomeInWords(shown);
  parts.score.textContent = pointsInWords(shown.score);
  parts.score.hidden = !decided;
  parts.play.textContent = decided ? t("verb|Practise") : t("Play");
  parts.play.classList.toggle("primary", !decided);
  if (shown.stars) parts.date.after(starRow(shown.stars));
  if (decided) parts.actions.prepend(shareButton(shown));
  parts.actions.firstElementChild.autofocus = true;
}

/**
 * @param {Parts} parts
 * @param {CalendarReply} month
 * @param {string} shown
 */
function showMonth(parts, month, shown) {
  const { days, streak, bestStreak, catchUp } = month;
  parts.streak.textContent = streak ? streakInWords(streak) : t("No streak");
  parts.streak.parentElement.classList.toggle("lit", streak > 0);
  parts.best.textContent = bestStreak ? t("streak|Best {days, number}", { days: bestStreak }) : "";
  Object.assign(parts.catchUp, { href: `#/daily/${catchUp}`, hidden: !catchUp || catchUp === shown });
  parts.month.textContent = dateInWords(days[0].day, { month: "long", year: "numeric" });
  parts.earlier.ariaDisabled = String(!month.earlier);
  parts.later.ariaDisabled = String(!month.later);
  const week = days.slice(0, 7).sort((one, other) => placeInWeek(one.day) - placeInWeek(other.day));
  parts.weekdays.replaceChildren(
    ...week.map(({ day }) => element("span", "", dateInWords(day, { weekday: "short" }))),
  );
  parts.days.replaceChildren(
    ...days.map((day) => dayCell(day, day.day === month.today.day, day.day === shown)),
  );
  parts.days.firstElementChild.style.gridColumnStart = placeInWeek(days[0].day) + 1;
}

/**
 * @param {CalendarDay} result
 * @param {boolean} isToday
 * @param {boolean} isShown
 */
function dayCell(result, isToday, isShown) {
  const { day, outcome, onTime, stars, open } = result;
  // Not as a date, to which some languages add a word that a cell has no room for.
  const number = new Date(day).getUTCDate();
  if (!open) return element("li", "to-come", number);
  const { root, link } = build(html`<li><a data-exit data-part="link"></a></li>`, { link: number });
  const inStreak = onTime && outcome !== "unplayed";
  link.href = `#/daily/${day}`;
  link.dataset.outcome = outcome;
  link.classList.toggle("in-streak", inStreak);
  link.classList.toggle("shown", isShown);
  if (isToday) link.ariaCurrent = "date";
  link.ariaLabel = [
    // A Russian date ends in a full stop of its own.
    dateInWords(day, { dateStyle: "long" }).replace(/\.$/, ""),
    outcomeInWords(result),
    stars && t("{stars} of 3 stars", { stars }),
    inStreak && t("Played on time"),
  ]
    .filter(Boolean)
    .reduce((first, second) => t("sentences|{first}. {second}", { first, second }));
  if (stars) link.append(starRow(stars));
  else if (outcome !== "unplayed") link.append(build(icon(outcome === "playing" ? "play" : "close")).root);
  return root;
}
