/** The player's date, and dates in words. A day is written like 2027-01-31. */

import { dated } from "../words/words.js";

const MONDAY = 1;

export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} options
 */
export function dateInWords(day, options) {
  // In UTC, because some time zones have skipped a date.
  return dated(new Date(day), { ...options, timeZone: "UTC" });
}

/** @param {string} day Gives its place in the week, from 0, as the player's region counts. */
export function placeInWeek(day) {
  /** @type {any} */
  const region = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  const { firstDay = MONDAY } = region.getWeekInfo?.() ?? region.weekInfo ?? {};
  return (new Date(day).getUTCDay() - firstDay + 7) % 7;
}
