/** The part of the address after `#`: reading it, and going to another. */

import { reopenScreen, rewrite, visit } from "./history.js";
import { Refusal } from "./transport.js";
import { ignoreRepeats } from "./ui/stray-input.js";
import { t } from "./words/words.js";

export { reopenScreen, rewrite };

/** @param {string} hash The screen to open, as a new history entry. */
export function goTo(hash) {
  visit(hash, false);
  ignoreRepeats();
}

/**
 * Opens `hash` and drops this screen from the history: goes back if that leads there, or else replaces the entry.
 * @param {string} hash
 */
export function leaveTo(hash) {
  visit(hash, true);
  ignoreRepeats();
}

/** @param {MouseEvent} event Follows a link to a screen with `goTo`, or with `leaveTo` if it has `data-exit`. */
export function followLink(event) {
  const link = event.target instanceof Element && event.target.closest('a[href^="#/"]');
  const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || inNewTab || event.defaultPrevented) return;
  event.preventDefault();
  if (link.hasAttribute("data-exit")) leaveTo(link.hash);
  else goTo(link.hash);
}

export function path() {
  return location.hash.slice(1).split("?")[0] || "/";
}

function pairs() {
  const query = location.hash.split("?").slice(1).join("?");
  return query ? query.split("&") : [];
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function parameter(name) {
  const value = pairs()
    .find((pair) => pair.startsWith(`${name}=`))
    ?.slice(name.length + 1);
  if (value === undefined) return undefined;
  try {
    // Some encoders write a space as "+". In a link that has %20 for its spaces, a "+" is a cross.
    return decodeURIComponent(value.includes("%20") ? value : value.replaceAll("+", " "));
  } catch {
    throw new Refusal(t("This link is damaged: part of it was cut off or changed."), "link");
  }
}

/**
 * Takes a parameter out of the address, so that a reload does not act on it again.
 * @param {string} name
 */
export function forget(name) {
  const rest = pairs().filter((pair) => !pair.startsWith(`${name}=`));
  if (rest.length === pairs().length) return;
  rewrite(`#${path()}${rest.length ? "?" : ""}${rest.join("&")}`);
}

/**
 * @param {"/play" | "/try" | "/editor"} screen
 * @param {string} text A level file.
 */
export function levelLink(screen, text) {
  return `#${screen}?level=${encodeURIComponent(text)}`;
}
