/** A level played in earnest: its goals card, hints, Restart and result, and the player's power-ups if it allows them. */

/** @import { Choice } from "../dialogs/result.js" */
/** @import { Game, OpenGameRequest, Outcome, Reward } from "../types.js" */

import { forget, leaveTo, parameter } from "../address.js";
import { actionOf } from "../board/input.js";
import { loadCatalogue } from "../catalogue.js";
import { confirm } from "../dialogs/dialog.js";
import { openGoalsCard } from "../dialogs/goals-card.js";
import { openInventory } from "../dialogs/inventory.js";
import { openResult } from "../dialogs/result.js";
import { knownPlayer, settings, watchPlayer } from "../player.js";
import { allAnswered } from "../transport.js";
import { setTitle, useStyles } from "../ui/dom.js";
import { awake } from "../ui/rest.js";
import { dress, themeNumber } from "../ui/shell.js";
import { say } from "../ui/toast.js";
import { t } from "../words/words.js";
import { Arena } from "./arena.js";

const HINT_AFTER_MS = 6000;

export const HOME_EXIT = { hash: "#/", label: t("Exit to the home screen"), choice: t("Home") };

/**
 * What a mode does otherwise than a level.
 * @typedef {object} Variation
 * @property {(game: Game) => void} [settled] The board is at rest.
 * @property {(game: Game) => Promise<unknown>} [greet] In place of the goals card, also for a game under way.
 * @property {(game: Game, reward?: Reward) => void} [showResult]
 * @property {(game: Game) => string} [restartWarning]
 */

/**
 * @typedef {object} Plan
 * @property {OpenGameRequest} source
 * @property {string} heading
 * @property {string} [name] In place of the level's.
 * @property {Promise<unknown>} signedIn
 * @property {{hash: string, label: string, choice: string}} exit Its `label` is the arrow's, and `choice` the result's.
 * @property {(game: Game, reward?: Reward) => Choice[]} [onward] What the result offers before another try.
 * @property {Choice[]} [asides] What it offers after that.
 * @property {import("./hud.js").Hud} [hud]
 * @property {(arena: Arena, restart: () => unknown) => Variation} [vary]
 */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {Plan} plan
 */
export async function playLevel(root, signal, plan) {
  const { source, heading, name, signedIn, exit, onward, asides = [], hud } = plan;
  await Promise.all([
    useStyles("arena", "hud", "dialogs", "menu-dialogs", "result", "bag"),
    signedIn,
    loadCatalogue(),
  ]);
  if (signal.aborted) return;
  const arena = new Arena(root, signal, {
    settled,
    showResult,
    hud,
    idle: guide,
    owns: (item) => Boolean(knownPlayer()?.inventory[item]),
  });
  const { parts, session } = arena;
  const variation = plan.vary?.(arena, () => start({ fresh: true })) ?? {};
  /** @type {Reward | undefined} */
  let reward;
  let hintTimer = 0;
  let restartClicks = 0;

  /**
   * @param {Game} game
   * @param {Outcome} [outcome]
   */
  function settled(game, outcome) {
    if (outcome) reward = outcome.reward;
    variation.settled?.(game);
    if (game.status !== "playing") return showResult();
    guide();
  }

  function guide() {
    const move = session.game?.tutorial?.move;
    clearTimeout(hintTimer);
    if (move) arena.marks.swap(move.split("-"), true);
    else hintTimer = setTimeout(offerHint, HINT_AFTER_MS);
  }

  function offerHint() {
    if (signal.aborted) return;
    awake().then(guide);
    if (settings().hints && !document.querySelector("dialog[open], [data-mark]")) arena.freeHint();
  }

  function showResult() {
    const { game } = session;
    if (!game || game.status === "playing") return;
    if (variation.showResult) return variation.showResult(game, reward);
    const revival = {
      label: t("Five more moves ({count, number})", { count: knownPlayer()?.inventory.extra }),
      item: "extra",
      act: () => arena.play("extra"),
    };
    const choices = [
      ...(onward?.(game, reward) ?? []),
      ...(game.revivable ? [revival] : []),
      ...retries(game),
      ...asides,
      // A finished level leaves the history, or Back would deal it again.
      { label: exit.choice, act: () => leaveTo(exit.hash) },
    ];
    openResult(session, choices, reward);
  }

  /**
   * @param {Game} game
   * @returns {Choice[]}
   */
  function retries({ status, anotherDeal, seed }) {
    const act = () => start({ fresh: true });
    if (!anotherDeal) return [{ label: status === "lost" ? t("Retry") : t("Play again"), act }];
    return [
      { label: t("Retry with a new deal"), act },
      { label: t("Same deal again"), act: () => start({ seed }) },
    ];
  }

  /** @param {{seed?: string, fresh?: boolean}} how */
  async function start(how) {
    if (session.game) arena.cancel();
    await session.open(source, how, mayRestart);
    arena.view.grid.focus();
  }

  /** @param {Game | null} game */
  async function mayRestart(game) {
    if (game?.status !== "playing" || !game.turn) return true;
    const warning = variation.restartWarning?.(game);
    if (warning) return confirm(t("Restart this game?"), warning, t("Restart"));
    return confirm(t("Restart this level?"), t("This attempt will be lost."), t("Restart"));
  }

  parts.caption.textContent = heading;
  arena.exitTo(exit.hash, exit.label);
  parts.restart.addEventListener("click", async () => {
    // A first move counts from the moment it is made, though its reply may still be on the way.
    const click = ++restartClicks;
    await allAnswered();
    if (click === restartClicks && !signal.aborted && (await mayRestart(session.latest)))
      start({ fresh: true });
  });

  const seed = parameter("seed");
  forget("seed");
  parts.root.classList.add("waiting");
  await start({ seed });
  const { game } = session;
  if (!game || signal.aborted) return;
  if (game.powerUps) offerPowerUps(arena, signal);
  else arena.tray.node.remove();
  parts.root.classList.remove("waiting");
  parts.name.textContent ||= name ?? (game.name || t("Untitled"));
  setTitle(heading);
  dress(parts.root, themeNumber(game));
  if (game.status !== "playing" || (game.turn && !variation.greet)) return;
  await (variation.greet?.(game) ?? openGoalsCard(game, heading));
  arena.view.grid.focus();
  guide();
  const [from, to] = game.tutorial?.move?.split("-") ?? [];
  if (to) say(t("Swap {from} with {to}.", { from, to }));
}

/**
 * @param {Arena} arena
 * @param {AbortSignal} signal
 */
function offerPowerUps(arena, signal) {
  const openBag = () =>
    openInventory(arena.session.game?.status === "playing" ? (name) => arena.take(name) : undefined);
  arena.addButton("bag", t("Inventory"), openBag);
  document.addEventListener("keydown", (event) => actionOf(event) === "inventory" && openBag(), { signal });
  watchPlayer(() => {
    const player = knownPlayer();
    if (player) arena.tray.fill(player.slots, player.inventory);
  }, signal);
}
