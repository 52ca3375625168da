/** A game between the page and Python. It keeps the two in step whatever the player or the network does. */

/** @import { Game, Outcome, Turn } from "../types.js" */
/** @import { BoardView } from "./view.js" */

import { setPlayer } from "../player.js";
import { ask, Refusal } from "../transport.js";
import { say } from "../ui/toast.js";
import { deal } from "./motions.js";

/**
 * What a screen does at each point of a game.
 * @typedef {object} Stage
 * @property {(cells: string[]) => Promise<void>} swap Also called to swap back.
 * @property {(turn: Turn, game: Game, outcome: Outcome) => Promise<void>} perform
 * @property {(reason: string) => void} refused The rules said no.
 * @property {(message: string) => void} failed Something else did, such as a full disk.
 * @property {(game: Game, outcome?: Outcome) => void} settled
 */

export class Session {
  /** @type {Game | null} */
  game = null;
  #busy = true;
  /** Goes up with each new position, so that a late reply about an earlier one is ignored. */
  #era = 0;

  /**
   * @param {BoardView} view
   * @param {Stage} stage
   */
  constructor(view, stage) {
    this.view = view;
    this.stage = stage;
    view.signal.addEventListener("abort", () => this.#era++);
  }

  get busy() {
    return this.#busy;
  }

  get ready() {
    return !this.#busy && this.game?.status === "playing";
  }

  /**
   * Asks for a position, and shows it in place of whatever is going on.
   * @param {string} request
   * @param {object} details
   * @returns {Promise<boolean>} False if something newer took its place.
   */
  async load(request, details) {
    const era = ++this.#era;
    const dealing = request === "game.open";
    this.#setBusy(true);
    this.view.show(dealing ? bare(this.view.scene.rows()) : this.view.scene.rows());
    try {
      const { game, player } = await ask(request, details);
      if (era !== this.#era) return false;
      if (player) setPlayer(player);
      this.show(game);
      if (dealing) deal(this.view);
      return true;
    } catch (error) {
      if (era !== this.#era) return false;
      if (!this.game || !(error instanceof Refusal)) throw error;
      this.show(this.game);
      this.stage.failed(error.message);
      return false;
    }
  }

  /**
   * @param {Game} game
   * @param {Outcome} [outcome]
   */
  show(game, outcome) {
    this.#era++;
    this.view.show(game.board);
    this.#settle(game, outcome);
  }

  /**
   * @param {string} move
   * @param {string[]} [swapped] These start to slide at once, without waiting for Python.
   */
  async play(move, swapped) {
    const { game, view, stage } = this;
    if (this.#busy || !game) return;
    const era = this.#era;
    this.#setBusy(true);
    view.select(null);
    const reply = ask("game.play", { id: game.id, turn: game.turn, move }).catch((error) => error);
    if (swapped) await stage.swap(swapped);
    /** @type {Outcome | Error} */
    const answer = await reply;
    if (era !== this.#era) return;
    if (answer instanceof Error || answer.outcome === "refused") {
      if (answer instanceof Error) stage.failed(answer.message);
      else stage.refused(answer.reason ?? "");
      if (swapped) await stage.swap(swapped);
      if (era === this.#era) this.#settle(game);
      return;
    }
    if (answer.player) setPlayer(answer.player);
    // A reply that has been seen before does not follow on from this position, and must not be played again.
    if (answer.turn && answer.game.turn === game.turn + 1) return this.perform(answer.turn, answer);
    this.show(answer.game);
    stage.failed("This game had moved on, so the board has caught up.");
  }

  /**
   * Animates a turn whose swap, if it had one, has been shown.
   * @param {Turn} turn
   * @param {Outcome} outcome
   */
  async perform(turn, outcome) {
    const { view } = this;
    const era = this.#era;
    this.#setBusy(true);
    await this.stage.perform(turn, outcome.game, outcome).catch(reportError);
    if (era !== this.#era) return;
    view.timeline.skipping = false;
    if (String(view.scene.rows()) !== String(outcome.game.board)) {
      reportError(new Error(`The animation of ${turn.move} ended on another board than the engine's.`));
      view.show(outcome.game.board);
    }
    say(turn.summary);
    this.#settle(outcome.game, outcome);
  }

  /**
   * @param {Game} game
   * @param {Outcome} [outcome]
   */
  #settle(game, outcome) {
    this.game = game;
    this.view.grid.mirror(this.view.scene);
    this.#setBusy(false);
    this.stage.settled(game, outcome);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = this.view.grid.busy = busy;
  }
}

/** @param {string[][]} rows The same cells with nothing in them. */
function bare(rows) {
  return rows.map((row) => row.map((token) => (token === "_" ? token : ".")));
}
