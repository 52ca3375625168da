/** The HUD of Zen and Rush: the player's bests in place of goals, and another counter in place of moves left. */

/** @import { Game } from "../types.js" */

import { playSound } from "../audio/sound.js";
import { element } from "../ui/dom.js";
import { t } from "../words/words.js";
import { bestFigures, figureEntries } from "./bests.js";
import { Hud } from "./hud.js";

export class EndlessHud extends Hud {
  #list = element("dl", "bests");
  /** @type {Record<string, string>} */
  #figures = {};
  #toBeat = 0;

  /**
   * @param {string} label The counter's.
   * @param {import("./bests.js").Best[]} shown The bests that it has room for.
   */
  constructor(label, shown) {
    super();
    this.shown = shown;
    this.parts.root.classList.add("endless");
    this.parts.goals.replaceWith(this.#list);
    this.parts.movesLabel.textContent = label;
  }

  /** @param {Game} game */
  show(game) {
    if (!game.bests) return;
    // Where the best score is shown, the meter leads up to it.
    this.#toBeat = this.shown.includes("bestScore") ? game.bests.bestScore : 0;
    super.show({ ...game, starScores: this.#toBeat ? [this.#toBeat] : [] });
    const before = this.#figures;
    this.#figures = bestFigures(game.bests, this.shown);
    const beaten = Object.entries(this.#figures).map(([label, now]) => (before[label] ?? now) !== now);
    this.#list.replaceChildren(...figureEntries(this.#figures));
    for (const [index, entry] of [...this.#list.children].entries())
      entry.classList.toggle("beaten", beaten[index]);
    if (beaten.includes(true) && game.status === "playing") playSound("goal");
  }

  /** @param {number} score */
  score(score) {
    super.score(score, Number(score >= this.#toBeat));
  }

  /** There is no budget to count down. */
  moves() {}

  /**
   * @param {string} text
   * @param {boolean} [urgent]
   */
  count(text, urgent = false) {
    if (this.parts.moves.textContent === text) return;
    this.parts.moves.textContent = text;
    this.parts.moves.style.setProperty("--digits", text.length);
    this.parts.movesBox.classList.toggle("few", urgent);
  }

  spoken() {
    const { movesLabel, moves, score } = this.parts;
    const figures = {
      [movesLabel.textContent]: moves.textContent,
      [t("Score")]: score.textContent,
      ...this.#figures,
    };
    return Object.entries(figures)
      .map(([label, value]) => t("{label}: {value}.", { label, value }))
      .join(" ");
  }
}
