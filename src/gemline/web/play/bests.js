/** The bests of Zen and Rush, as the HUD, the result and the statistics show them. */

import { element } from "../ui/dom.js";
import { t, thousands } from "../words/words.js";

/** @typedef {"bestScore" | "bestMove" | "bestChain"} Best */

/** @type {Record<Best, string>} */
const LABELS = { bestScore: t("Best score"), bestMove: t("Best move"), bestChain: t("Best chain") };

/**
 * @param {import("../types.js").Bests} bests
 * @param {Best[]} [shown]
 * @returns {Record<string, string>} Each figure by its label.
 */
export function bestFigures(bests, shown = ["bestScore", "bestMove", "bestChain"]) {
  const figure = (/** @type {Best} */ name) =>
    name === "bestChain" ? `×${bests[name]}` : thousands(bests[name]);
  return Object.fromEntries(shown.map((name) => [LABELS[name], bests[name] ? figure(name) : "–"]));
}

/** @param {Record<string, string>} figures By label. Gives the entries of a description list. */
export function figureEntries(figures) {
  return Object.entries(figures).map(([label, value]) => {
    const entry = element("div");
    entry.append(element("dt", "", label), element("dd", "", value));
    return entry;
  });
}
