/** Shows the screen that the address names. Each is loaded when first needed, so Classic stays small. */

import { followLink, leaveTo, path } from "./address.js";
import { watchVisits } from "./history.js";
import { watchProfileLoss } from "./player.js";
import { OWN_GAME } from "./ui/memory.js";
import { reloadWhenReachable } from "./ui/reload.js";
import "./ui/rest.js";
import { keepMessagesOnTop } from "./ui/toast.js";
import { cameFromSettings, followLanguage } from "./words/switching.js";

/**
 * A screen fills `root`, and lets go of everything when `signal` aborts.
 * @typedef {{mount(root: HTMLElement, signal: AbortSignal): Promise<void> | void}} Screen
 */

/** @type {[RegExp, () => Promise<Screen>][]} */
const SCREENS = [
  [/^\/classic$/, () => import("./screens/classic.js")],
  [/^\/(levels|pack\/[^/]+\/?)$/, () => import("./screens/map.js")],
  [/^(\/pack\/[^/]+)?\/level\/\d+$/, () => import("./screens/level.js")],
  [/^\/play$/, () => import("./screens/shared.js")],
  [/^\/try$/, () => import("./screens/try.js")],
  [/^\/editor$/, () => import("./screens/editor.js")],
  [/^\/packs$/, () => import("./screens/packs.js")],
  [/^(\/pack\/[^/]+)?\/stats$/, () => import("./screens/stats.js")],
];

/** A pack that was exported as a game of its own has none of these. @type {typeof SCREENS} */
const MODES = [
  [/^\/daily(\/.*)?$/, () => import("./screens/daily.js")],
  [/^\/zen$/, () => import("./screens/zen.js")],
  [/^\/rush$/, () => import("./screens/rush.js")],
];
if (!OWN_GAME) SCREENS.push(...MODES);

const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
let visit = new AbortController();

async function navigate() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const load = SCREENS.find(([pattern]) => pattern.test(path()))?.[1] ?? (() => import("./screens/home.js"));
  const root = document.createElement("div");
  try {
    const screen = await load();
    if (signal.aborted) return;
    main.replaceChildren(root);
    await screen.mount(root, signal);
  } catch (error) {
    if (signal.aborted) return;
    visit.abort();
    await showTrouble(error);
  }
}

/** @param {unknown} error */
async function showTrouble(error) {
  const trouble = await import("./screens/trouble.js").catch(() => null);
  if (trouble) return trouble.explain(main, error, navigate);
  // A browser never fetches a failed module again, so only a reload helps.
  await reloadWhenReachable();
}

document.addEventListener("click", followLink);
keepMessagesOnTop();
watchVisits(navigate);
// Losing the profile leads home, so that nobody spends another's items. The editor and a link's level use none.
watchProfileLoss(() => ["/", "/editor", "/try", "/play"].includes(path()) || leaveTo("#/"));
const settingsWereOver = cameFromSettings() ? location.hash : null;
followLanguage();
navigate().then(async () => {
  if (location.hash === settingsWereOver) (await import("./dialogs/settings.js")).openSettings("language");
});
