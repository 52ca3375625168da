/** The card before a level: what to do, and anything that is new. */

/** @import { Game } from "../types.js" */

import { goalChip } from "../play/hud.js";
import { html } from "../ui/dom.js";
import { recall, remember } from "../ui/memory.js";
import { tokenPicture } from "../ui/pictures.js";
import { t } from "../words/words.js";
import { closeWith, dialog } from "./dialog.js";
import { LEGEND, legendRow } from "./legend.js";

const BODY = html`
<p class="subtitle"><span data-part="name"></span> <small class="soft" data-part="author"></small></p>
<div class="well">
  <ul class="goals large" aria-label="${t("Goals")}" data-part="goals"></ul>
  <p class="soft" data-part="budget"></p>
  <p class="note" data-part="note"></p>
</div>
<div class="lesson" data-part="lesson">
  <div data-part="tutorial">
    <div data-part="pieces"></div>
    <h3 data-part="lessonTitle"></h3><p data-part="lessonText"></p>
  </div>
  <h3 data-part="news">${t("New to you")}</h3>
  <ul class="legend" aria-label="${t("In this level")}" data-part="legend"></ul>
</div>
<button type="button" class="button go" data-part="play" autofocus>${t("Play")}</button>`;

const MAX_REMEMBERED = 60;

/** @param {Game} game Test play and a shared level do not know the player, and explain all that is unusual. */
function legendOf({ features, unmet }) {
  return LEGEND.filter(({ name, onCard }) =>
    unmet ? unmet.includes(name) : onCard && features.includes(name),
  );
}

/**
 * @param {Game} game
 * @param {string} heading
 * @param {{name?: string, budget?: string, note?: string, play?: string}} [words] In place of the usual ones.
 * @returns {Promise<unknown>} Settles when the card is put away.
 */
export function openGoalsCard(game, heading, words = {}) {
  const { name, author, goals, moves, best, tutorial } = game;
  const budget = [
    goals.length
      ? t("in {moves, plural, one {# move} other {# moves}}", { moves })
      : t("Score all you can in {moves, plural, one {# move} other {# moves}}", { moves }),
    ...(best ? [t("best {score, number}", { score: best })] : []),
  ].join(" · ");
  const texts = { name, author: author && t("by {author}", { author }), budget, ...words };
  const parts = dialog(heading, BODY, { kind: "centred goals-card", texts });
  parts.goals.append(...goals.map((goal) => goalChip(goal).root));
  parts.legend.append(...legendOf(game).map(legendRow));
  if (tutorial) {
    parts.lessonTitle.textContent = tutorial.title;
    parts.lessonText.textContent = tutorial.text;
    parts.pieces.append(...tutorial.pieces.map((token) => tokenPicture(token)));
  }
  parts.goals.hidden = !goals.length;
  parts.tutorial.hidden = !tutorial;
  // A level's own tutorial has the level's name as its title, and the card shows that already.
  parts.lessonTitle.hidden = tutorial?.title === name;
  parts.legend.hidden = !parts.legend.children.length;
  parts.news.hidden = parts.legend.hidden || !game.unmet || Boolean(tutorial);
  parts.note.hidden = !words.note;
  parts.lesson.hidden = parts.tutorial.hidden && parts.legend.hidden;
  closeWith(parts, { play() {} });
  parts.root.showModal();
  // The keyboard can scroll only what it can reach.
  if (parts.lesson.scrollHeight > parts.lesson.clientHeight) parts.lesson.tabIndex = 0;
  return new Promise((resolve) => parts.root.addEventListener("close", resolve));
}

/**
 * A designer starts test play again and again, so its card opens only for what this tab has not been told yet.
 * @param {Game} game
 * @returns {boolean} Whether the card has any such thing. From then on it counts as told.
 */
export function takeNews(game) {
  const stored = recall("told", "sessionStorage");
  const told = Array.isArray(stored) ? stored : [];
  const facts = [
    ...legendOf(game).map(({ name }) => name),
    game.author && `by ${game.author}`,
    game.tutorial?.text,
  ];
  const news = facts.filter((fact) => fact && !told.includes(fact));
  if (news.length) remember("told", [...told, ...news].slice(-MAX_REMEMBERED), "sessionStorage");
  return news.length > 0;
}
