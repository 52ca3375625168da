/** Zen: a game with no limit and no goal. */

/** @import { Game } from "../types.js" */

import { setMusic } from "../audio/sound.js";
import { openGoalsCard } from "../dialogs/goals-card.js";
import { EndlessHud } from "../play/endless-hud.js";
import { HOME_EXIT, playLevel } from "../play/level-screen.js";
import { signIn } from "../player.js";
import { useStyles } from "../ui/dom.js";
import { backdrop } from "../ui/pictures.js";
import { themeNumber } from "../ui/shell.js";
import { t, thousands } from "../words/words.js";

const CARD = {
  name: t("No limit, no goal"),
  budget: t("Leave when you like. This game will be waiting for you."),
};
const FADE_MS = 2000;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mount(root, signal) {
  const hud = new EndlessHud(t("Moves"), ["bestMove", "bestChain"]);
  let theme = "";

  /** @param {Game} game */
  function settled(game) {
    hud.count(thousands(game.turn));
    if (theme && game.theme !== theme) changeScenery(root, themeNumber(game));
    theme = game.theme;
  }

  return playLevel(root, signal, {
    source: { mode: "zen" },
    heading: t("Zen"),
    name: t("Take your time"),
    signedIn: Promise.all([signIn(), useStyles("modes")]),
    exit: HOME_EXIT,
    hud,
    vary: () => ({
      settled,
      greet: async (game) => game.turn || openGoalsCard(game, t("Zen"), CARD),
      restartWarning: () => t("The score goes back to 0. Your bests stay."),
    }),
  });
}

/**
 * @param {HTMLElement} root
 * @param {number} theme
 */
function changeScenery(root, theme) {
  const old = [...root.querySelectorAll(".backdrop")].at(-1);
  const next = backdrop(theme);
  next.classList.add("arriving");
  old?.after(next);
  setTimeout(() => old?.remove(), FADE_MS);
  setMusic(theme);
}
