/** The daily: today's level, or that of the day in the address. */

/** @import { Arena } from "../play/arena.js" */
/** @import { Variation } from "../play/level-screen.js" */
/** @import { DailyGame, Game } from "../types.js" */

import { leaveTo, path, rewrite } from "../address.js";
import { openCalendar } from "../daily/calendar.js";
import { dateInWords, today } from "../daily/dates.js";
import { shareButton } from "../daily/share.js";
import { streakInWords } from "../daily/words.js";
import { openGoalsCard } from "../dialogs/goals-card.js";
import { openResult } from "../dialogs/result.js";
import { openDialogs } from "../dialogs/stack.js";
import { HOME_EXIT, playLevel } from "../play/level-screen.js";
import { signIn } from "../player.js";
import { build, element, html, icon, useStyles } from "../ui/dom.js";
import { t } from "../words/words.js";

const FIRST_TRY = t("Everyone gets this deal. Your first try counts, from its first move.");
const LATE_TRY = t("Your first try counts, from its first move. It is too late for the streak.");
const PRACTICE = t("This is practice. The result of your first try stands.");

const dayOf = (/** @type {Game | null} */ game) => /** @type {DailyGame} */ (game?.daily);

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mount(root, signal) {
  const named = path().split("/")[2];
  const day = named || today();
  return playLevel(root, signal, {
    source: { mode: "daily", day, today: today() },
    heading: t("Daily"),
    signedIn: Promise.all([signIn(), useStyles("modes")]),
    exit: HOME_EXIT,
    vary: (arena, restart) => asDaily(arena, restart, Boolean(named), signal),
  });
}

/**
 * @param {Arena} arena
 * @param {() => unknown} restart
 * @param {boolean} dated Whether the player came by an address with a date.
 * @param {AbortSignal} signal
 * @returns {Variation}
 */
function asDaily(arena, restart, dated, signal) {
  const { parts, session } = arena;
  let opening = false;

  /** Gives whether the player chose to play the day on the board. */
  async function showCalendar() {
    if (opening) return false;
    opening = true;
    try {
      // The newest position, because a first move counts while its gems are still falling.
      return await openCalendar(dayOf(session.latest), signal);
    } catch (error) {
      arena.toast.show(/** @type {Error} */ (error).message);
      return false;
    } finally {
      opening = false;
    }
  }

  async function offerCalendar() {
    if ((await showCalendar()) && session.game?.status !== "playing") restart();
  }

  arena.addButton("calendar", t("Calendar"), offerCalendar);
  return {
    settled(game) {
      const { day, practice } = dayOf(game);
      parts.caption.textContent = practice ? t("noun|Practice") : t("Daily");
      parts.name.textContent = dateInWords(day, { dateStyle: "medium" });
      // A reload after midnight must come back to this game, and a bookmark must lead to each new day.
      const pinned = dated || day !== today() || (game.turn > 0 && game.status === "playing");
      rewrite(pinned ? `#/daily/${day}` : "#/daily");
    },
    async greet(game) {
      const { day, practice, onTime } = dayOf(game);
      if (game.turn || (practice && !(await showCalendar()))) return;
      const note = practice ? PRACTICE : onTime ? FIRST_TRY : LATE_TRY;
      await openGoalsCard(game, t("Daily"), { name: dateInWords(day, { dateStyle: "full" }), note });
    },
    restartWarning: (game) =>
      dayOf(game).practice
        ? t("This practice will be lost.")
        : t("This is your first try, and it will count as given up. Further tries are practice."),
    showResult(game) {
      openResult(session, [
        { label: t("Calendar"), act: offerCalendar },
        { label: t("verb|Practise"), act: restart },
        { label: t("Home"), act: () => leaveTo("#/") },
      ]);
      addToResult(dayOf(game));
    },
  };
}

/** @param {DailyGame} daily */
function addToResult(daily) {
  const result = openDialogs().at(-1);
  const outcome = result?.querySelector(".outcome");
  if (daily.practice) return outcome?.append(element("p", "soft", PRACTICE));
  if (daily.streak) {
    const line = html`<p class="streak lit">${icon("flame")}<b data-part="days"></b></p>`;
    outcome?.append(build(line, { days: streakInWords(daily.streak) }).root);
  }
  result?.querySelector(".onward")?.prepend(shareButton(daily));
}
