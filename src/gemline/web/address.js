/** The part of the address after `#`. */

import { Refusal } from "./transport.js";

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
    throw new Refusal("This link is damaged: part of it was cut off or changed.", "link");
  }
}

/**
 * Takes a parameter out of the address, so that a reload does not act on it again.
 * @param {string} name
 */
export function forget(name) {
  const rest = pairs().filter((pair) => !pair.startsWith(`${name}=`));
  if (rest.length === pairs().length) return;
  history.replaceState(null, "", `#${path()}${rest.length ? "?" : ""}${rest.join("&")}`);
}

/**
 * @param {"/try" | "/editor"} screen
 * @param {string} text A level file.
 */
export function levelLink(screen, text) {
  return `#${screen}?level=${encodeURIComponent(text)}`;
}
