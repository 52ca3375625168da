/** How the player stands in the Deep Mines, the daily, Zen and Rush, for the home screen. */

/** @import { OverviewReply } from "./types.js" */

import { onReturn } from "./catch-up.js";
import { today } from "./daily/dates.js";
import { knownPlayer, signIn, watchPlayer } from "./player.js";
import { ask } from "./transport.js";
import { recall, remember } from "./ui/memory.js";
import { watchRest } from "./ui/rest.js";

/**
 * Calls the listener now, and whenever the overview may have changed.
 * @param {(overview: OverviewReply | null) => void} listener It gets null while nothing is known of this player.
 * @param {AbortSignal} signal
 */
export function watchOverview(listener, signal) {
  // A copy stands in until Python answers.
  let known = /** @type {OverviewReply | null} */ (recall("overview"));
  let askedOn = "";
  let shown = "";
  let midnight = 0;

  function show() {
    const overview = known?.profile === knownPlayer()?.id ? known : null;
    // Not without need, because a tap is lost if what is under the finger is replaced.
    const state = JSON.stringify([overview, today()]);
    if (state !== shown && !signal.aborted) listener(overview);
    shown = state;
  }

  async function refresh() {
    askedOn = today();
    try {
      await signIn();
      if (signal.aborted) return;
      known = await ask("modes.overview", { today: askedOn });
    } catch {
      // Trouble with the saves is reported by the screen, or by the next thing that the player tries.
      return;
    }
    remember("overview", known);
    show();
  }

  function checkDate() {
    if (askedOn !== today()) refresh();
    clearTimeout(midnight);
    midnight = setTimeout(checkDate, new Date().setHours(24, 0, 1) - Date.now());
  }

  watchPlayer(() => {
    show();
    refresh();
  }, signal);
  onReturn(refresh, signal);
  // A device that sleeps holds its timers back, so the date is also checked when the page wakes.
  watchRest(checkDate, signal);
  checkDate();
  signal.addEventListener("abort", () => clearTimeout(midnight));
}
