/** Keeps the page in the player's language. Words are set once, as modules load, so a change loads the page again. */

import { knownPlayer, settings, watchPlayer } from "../player.js";
import { allAnswered } from "../transport.js";
import { recall, remember } from "../ui/memory.js";
import { LANGUAGE, languageFor } from "./language.js";

const IN_SETTINGS = "in-settings";

export function followLanguage() {
  watchPlayer(async () => {
    const wanted = languageFor(settings().language);
    if (wanted === LANGUAGE) return;
    await allAnswered();
    remember(IN_SETTINGS, Boolean(document.querySelector("form.settings")), "sessionStorage");
    if (remember("player", knownPlayer(), "sessionStorage")) return location.reload();
    // Without storage only the address can tell the next page, which would otherwise load again for ever.
    const address = new URL(location.href);
    address.searchParams.set("language", wanted);
    location.replace(address);
  });
}

/** A choice in Settings outranks the language that a link asked for, even if the choice is the browser's. */
export function dropLinkedLanguage() {
  const address = new URL(location.href);
  address.searchParams.delete("language");
  history.replaceState(history.state, "", address);
}

/** Whether the page was just loaded again from Settings. It says so a single time. */
export function cameFromSettings() {
  return recall(IN_SETTINGS, "sessionStorage") === true && remember(IN_SETTINGS, false, "sessionStorage");
}
