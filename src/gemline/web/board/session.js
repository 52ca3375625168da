/** Sends a game's requests, and keeps the board in step with Python through lost replies and other tabs' moves. */

/** @import { Ask, Game, HintsLeft, OpenGameRequest, Outcome, Reply, Request, Stale, Turn } from "../types.js" */
/** @import { BoardView } from "./view.js" */

import { reopenScreen } from "../address.js";
import { catalogue } from "../catalogue.js";
import { onReturn } from "../catch-up.js";
import { dismissDialogs } from "../dialogs/stack.js";
import { ask, inOrder, Refusal } from "../transport.js";
import { say } from "../ui/toast.js";
import { t } from "../words/words.js";
import { deal } from "./motions.js";

const CAUGHT_UP = t("This game had moved on, so the board has caught up.");

/**
 * What a screen does at each point of a game.
 * @typedef {object} SessionCallbacks
 * @property {(cells: string[]) => Promise<void>} swap Also called to swap back.
 * @property {(turn: Turn, game: Game) => Promise<void>} perform
 * @property {(reason: string, code: string) => void} refused The rules do not allow the move.
 * @property {(message: string) => void} failed The request failed for another reason, such as a full disk.
 * @property {(game: Game, outcome?: Outcome) => void} settled
 * @property {(answer: HintsLeft) => void} [inStep] The player is back, and no other tab has moved.
 */

/** @typedef {{[Name in Ask]: Stale extends Reply<Name> ? Name : never}[Ask]} GameAsk A request that names a turn. */

/**
 * @template {GameAsk} Name
 * @typedef {Omit<Request<Name>, "id" | "turn">} Details
 */

export class Session {
  /** The position on the board, or the one that the running animation started from. @type {Game | null} */
  game = null;
  /** The newest position that this tab's own requests have led to. Requests name it. @type {Game | null} */
  latest = null;
  /** Gives what a move is sent with. @type {() => {timeLeft?: number}} */
  stamp = () => ({});
  #busy = true;
  /** Goes up with each new position, so that a late reply about an earlier one is ignored. */
  #era = 0;
  /** The newest question of each kind. An older one that has not left yet is dropped. @type {Map<string, object>} */
  #questions = new Map();

  /**
   * @param {BoardView} view
   * @param {SessionCallbacks} callbacks
   */
  constructor(view, callbacks) {
    this.view = view;
    this.callbacks = callbacks;
    view.signal.addEventListener("abort", () => this.#era++);
    onReturn(async () => {
      const answer = this.game && !this.#busy && (await this.read("game.current", {}).catch(() => null));
      if (answer) callbacks.inStep?.(answer);
    }, view.signal);
  }

  get busy() {
    return this.#busy;
  }

  get ready() {
    return !this.#busy && this.game?.status === "playing";
  }

  /**
   * Resumes a game, or replaces it if `how` says so.
   * @param {OpenGameRequest} source
   * @param {{fresh?: boolean, seed?: string}} [how]
   * @param {(game: Game) => Promise<boolean>} [mayReplace] Asked about a game that this screen has not shown yet.
   * @returns {Promise<boolean>} Whether the board shows what was asked for.
   */
  async open(source, how = {}, mayReplace) {
    if ((how.fresh || how.seed !== undefined) && !this.latest) {
      // Only a game that is named can be replaced, so this finds out which one is there.
      const { game } = await this.#change("game.open", source);
      if (mayReplace && !(await mayReplace(game))) return this.load("game.open", source);
    }
    return this.load("game.open", { ...source, ...how });
  }

  /**
   * Asks for a position, and shows it in place of whatever is going on.
   * @template {"game.open" | "game.undo" | "game.clock"} Name
   * @param {Name} request
   * @param {Details<Name>} details
   * @returns {Promise<boolean>} Whether the board shows what was asked for.
   */
  async load(request, details) {
    if (this.view.signal.aborted) return false;
    const era = ++this.#era;
    const dealing = request === "game.open";
    this.#setBusy(true);
    this.view.show(dealing ? bare(this.view.scene.rows()) : this.view.scene.rows());
    try {
      const answer = await this.#change(request, details);
      if (era !== this.#era) return false;
      if (answer.outcome === "stale") return this.#catchUp(answer);
      this.show(answer.game, answer);
      if (dealing) deal(this.view);
      return true;
    } catch (error) {
      if (era !== this.#era) return false;
      if (!this.game || !(error instanceof Refusal)) throw error;
      this.show(this.game);
      this.#fail(error);
      return false;
    }
  }

  /**
   * Asks about the position on the board. If the game has moved on, the board catches up instead.
   * @template {GameAsk} Name
   * @param {Name} request
   * @param {Details<Name>} details
   * @returns {Promise<Exclude<Reply<Name>, Stale> | null>} Null if the answer would be about another position than the board shows.
   */
  async read(request, details) {
    const era = this.#era;
    this.#questions.set(request, details);
    const wanted = () => era === this.#era && this.#questions.get(request) === details;
    try {
      const answer = await inOrder(async (send) => wanted() && send(request, this.#named(details)));
      if (!answer || era !== this.#era) return null;
      if (!isStale(answer)) return /** @type {Exclude<Reply<Name>, Stale>} */ (answer);
      this.#catchUp(answer);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "gone")) throw error;
      if (era === this.#era) this.#fail(error);
    }
    return null;
  }

  /** @param {Game} game The player has seen how it ended, so the saves need not resume it again. */
  seeEnding({ id, turn }) {
    // If this fails, the ending is shown once more.
    ask("game.see_ending", { id, turn }).catch(() => null);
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
    const { game, view, callbacks } = this;
    if (this.#busy || !game) return;
    const era = ++this.#era;
    this.#setBusy(true);
    view.select(null);
    const reply = this.#change("game.play", { move, ...this.stamp() }).catch((error) => error);
    if (swapped) await callbacks.swap(swapped);
    /** @type {Outcome | Stale | Error} */
    const answer = await reply;
    if (era !== this.#era) return;
    if (answer instanceof Error || answer.outcome === "refused") {
      if (!(answer instanceof Error)) callbacks.refused(answer.reason ?? "", answer.refusal?.code ?? "");
      if (swapped) await callbacks.swap(swapped);
      if (era !== this.#era) return;
      this.#settle(game);
      if (answer instanceof Error) this.#fail(answer);
      return;
    }
    // A reply that has been seen before does not follow on from this position, and must not be played again.
    if (answer.outcome === "played" && answer.turn && answer.game.turn === game.turn + 1)
      return this.perform(answer.turn, answer);
    this.#catchUp(answer);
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
    await this.callbacks.perform(turn, outcome.game).catch(reportError);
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
   * Sends a request that changes the game, once the position that it follows on from is known.
   * @template {"game.open" | "game.play" | "game.undo" | "game.clock"} Name
   * @param {Name} request
   * @param {Details<Name>} details
   * @returns {Promise<Outcome | Stale>}
   */
  #change(request, details) {
    return inOrder(async (send) => {
      /** @type {Outcome | Stale} */
      const answer = await send(request, this.#named(details));
      // Another tab's position counts only once it is shown, or a hasty Restart would erase it unseen.
      if (answer.outcome !== "stale") this.latest = answer.game;
      return answer;
    });
  }

  /**
   * @template {GameAsk} Name
   * @param {Details<Name>} details
   */
  #named(details) {
    return /** @type {Request<Name>} */ ({ id: this.latest?.id, turn: this.latest?.turn, ...details });
  }

  /** @param {Outcome | Stale} answer */
  #catchUp({ game, reward }) {
    this.latest = game;
    // A question or a result that is still open was about the position before.
    dismissDialogs(0);
    this.show(game, { game, reward });
    // A finished game shows its result, so it needs no toast.
    if (game.status === "playing") this.callbacks.failed(CAUGHT_UP);
    return false;
  }

  /** @param {Error} error */
  #fail(error) {
    if (!(error instanceof Refusal && error.code === "gone")) return this.callbacks.failed(error.message);
    // Progress was reset elsewhere. The screen opens again, and says so if its level is now locked.
    reopenScreen();
  }

  /**
   * @param {Game} game
   * @param {Outcome} [outcome]
   */
  #settle(game, outcome) {
    this.game = game;
    this.view.grid.mirror(this.view.scene);
    this.#setBusy(false);
    this.callbacks.settled(game, outcome);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = this.view.grid.busy = busy;
  }
}

/**
 * @param {object} answer
 * @returns {answer is Stale}
 */
function isStale(answer) {
  return "outcome" in answer && answer.outcome === "stale";
}

/** @param {string[][]} rows Gives the same board with every cell empty. */
function bare(rows) {
  const { hole, empty } = catalogue();
  return rows.map((row) => row.map((token) => (token === hole ? hole : empty)));
}
