/** The Cascade screen that every kind of level is played on: board, HUD, power-ups and keys. */

/** @import { Game, HintsLeft, Outcome, Step, Turn } from "../types.js" */

import { playSound } from "../audio/sound.js";
import { CascadeShow } from "../board/cascade-show.js";
import { CASCADE_THEME } from "../board/cascade-theme.js";
import { actionOf } from "../board/input.js";
import { Marks } from "../board/marks.js";
import { FLIGHT_MS, swap } from "../board/motions.js";
import { Session } from "../board/session.js";
import { BoardView } from "../board/view.js";
import { showDevices } from "../devices/index.js";
import { openHelp } from "../dialogs/help.js";
import { openSettings } from "../dialogs/settings.js";
import { settings } from "../player.js";
import { build, html, icon, iconButton } from "../ui/dom.js";
import { wireFullscreen } from "../ui/fullscreen.js";
import { say, Toast } from "../ui/toast.js";
import { t } from "../words/words.js";
import { cheer } from "./cheer.js";
import { HintButton } from "./hint-button.js";
import { Hud } from "./hud.js";
import { InputController } from "./input-controller.js";
import { ITEMS } from "./items.js";
import { Tray } from "./tray.js";

const MARKUP = html`
<div class="screen arena">
  <header>
    <div class="lead">
      <a class="round" data-exit data-part="exit">${icon("back")}</a>
      <h1><small data-part="caption"></small> <span data-part="name"></span></h1>
    </div>
    <div class="tools">
      ${iconButton("restart", "restart", t("Restart"))}
      ${iconButton("fullscreen", "fullscreen", t("Fullscreen"))}
      ${iconButton("settings", "settings", t("Settings"))}
    </div>
  </header>
  <div class="stage" data-part="stage"><div class="board-box" data-part="boardBox"></div><div class="toast" role="status" data-part="toast"></div></div>
  <footer data-part="footer">
    <div class="kit" data-part="kit"></div>
    <button type="button" class="button skip" data-part="skip" hidden>${t("Skip")} ${icon("skip")}</button>
    <button type="button" class="button primary skip" data-part="onward" hidden>${t("Continue")}</button>
  </footer>
  <canvas class="sky" data-part="canvas" aria-hidden="true"></canvas>
</div>`;

const SWAP_MS = 160;
/** @type {Record<string, number>} */
const SPEEDS = { slow: 0.65, normal: 1, fast: 1.7 };
const CHEERS = [t("Sparkling!"), t("Brilliant!"), t("Dazzling!"), t("Flawless!")];

/**
 * @typedef {object} Host
 * @property {(game: Game, outcome?: Outcome) => void} settled
 * @property {() => void} showResult
 * @property {(name: string) => boolean} [owns] Without this, every power-up is free, as in test play.
 * @property {() => void} [idle] The player has put a power-up back.
 * @property {Hud} [hud] In place of a level's.
 */

export class Arena {
  parts = build(MARKUP);
  hintButton = new HintButton();
  toast = new Toast(this.parts.toast);
  /** While set, the board shows something other than the game, and takes no moves. */
  paused = false;
  /** One of the animation speeds, in place of the player's setting. */
  speed = "";
  /** @type {Game | null} */
  #shown = null;
  /** The power-up to take in hand when the turn is over, or "". */
  #wanted = "";
  tray = new Tray({
    choose: (name) => this.choose(name),
    use: () => this.play(this.tray.armed),
    cancel: () => this.#putBack(),
  });

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @param {Host} host
   */
  constructor(root, signal, host) {
    const { parts } = this;
    this.host = host;
    this.hud = host.hud ?? new Hud();
    parts.stage.before(this.hud.parts.root);
    parts.kit.append(this.tray.node, this.hintButton.node);
    parts.footer.append(this.tray.prompt.root);
    root.append(parts.root);
    this.view = new BoardView(parts.canvas, parts.boardBox, CASCADE_THEME, signal);
    this.marks = new Marks(this.view);
    this.show = new CascadeShow(this.view, (piece) => this.hud.counterFor(piece));
    this.session = new Session(this.view, {
      swap: (cells) => {
        this.setPace();
        this.show.sound("swap");
        return swap(this.view, cells, SWAP_MS);
      },
      perform: (turn, game) => this.#perform(turn, game),
      refused: (reason, code) => {
        playSound("refusal");
        // Another tab may have used the last one.
        if (this.tray.armed && host.owns?.(this.tray.armed) === false) return this.#noneLeft(this.tray.armed);
        // A swap that slides back explains itself, and only designers know the cells by name.
        if (!this.tray.armed && code === "move.no_line") say(reason);
        else if (host.owns) this.toast.show(ITEMS[this.tray.armed]?.refusal ?? t("That piece cannot move"));
        else this.toast.show(reason);
      },
      failed: (message) => this.toast.show(message),
      settled: (game, outcome) => this.#settled(game, outcome),
      inStep: (answer) => this.#countHints(answer),
    });
    this.input = new InputController(this);
    this.hintButton.node.addEventListener("click", () => this.hint());
    parts.skip.addEventListener("click", () => this.nudged());
    parts.onward.addEventListener("click", () => host.showResult());
    parts.settings.addEventListener("click", () => openSettings());
    wireFullscreen(parts.fullscreen, signal);
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  get ready() {
    return this.session.ready && !this.paused;
  }

  /**
   * @param {string} href
   * @param {string} label
   */
  exitTo(href, label) {
    Object.assign(this.parts.exit, { href, title: label, ariaLabel: label });
  }

  /**
   * Puts a button beside Hint.
   * @param {string} symbol
   * @param {string} label
   * @param {() => unknown} act
   */
  addButton(symbol, label, act) {
    this.parts.kit.appendChild(build(iconButton(symbol, symbol, label)).root).addEventListener("click", act);
  }

  /**
   * @param {string} move
   * @param {string[]} [swapped]
   */
  play(move, swapped) {
    this.#unmark();
    if (!move.startsWith(this.tray.armed)) this.tray.arm("");
    return this.session.play(move, swapped);
  }

  /** @param {string} name A power-up to take in hand, or to put back. */
  choose(name) {
    if (!this.ready) return;
    if (name === this.tray.armed) this.#putBack();
    else this.take(name);
  }

  /** @param {string} name A power-up to take in hand, as soon as the gems have fallen. */
  take(name) {
    this.#wanted = this.session.busy ? name : "";
    if (this.#wanted) return;
    if (!this.ready) return this.nudged();
    this.cancel();
    if (this.host.owns?.(name) === false) return this.#noneLeft(name);
    this.tray.arm(name);
    if (ITEMS[name].aim) this.view.grid.focus();
    else this.tray.prompt.use.focus();
  }

  cancel() {
    if (this.tray.prompt.root.contains(document.activeElement)) this.view.grid.focus();
    this.tray.arm("");
    this.view.select(null);
    this.#unmark();
  }

  /** Marks the best swap. Once the try has had all of those, it marks the free hint and says so. */
  async hint() {
    const answer = await this.#askForHint("game.hint").catch((error) => this.toast.show(error.message));
    if (!answer) return;
    const { cells, best, hintsLeft } = answer;
    this.cancel();
    this.marks.swap(cells, best);
    if (!best) this.toast.show(t("No hints left in this try. This is just a possible swap."));
    const [from, to] = cells;
    if (!best || hintsLeft === undefined) say(t("Hint: swap {from} with {to}.", { from, to }));
    else say(t("Hint: swap {from} with {to}. Hints left: {left, number}.", { from, to, left: hintsLeft }));
  }

  /** It is not spoken, and is left out if the player has begun a move or a swap is marked already. */
  async freeHint() {
    const answer = await this.#askForHint("game.free_hint").catch(() => null);
    const occupied = this.tray.armed || this.view.selected || this.parts.root.querySelector("[data-mark]");
    if (answer && !occupied) this.marks.swap(answer.cells);
  }

  /** Handles a tap while no move is possible: it skips the finale, or shows the result again. */
  nudged() {
    if (!this.parts.skip.hidden) {
      this.view.timeline.skipping = true;
      this.view.timeline.finish();
    } else if (this.paused) this.toast.show(t("Step forward to the end of the turn to play on."));
    else if (!this.session.busy) this.host.showResult();
  }

  /** @param {Step} [step] Long cascades and the finale go faster. */
  setPace(step) {
    const haste = step?.finale ? 1.8 : step?.kind === "wave" ? Math.min(2, 0.9 + step.multiplier * 0.1) : 1;
    this.view.timeline.speed = SPEEDS[this.speed || (settings().speed ?? "normal")] * haste;
  }

  /**
   * @param {"game.hint" | "game.free_hint"} request
   * @returns Null if the board has moved on.
   */
  async #askForHint(request) {
    const { game } = this.session;
    const answer = this.ready ? await this.session.read(request, {}) : null;
    if (!answer || !this.ready || this.session.game !== game) return null;
    this.#countHints(answer);
    return answer;
  }

  /** @param {HintsLeft} answer */
  #countHints({ hintsLeft }) {
    // A move that fails shows this position again, and must not bring back the number that came with it.
    if (this.session.latest) this.session.latest.hintsLeft = hintsLeft;
    this.hintButton.show(hintsLeft);
  }

  /** @param {string} name */
  #noneLeft(name) {
    this.cancel();
    this.toast.show(t("{item}: none left. Chests hold more.", { item: ITEMS[name].title }));
  }

  #putBack() {
    this.#wanted = "";
    if (!this.ready) return;
    this.cancel();
    this.host.idle?.();
  }

  #unmark() {
    this.input.forgetPreview();
    this.marks.clear();
  }

  /**
   * @param {Turn} turn
   * @param {Game} game
   */
  async #perform(turn, game) {
    const { hud, view, parts } = this;
    this.cancel();
    parts.onward.hidden = true;
    hud.moves(game.moves);
    if (turn.powerUp === "extra") this.#cheer(t("+5 moves"));
    for (const step of turn.steps) {
      this.setPace(step);
      if (step.finale && parts.skip.hidden) await this.#beginFinale(game);
      if (step.kind === "arm") hud.moves(step.moves, "bonus");
      if (step.kind === "wave") hud.multiplier(step.multiplier);
      if (step.kind === "shuffle" && !turn.powerUp) this.toast.show(t("Shuffling the board"));
      await this.show.perform(step, turn.cells, () => {
        if (step.kind !== "wave") return;
        hud.score(step.total, step.starScoresReached);
        view.timeline.wait(FLIGHT_MS - 80).then(hud.deferGoalsLeft(step.goalsLeft));
      });
      if (step.kind === "board") hud.goalsLeft(step.goalsLeft);
    }
    const waves = turn.steps.filter((step) => step.kind === "wave" && step.cleared.length).length;
    if (waves >= 3 && game.status === "playing") this.#cheer(CHEERS[Math.min(waves - 3, CHEERS.length - 1)]);
  }

  /** @param {Game} game */
  async #beginFinale(game) {
    this.hud.goalsLeft(game.goals.map((goal) => goal.left));
    this.parts.skip.hidden = false;
    this.#cheer(t("Gem storm!"));
    await this.view.timeline.wait(1100);
  }

  /** @param {string} text */
  #cheer(text) {
    cheer(text, this.parts.stage, this.view.grid.node);
  }

  /**
   * @param {Game} game
   * @param {Outcome} [outcome]
   */
  #settled(game, outcome) {
    this.parts.skip.hidden = true;
    // Test play keeps its controls after the end, for stepping back through it.
    this.parts.onward.hidden = game.status === "playing" || !this.host.owns;
    showDevices(this.view, game);
    this.setPace();
    this.hud.show(game);
    this.#countHints(this.session.latest ?? game);
    this.#unmark();
    // After a refusal the power-up stays in hand for another try, but it is never carried to a new position.
    if (game !== this.#shown) this.tray.arm("");
    this.#shown = game;
    this.host.settled(game, outcome);
    if (this.#wanted && this.ready) this.take(this.#wanted);
    this.#wanted = "";
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const action = actionOf(event) ?? "";
    const slot = this.tray.slots[Number(action.replace("slot", "")) - 1];
    /** @type {Record<string, () => unknown>} */
    const commands = {
      cancel: () => (this.parts.skip.hidden ? this.#putBack() : this.nudged()),
      hint: () => this.hint(),
      goals: () => say(this.hud.spoken()),
      help: openHelp,
    };
    if (event.repeat || !(slot || action in commands)) return;
    event.preventDefault();
    if (slot) this.choose(slot);
    else commands[action]();
  }
}
