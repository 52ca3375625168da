/** A day's result in words, for the calendar and for sharing. */

/** @import { DailyGame, Day } from "../types.js" */

import { t } from "../words/words.js";
import { dateInWords } from "./dates.js";

const SQUARES = 5;

/** @param {Day} day Whether its first try has ended. */
export function isDecided({ outcome }) {
  return outcome !== "unplayed" && outcome !== "playing";
}

/** @param {Day} day */
export function outcomeInWords({ outcome, movesLeft, progress }) {
  if (outcome === "unplayed") return t("Not played yet");
  if (outcome === "playing") return t("In progress");
  if (outcome === "won")
    return movesLeft
      ? t("Won with {count, plural, one {# move} other {# moves}} to spare", { count: movesLeft })
      : t("Won on the last move");
  const share = progress / 100;
  return outcome === "left"
    ? t("Gave up with {share, number, percent} of the goals met", { share })
    : t("Lost with {share, number, percent} of the goals met", { share });
}

/** @param {number} days */
export function streakInWords(days) {
  return t("{days, plural, one {#-day streak} other {#-day streak}}", { days });
}

/** @param {number} count */
export function pointsInWords(count) {
  return t("{count, plural, one {# point} other {# points}}", { count });
}

/** @param {DailyGame} result It gives nothing of the level away. */
export function textToShare(result) {
  const { day, stars, score, progress, streak } = result;
  const filled = Math.floor((progress * SQUARES) / 100);
  const picture = stars ? "⭐".repeat(stars) : "🟪".repeat(filled) + "⬜".repeat(SQUARES - filled);
  // An address on this device or its network would lead a friend nowhere.
  const isPublic = location.protocol === "https:" && location.hostname !== "localhost";
  return [
    t("Gemline Daily, {date}", { date: dateInWords(day, { dateStyle: "medium" }) }),
    `${picture} ${outcomeInWords(result)}`,
    `💎 ${pointsInWords(score)}`,
    streak ? `🔥 ${streakInWords(streak)}` : `📅 ${t("Played on a later day")}`,
    ...(isPublic ? [`${location.origin}${location.pathname}#/daily/${day}`] : []),
  ].join("\n");
}
