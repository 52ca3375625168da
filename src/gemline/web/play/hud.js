/** Moves, goals, score, stars and the cascade's multiplier. */

/** @import { CellSpec } from "../catalogue.js" */
/** @import { Game, Goal } from "../types.js" */

import { playSound } from "../audio/sound.js";
import { elementNamed } from "../elements/index.js";
import { reducedMotion } from "../player.js";
import { build, element, html, icon } from "../ui/dom.js";
import { goalPicture, itemPicture } from "../ui/pictures.js";
import { said } from "../words/wordings.js";
import { listed, t, thousands } from "../words/words.js";

const MARKUP = html`
<section class="hud" aria-label="${t("Progress")}">
  <p class="moves" data-part="movesBox"><small data-part="movesLabel">${t("Moves")}</small> <b data-part="moves" data-stat="moves"></b></p>
  <ul class="goals" aria-label="${t("Goals")}" data-part="goals"></ul>
  <div class="tally">
    <p><small>${t("Score")}</small> <b data-part="score" data-stat="score"></b></p>
    <div class="meter" aria-hidden="true" data-part="meter"><i data-part="fill"></i></div>
    <p class="multiplier" data-part="multiplierBox">
      <span class="unseen">${t("Multiplier")}</span><b data-part="multiplier" data-stat="multiplier"></b>
    </p>
  </div>
</section>`;

const FEW_MOVES = 5;
const COUNTER_LABELS = { moves: t("Moves"), bonus: t("moves|Bonus"), spare: t("moves|Spare") };

/** @typedef {keyof typeof COUNTER_LABELS} Counting Moves to play, those that the finale has yet to use, or those that a win left. */

/** @param {number} count Gives the word that stands beside a score. */
export function pointsLabel(count) {
  return t("{count, plural, one {point} other {points}}", { count });
}

/**
 * @param {Goal} goal
 * @param {number} left
 */
function goalLabel({ kind, name, singular, wording, element }, left) {
  const own = element && elementNamed(element).goalLabel;
  if (own) return own(left);
  if (kind === "score") return pointsLabel(left);
  const english = left === 1 ? singular : name;
  return wording ? said({ ...wording, english, params: { ...wording.params, count: left } }) : english;
}

/** @param {Goal} goal */
export function goalChip(goal) {
  const chip = build(
    html`<li class="goal" data-goal="${goal.kind}"><b data-part="left"></b>${icon("check")}<span class="label" data-part="label"></span></li>`,
  );
  chip.picture = goalPicture(goal);
  chip.root.prepend(chip.picture);
  if (goal.element) chip.root.dataset.element = goal.element;
  chip.show = (/** @type {number} */ left) => {
    chip.left.textContent = thousands(left);
    chip.label.textContent = ` ${goalLabel(goal, left)}`;
    chip.root.classList.toggle("met", !left);
  };
  chip.show(goal.left);
  return chip;
}

/** @param {HTMLElement} node */
function bump(node) {
  if (!reducedMotion()) node.animate({ scale: [1.3, 1] }, { duration: 240, easing: "ease-out" });
}

export class Hud {
  parts = build(MARKUP);
  /** @type {{goal: Goal, chip: import("../ui/dom.js").Parts}[]} */
  #goals = [];
  /** @type {{needed: number, picture: HTMLElement}[]} */
  #stars = [];
  #id = "";
  /** Updates of the goals are numbered, so that one that waited cannot undo a later one. */
  #updates = { made: 0, shown: 0 };

  /** @param {Game} game */
  show(game) {
    if (game.id !== this.#id) this.#rebuild(game);
    this.moves(game.moves, game.status === "won" ? "spare" : "moves");
    this.score(game.score, game.starScoresReached);
    this.goalsLeft(game.goals.map((goal) => goal.left));
    this.multiplier(1);
  }

  /**
   * @param {number} moves
   * @param {Counting} [counting]
   */
  moves(moves, counting = "moves") {
    this.parts.movesLabel.textContent = COUNTER_LABELS[counting];
    if (this.parts.moves.textContent !== String(moves)) bump(this.parts.moves);
    this.parts.moves.textContent = moves;
    this.parts.movesBox.classList.toggle("few", counting === "moves" && moves <= FEW_MOVES);
  }

  /**
   * @param {number} score
   * @param {number} reached How many of the meter's stars it has earned.
   */
  score(score, reached) {
    this.parts.score.textContent = thousands(score);
    this.parts.fill.style.scale = `${Math.min(1, score / (this.#stars.at(-1)?.needed || 1))} 1`;
    for (const [index, { picture }] of this.#stars.entries())
      picture.classList.toggle("lit", score > 0 && index < reached);
  }

  /** @param {number} multiplier */
  multiplier(multiplier) {
    this.parts.multiplier.textContent = `×${multiplier}`;
    this.parts.multiplierBox.classList.toggle("hot", multiplier > 1);
    if (multiplier > 1) bump(this.parts.multiplierBox);
  }

  /** @param {number[]} left Sets the counters at once, also to an earlier moment. */
  goals(left) {
    for (const [index, { goal, chip }] of this.#goals.entries()) {
      goal.left = left[index];
      chip.show(goal.left);
    }
  }

  /** @param {number[]} left */
  goalsLeft(left) {
    this.deferGoalsLeft(left)();
  }

  /**
   * @param {number[]} left
   * @returns {() => void} Shows these counts, unless later ones have been shown by then.
   */
  deferGoalsLeft(left) {
    const update = ++this.#updates.made;
    return () => {
      if (update < this.#updates.shown) return;
      this.#updates.shown = update;
      for (const [index, { goal, chip }] of this.#goals.entries()) {
        if (left[index] === goal.left) continue;
        goal.left = left[index];
        chip.show(goal.left);
        bump(chip.picture);
        if (!goal.left) playSound("goal");
      }
    };
  }

  /** @param {CellSpec} piece */
  counterFor({ element, color }) {
    const unmet = this.#goals.filter(({ goal }) => goal.left);
    const counter =
      unmet.find(({ goal }) => goal.element === element) ??
      unmet.find(({ goal }) => color && goal.color === color);
    return counter?.chip.picture.getBoundingClientRect();
  }

  spoken() {
    const goals = this.#goals.map(({ goal }) => {
      const params = { count: goal.left, goal: goalLabel(goal, goal.left) };
      // The label of a special's goal says "to fire" already.
      if (goal.kind === "fire") return t("{count, plural, =0 {no {goal}} other {# {goal}}}", params);
      return t("{count, plural, =0 {no {goal} to go} other {# {goal} to go}}", params);
    });
    const params = {
      goals: listed(goals),
      moves: Number(this.parts.moves.textContent),
      score: this.parts.score.textContent,
    };
    if (!goals.length) return t("{moves, plural, one {# move} other {# moves}} left, score {score}.", params);
    return t("{goals}, {moves, plural, one {# move} other {# moves}} left, score {score}.", params);
  }

  /** @param {Game} game */
  #rebuild({ id, goals, starScores }) {
    this.#id = id;
    this.#goals = goals.map((goal) => ({ goal: { ...goal }, chip: goalChip(goal) }));
    const chips = this.#goals.map(({ chip }) => chip.root);
    this.parts.goals.replaceChildren(
      ...(chips.length ? chips : [element("li", "soft", t("Score all you can"))]),
    );
    // The win itself is the first star, so the meter has the other two.
    this.#stars = starScores.map((needed) => {
      const picture = itemPicture("star");
      picture.style.left = `${Math.max(12, (100 * needed) / (starScores.at(-1) || 1))}%`;
      return { needed, picture };
    });
    this.parts.meter.replaceChildren(this.parts.fill, ...this.#stars.map((star) => star.picture));
    this.parts.meter.classList.toggle("unused", !this.#stars.length);
  }
}
