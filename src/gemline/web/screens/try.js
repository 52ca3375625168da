/** Test play: any level, every power-up free, with undo and a stepper for each turn. */

/** @import { Game, Outcome } from "../types.js" */

import { forget, goTo, leaveTo, levelLink, parameter } from "../address.js";
import { loadCatalogue } from "../catalogue.js";
import { openGoalsCard, takeNews } from "../dialogs/goals-card.js";
import { openResult } from "../dialogs/result.js";
import { findDraft } from "../editor/drafts.js";
import { draftLink, handover } from "../editor/handover.js";
import { Arena } from "../play/arena.js";
import { ITEMS } from "../play/items.js";
import { Stepper } from "../play/stepper.js";
import { signIn } from "../player.js";
import { Refusal } from "../transport.js";
import { build, html, iconButton, setTitle, useStyles } from "../ui/dom.js";
import { dress, themeNumber } from "../ui/shell.js";
import { t } from "../words/words.js";

const BENCH = html`
<div class="bench" role="group" aria-label="${t("Test play")}">
  <p aria-live="polite" tabindex="0" data-part="caption"></p>
  ${iconButton("playback", "pause", t("Pause the replay"))}
  ${iconButton("undo", "undo", t("Take back the move"))}
  ${iconButton("back", "step-back", t("Step back"))}
  ${iconButton("forward", "step-forward", t("Step forward"))}
  ${iconButton("edit", "edit", t("Edit this position"))}
</div>`;

const BETWEEN_MOVES_MS = 450;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function mount(root, signal) {
  const text = parameter("level");
  if (!text) throw new Refusal(t("This link has no level in it."), "link");
  const { fromEditor, moves } = handover;
  Object.assign(handover, { fromEditor: false, moves: [] });
  const id = parameter("draft");
  const [draft] = await Promise.all([
    id && findDraft(id).catch(() => null),
    useStyles("arena", "hud", "dialogs", "menu-dialogs", "result", "coordinates"),
    // This loads the settings. A failure is ignored, because test play must work without the saves.
    signIn().catch(() => null),
    loadCatalogue(),
  ]);
  if (signal.aborted) return;
  const arena = new Arena(root, signal, { settled, showResult });
  const { parts, session } = arena;
  const bench = build(BENCH);
  const stepper = new Stepper(arena, reflect);
  const editorLink = draft ? draftLink(draft.id) : levelLink("/editor", text);
  /** @type {Game | null} */
  let previous = null;
  let script = moves;
  let rolling = moves.length > 0;

  /**
   * @param {Game} game
   * @param {Outcome} [outcome]
   */
  function settled(game, outcome) {
    if (outcome?.turn && previous) stepper.record(previous, outcome.turn, game);
    else if (game !== previous) stepper.forget();
    // A move that is not the replay's ends the replay.
    if (outcome?.turn && outcome.turn.move !== script[game.turn - 1]) script = [];
    previous = game;
    reflect();
    if (rolling && game.turn < script.length) setTimeout(roll, BETWEEN_MOVES_MS, game);
    else showResult();
  }

  /** @param {Game} game The position that the next move of the replay was waiting for. */
  function roll(game) {
    const move = script[game.turn];
    if (!rolling || !move || session.game !== game || arena.paused || signal.aborted) return;
    arena.play(move, move.match(/(\w+)-(\w+)$/)?.slice(1));
  }

  function reflect() {
    const turn = session.game?.turn ?? 0;
    bench.caption.textContent =
      rolling && turn < script.length
        ? t("Replay: move {move, number} of {moves, number}", { move: turn + 1, moves: script.length })
        : stepper.caption;
    bench.undo.ariaDisabled = String(!turn);
    bench.back.ariaDisabled = String(!stepper.can(-1));
    bench.forward.ariaDisabled = String(!stepper.can(1));
    bench.playback.hidden = turn >= script.length;
    bench.playback.title = bench.playback.ariaLabel = rolling ? t("Pause the replay") : t("Play the replay");
    bench.playback.querySelector("use").setAttribute("href", `art/icons.svg#${rolling ? "pause" : "play"}`);
  }

  function showResult() {
    if (!session.game || session.game.status === "playing") return;
    const revivable = session.game.status === "lost" && session.game.lostBy !== "stuck";
    openResult(session, [
      { label: t("Play again"), act: restart },
      { label: t("Look at the board"), act: () => bench.back.focus() },
      { label: t("Editor"), act: () => leaveTo(editorLink) },
      ...(revivable ? [{ label: t("Five more moves"), item: "extra", act: () => arena.play("extra") }] : []),
    ]);
  }

  function clearBoard() {
    stepper.forget();
    if (session.game) arena.cancel();
  }

  function undo() {
    clearBoard();
    session.load("game.undo", {});
  }

  function restart() {
    // A replay, or a link with a seed, starts over as the same game.
    clearBoard();
    session.open({ mode: "try", text }, { fresh: true, seed });
  }

  /**
   * @param {HTMLElement} button
   * @param {() => unknown} act
   */
  function onBench(button, act) {
    button.addEventListener("click", () => {
      if (button.ariaDisabled === "true") return;
      rolling = button === bench.playback && !rolling;
      act();
      reflect();
    });
  }

  onBench(bench.playback, () => {
    if (!rolling || session.busy || !session.game) return;
    stepper.forget();
    session.show(session.game);
  });
  onBench(bench.undo, () => session.busy || undo());
  onBench(bench.back, () => stepper.step(-1));
  onBench(bench.forward, () => stepper.step(1));
  onBench(bench.edit, async () => {
    try {
      const position = await session.read("game.position", { text, frame: stepper.frame });
      if (position) goTo(levelLink("/editor", position.text));
    } catch (error) {
      arena.toast.show(/** @type {Error} */ (error).message);
    }
  });
  parts.restart.addEventListener("click", restart);
  parts.kit.after(bench.root);
  parts.root.classList.add("coordinates");
  arena.exitTo(editorLink, t("Open in the editor"));

  const seed = parameter("seed");
  forget("seed");
  await session.open({ mode: "try", text }, { seed, fresh: fromEditor });
  if (!session.game || signal.aborted) return;
  if (session.game.rules !== "classic") arena.tray.fill(Object.keys(ITEMS));
  parts.caption.textContent = t("Test play");
  parts.name.textContent = session.game.name || t("Untitled");
  setTitle(session.game.name || t("Test play"));
  dress(parts.root, themeNumber(session.game));
  if (rolling || session.game.turn || session.game.status !== "playing" || !takeNews(session.game)) return;
  await openGoalsCard(session.game, t("Test play"));
  arena.view.grid.focus();
}
