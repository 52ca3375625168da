/** Rush: the best score against the clock. */

/** @import { Arena } from "../play/arena.js" */
/** @import { Variation } from "../play/level-screen.js" */
/** @import { Game } from "../types.js" */

import { leaveTo } from "../address.js";
import { playSound } from "../audio/sound.js";
import { openGoalsCard } from "../dialogs/goals-card.js";
import { openRushResult } from "../dialogs/rush-result.js";
import { EndlessHud } from "../play/endless-hud.js";
import { HOME_EXIT, playLevel } from "../play/level-screen.js";
import { RushClock } from "../play/rush-clock.js";
import { signIn } from "../player.js";
import { ask } from "../transport.js";
import { useStyles } from "../ui/dom.js";
import { say } from "../ui/toast.js";
import { t } from "../words/words.js";

const FEW_SECONDS = 10;
const SPOKEN_SECONDS = [60, 30, FEW_SECONDS];
const RETRY_MS = 2000;

const secondsIn = (/** @type {number} */ ms) => Math.ceil(ms / 1000);

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mount(root, signal) {
  const hud = new EndlessHud(t("Seconds"), ["bestScore", "bestMove"]);
  return playLevel(root, signal, {
    source: { mode: "rush" },
    heading: t("Rush"),
    name: t("Beat the clock"),
    signedIn: Promise.all([signIn(), useStyles("modes")]),
    exit: HOME_EXIT,
    hud,
    vary: (arena, restart) => asRush(arena, restart, hud, signal),
  });
}

/**
 * @param {Arena} arena
 * @param {() => unknown} restart
 * @param {EndlessHud} hud
 * @param {AbortSignal} signal
 * @returns {Variation}
 */
function asRush(arena, restart, hud, signal) {
  const { parts, session } = arena;
  const clock = new RushClock({ show, report }, signal);
  let id = "";
  let seconds = 0;
  let finishedAt = -Infinity;

  /**
   * @param {number} left
   * @param {boolean} standing
   */
  function show(left, standing) {
    const before = seconds;
    seconds = secondsIn(left);
    hud.count(String(seconds), seconds <= FEW_SECONDS);
    parts.root.classList.toggle("veiled", standing && left > 0);
    if (standing) return;
    if (seconds < before && seconds <= FEW_SECONDS) playSound("select");
    if (seconds < before && SPOKEN_SECONDS.includes(seconds))
      say(t("{seconds, plural, one {# second} other {# seconds}} left.", { seconds }));
    // A turn that has begun is played out first. If the saves refuse the end, it is asked for again.
    if (!left && session.ready && performance.now() - finishedAt > RETRY_MS) {
      finishedAt = performance.now();
      arena.cancel();
      session.load("game.clock", { timeLeft: 0 });
    }
  }

  /** @param {number} timeLeft */
  async function report(timeLeft) {
    // If this fails, the next report or move carries the time.
    const answer = await ask("game.clock", { id, timeLeft }).catch(() => null);
    if (answer?.game.id === id) clock.adopt(answer.game.timeLeft ?? 0);
  }

  /**
   * @param {Game} game
   * @param {boolean} paused
   */
  function showCard(game, paused) {
    const time = { seconds: secondsIn(clock.left) };
    const words = paused
      ? {
          name: t("Paused"),
          budget: t("You have {seconds, plural, one {# second} other {# seconds}} left.", time),
          play: t("Resume"),
        }
      : {
          name: t("Beat the clock"),
          budget: t("Score all you can in {seconds, plural, one {# second} other {# seconds}}.", time),
          play: t("verb|Start"),
        };
    return openGoalsCard(game, t("Rush"), words);
  }

  // The clock runs while the gems fall, so scores compare only at one speed.
  arena.speed = "fast";
  session.stamp = () => ({ timeLeft: clock.left });
  arena.addButton("pause", t("Pause"), async () => {
    if (session.latest?.status !== "playing") return;
    await showCard(session.latest, true);
    arena.view.grid.focus();
  });
  return {
    settled(game) {
      const first = !id;
      if (game.id === id) clock.adopt(game.timeLeft ?? 0);
      else clock.set(game.timeLeft ?? 0);
      id = game.id;
      if (game.status === "playing" && !first) clock.start();
      else clock.stop();
    },
    greet(game) {
      // The clock is wound only under the card, so that it loses no time while the screen is built.
      const card = showCard(game, game.turn > 0);
      clock.start();
      return card;
    },
    restartWarning: () => t("This game will be lost, and will set no best score."),
    showResult: (game, reward) =>
      openRushResult(game, Boolean(reward?.newBest), {
        seen: () => session.seeEnding(game),
        again: restart,
        home: () => leaveTo("#/"),
      }),
  };
}
