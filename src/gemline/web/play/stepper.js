/** Going through the last turn step by step, forwards and back. */

/** @import { Blast, Game, Rows, Step, Turn } from "../types.js" */
/** @import { Arena } from "./arena.js" */

import { swap } from "../board/motions.js";
import { ELEMENTS } from "../elements/index.js";
import { listed, t, thousands } from "../words/words.js";
import { ITEMS } from "./items.js";

/** @typedef {{board: Rows, caption: string, score: number, starScoresReached: number, moves: number, counting: import("./hud.js").Counting, goalsLeft: number[], multiplier?: number, hit?: string[], leave?: () => Promise<void>}} Frame */

export class Stepper {
  /** The last one is the game as it stands. @type {Frame[]} */
  #frames = [];
  #at = 0;

  /**
   * @param {Arena} arena
   * @param {() => void} onChange
   */
  constructor(arena, onChange) {
    this.arena = arena;
    this.onChange = onChange;
  }

  get caption() {
    return this.#frames[this.#at]?.caption ?? t("Make a move, then step through it");
  }

  /** Which frame is shown, as `app/positions.py` counts them; undefined at the game as it stands. */
  get frame() {
    return this.can(1) ? this.#at : undefined;
  }

  /** @param {number} by */
  can(by) {
    return this.#at + by in this.#frames;
  }

  forget() {
    this.#frames = [];
    this.arena.paused = false;
  }

  /**
   * @param {Game} start
   * @param {Turn} turn
   * @param {Game} end
   */
  record(start, turn, end) {
    const { view, show } = this.arena;
    const { move, cells, steps } = turn;
    const leave = cells.length === 2 ? () => swap(view, cells, 200) : undefined;
    this.#frames = [{ ...frameOf(start), caption: t("Before {move}", { move }), leave }];
    let { board, score, starScoresReached, goalsLeft } = frameOf(start);
    let { moves } = end;
    for (const step of steps) {
      const before = step.kind === "wave" ? step.before : board;
      this.#frames.push({
        board: before,
        hit: cellsOf(step),
        score,
        starScoresReached,
        moves,
        counting: step.finale ? "bonus" : "moves",
        goalsLeft,
        multiplier: step.kind === "wave" ? step.multiplier : 1,
        caption: describe(step),
        leave: () => show.perform(step, cells),
      });
      board = step.board;
      if (step.kind === "wave") ({ total: score, starScoresReached, goalsLeft } = step);
      if (step.kind === "board") goalsLeft = step.goalsLeft;
      if (step.kind === "arm") moves = step.moves;
    }
    const waves = steps.filter((step) => step.kind === "wave").length;
    this.#frames.push({
      ...frameOf(end),
      caption: t("After {move}: {waves, plural, one {# wave} other {# waves}}", { move, waves }),
    });
    this.#at = this.#frames.length - 1;
  }

  /** @param {1 | -1} by Forwards is animated; a second press cuts that short. */
  async step(by) {
    const { arena } = this;
    if (arena.session.busy || !this.can(by)) return;
    const from = this.#frames[this.#at];
    this.#at += by;
    const frame = this.#frames[this.#at];
    arena.cancel();
    arena.paused = arena.view.grid.busy = true;
    this.onChange();
    arena.view.show(from.board);
    if (by > 0) await from.leave?.();
    arena.view.show(frame.board);
    arena.marks.hit(frame.hit ?? []);
    arena.hud.score(frame.score, frame.starScoresReached);
    arena.hud.moves(frame.moves, frame.counting);
    arena.hud.goals(frame.goalsLeft);
    arena.hud.multiplier(frame.multiplier ?? 1);
    arena.paused = this.can(1);
    arena.view.grid.busy = false;
  }
}

/** @param {Game} game */
function frameOf({ board, score, starScoresReached, moves, status, goals }) {
  /** @type {Frame["counting"]} */
  const counting = status === "won" ? "spare" : "moves";
  return { board, score, starScoresReached, moves, counting, goalsLeft: goals.map((goal) => goal.left) };
}

/** @param {Step} step Gives the cells to mark before it is performed. */
function cellsOf(step) {
  if (step.kind !== "wave" && step.kind !== "board") return [];
  const changed = step.changed.map(({ cell }) => cell);
  return [...new Set([...Object.keys(step.kind === "wave" ? step.hit : step.moved), ...changed])];
}

/** @param {Step} step */
function describe(step) {
  if (step.kind === "shuffle") return t("The board is shuffled");
  if (step.kind === "arm") return t("Finale: spare moves become specials");
  if (step.kind === "board") return step.summary;
  if (!Object.keys(step.hit).length) return t("The pieces fall");
  const { blasts, births, changed, cleared, score } = step;
  const facts = listed([
    t("{count, plural, one {# gem} other {# gems}}", { count: cleared.length }),
    `+${thousands(score)}`,
    ...(blasts.length > 3
      ? [t("{count, plural, one {# blast} other {# blasts}}", { count: blasts.length })]
      : blasts.map(describeBlast)),
    ...births.map(({ piece, cell }) => t("{piece} at {cell}", { piece, cell })),
    ...(changed.length
      ? [t("{count, plural, one {# cell} other {# cells}} changed", { count: changed.length })]
      : []),
  ]);
  if (step.finale) return t("Finale: {facts}", { facts });
  return t("Wave {wave}: {facts}", { wave: step.multiplier, facts });
}

/** @param {Blast} blast Its kind is a special, a power-up, or a pair such as "bomb+cross". */
function describeBlast({ kind, target }) {
  const titleOf = (/** @type {string} */ name) =>
    ELEMENTS.find((element) => element.name === name)?.help?.title ?? ITEMS[name]?.title ?? name;
  const blast = kind.split("+").map(titleOf).join(" + ");
  return target ? t("{blast} to {cell}", { blast, cell: target }) : blast;
}
