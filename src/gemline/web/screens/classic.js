/** Classic: tap two gems, thirty moves, and nothing else. */

/** @import { Game, Turn, Wave } from "../types.js" */

import { forget, parameter } from "../address.js";
import { GEM_COLORS } from "../art/colors.js";
import { distance } from "../board/cells.js";
import { CLASSIC_THEME } from "../board/classic-theme.js";
import { actionOf, listenForKeys, listenForPresses } from "../board/input.js";
import { fall, shuffle, swap, vanish } from "../board/motions.js";
import { Session } from "../board/session.js";
import { BoardView } from "../board/view.js";
import { loadCatalogue, lookUp } from "../catalogue.js";
import { signIn } from "../player.js";
import { build, html, setTitle, useStyles } from "../ui/dom.js";
import { Toast } from "../ui/toast.js";
import { t, thousands } from "../words/words.js";

const SWAP_MS = 240;
const PAUSE_MS = 220;
const ADVICE = t("Tap two adjacent gems to swap");

const MARKUP = html`
<div class="screen classic">
  <canvas class="sky" data-part="canvas" aria-hidden="true"></canvas>
  <header class="bar">
    <h1><a href="#/" data-exit title="${t("Home")}"><span translate="no">GEMLINE</span></a></h1>
    <dl>
      <div><dt>${t("SCORE")}</dt><dd data-part="score" data-stat="score"></dd></div>
      <div><dt>${t("MOVES")}</dt><dd data-part="moves" data-stat="moves"></dd></div>
    </dl>
  </header>
  <div class="board-box" data-part="boardBox"></div>
  <footer class="bar">
    <p data-part="advice">${ADVICE}</p>
    <button type="button" data-part="newGame">${t("New game")}</button>
  </footer>
  <div class="toast" role="status" data-part="toast"></div>
</div>`;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function mount(root, signal) {
  setTitle("");
  await Promise.all([useStyles("classic"), signIn(), loadCatalogue("classic")]);
  if (signal.aborted) return;
  const parts = build(MARKUP);
  root.append(parts.root);
  const toast = new Toast(parts.toast);
  const view = new BoardView(parts.canvas, parts.boardBox, CLASSIC_THEME, signal);
  const session = new Session(view, {
    swap: (cells) => swap(view, cells, SWAP_MS),
    perform,
    refused: () => toast.show(t("No line there")),
    failed: (message) => toast.show(message),
    settled(game) {
      parts.score.textContent = thousands(game.score);
      parts.moves.textContent = game.moves;
      const over = parts.root.toggleAttribute("data-over", game.status !== "playing");
      parts.advice.textContent = over ? t("No moves left") : ADVICE;
      if (over) toast.show(t("Final score {score, number}", { score: game.score }), Infinity);
    },
  });
  // A reload does not come this way, so the final score stays until the player leaves it or starts a new game.
  signal.addEventListener("abort", () => session.game && isOver() && session.seeEnding(session.game));

  function isOver() {
    return parts.root.hasAttribute("data-over");
  }

  /**
   * @param {Turn} turn
   * @param {Game} game
   */
  async function perform(turn, game) {
    parts.moves.textContent = game.moves;
    for (const step of turn.steps) {
      if (step.kind === "wave") await clear(step);
      if (step.kind === "shuffle") {
        toast.show(t("No swaps left. Shuffling!"));
        await shuffle(view, step);
      }
      view.grid.mirror(view.scene);
    }
  }

  /** @param {Wave} wave */
  async function clear(wave) {
    toast.show(
      wave.multiplier > 1 ? t("Combo x{multiplier}!", { multiplier: wave.multiplier }) : t("Line cleared!"),
    );
    parts.score.textContent = thousands(wave.total);
    for (const gem of wave.cleared.flatMap((cell) => view.scene.take(cell) ?? [])) {
      view.burst(gem, GEM_COLORS[lookUp(gem.piece).color], { count: 12 });
      vanish(view, gem, PAUSE_MS - 30);
    }
    await view.timeline.wait(PAUSE_MS);
    await fall(view, wave.falls);
  }

  /** @param {string} cell */
  function tap(cell) {
    const first = view.selected;
    if (!session.ready) return;
    if (first && distance(first, cell) === 1) session.play(`${first}-${cell}`, [first, cell]);
    else view.select(cell);
  }

  /** @param {{seed?: string, fresh?: boolean}} how */
  async function start(how) {
    toast.hide();
    if ((await session.open({ mode: "classic" }, how)) && !isOver()) toast.show(t("Make a match of 3"));
  }

  listenForPresses(view, tap);
  listenForKeys(view, tap);
  view.grid.node.addEventListener("keydown", (event) => actionOf(event) === "cancel" && view.select(null));
  parts.newGame.addEventListener("click", () => start({ fresh: true }));
  const seed = parameter("seed");
  forget("seed");
  await start({ seed });
}
