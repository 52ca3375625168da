/** Under the Playtest panel's win rate: the findings, and how the games were won and lost. */

/** @import { Details, Figures, Finding } from "../types.js" */

import { build, element, html } from "../ui/dom.js";
import { percent, t, tenths, thousands } from "../words/words.js";
import { term } from "./choices.js";

const MARKUP = html`
<div class="lab-details" hidden>
  <ul class="findings" aria-label="${t("Findings")}" data-part="findings"></ul>
  <details data-part="more">
    <summary>${t("How the games went")}</summary>
    <div>
      <figure data-part="budgets">
        <figcaption>${t("Win rate by budget")}</figcaption>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="area" data-part="area"/><path class="line" data-part="line"/><path class="mark" data-part="mark"/>
        </svg>
        <p class="axis" aria-hidden="true"><span>0</span><span data-part="longest"></span></p>
        <table>
          <tr data-part="budgetRow"><th scope="row">${t("Moves")}</th></tr>
          <tr data-part="rateRow"><th scope="row">${t("games|Won")}</th></tr>
        </table>
        <p data-part="nearMisses"></p>
      </figure>
      <figure data-part="spare">
        <figcaption>${t("Moves left in a win")}</figcaption>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path class="columns" data-part="columns"/></svg>
        <p class="axis" aria-hidden="true"><span>0</span><span data-part="most"></span></p>
        <p data-part="spread"></p>
      </figure>
      <figure data-part="lost"><figcaption>${t("Why games were lost")}</figcaption><ul class="shares" data-part="causes"></ul></figure>
      <figure data-part="made"><figcaption>${t("Specials made in a game")}</figcaption><ul class="shares" data-part="specials"></ul></figure>
    </div>
  </details>
</div>`;

/** @type {Record<string, string>} Any other cause is the name of the element that lost the game. */
const CAUSES = { moves: t("Out of moves"), stuck: t("A dead board") };
/** The budgets in the table, as steps from the level's own. */
const NEARBY = [-5, -2, 0, 2, 5];
const MIN_COLUMNS = 6;

/** The designer's choice outlives a test play. */
let unfolded = true;

export class LabDetails {
  #parts = build(MARKUP);
  root = this.#parts.root;

  constructor() {
    const { more } = this.#parts;
    more.open = unfolded;
    more.addEventListener("toggle", () => {
      unfolded = more.open;
    });
  }

  hide() {
    this.root.hidden = true;
  }

  /**
   * @param {Figures} figures
   * @param {Details} details
   * @param {Finding[]} findings
   */
  show(figures, details, findings) {
    const parts = this.#parts;
    const causes = Object.entries(details.losses).filter(([, rate]) => rate);
    const made = Object.entries(details.specialsMade);
    const most = Math.max(...made.map(([, mean]) => mean)) || 1;
    this.root.hidden = false;
    parts.findings.hidden = !findings.length;
    parts.findings.replaceChildren(...findings.map(({ text }) => element("li", "", text)));
    parts.more.hidden = !figures.hasGoals && !causes.length && !made.length;
    parts.budgets.hidden = !figures.hasGoals;
    if (figures.hasGoals) this.#showBudgets(figures, details);
    parts.spare.hidden = !figures.winRate;
    if (figures.winRate) this.#showMovesLeft(details);
    parts.lost.hidden = !causes.length;
    parts.causes.replaceChildren(
      ...causes.map(([cause, rate]) => bar(CAUSES[cause] ?? term(cause), rate, percent(rate))),
    );
    parts.made.hidden = !made.length;
    parts.specials.replaceChildren(...made.map(([name, mean]) => bar(term(name), mean / most, tenths(mean))));
  }

  /**
   * @param {Figures} figures
   * @param {Details} details
   */
  #showBudgets({ moves, winRate }, { winRateByBudget: rates, nearMissRate }) {
    const parts = this.#parts;
    const longest = Object.keys(rates).length;
    const points = Object.entries(rates).map(
      ([budget, rate]) => `${(100 * +budget) / longest} ${100 - 100 * rate}`,
    );
    const line = `M0 100L${points.join(" ")}`;
    parts.line.setAttribute("d", line);
    parts.area.setAttribute("d", `${line}V100Z`);
    parts.mark.setAttribute("d", `M${(100 * moves) / longest} 0V100`);
    parts.longest.textContent = thousands(longest);
    const budgets = NEARBY.map((step) => moves + step).filter((budget) => budget in rates);
    /** @type {(row: Element, text: (budget: number) => string) => void} */
    const fill = (row, text) =>
      row.replaceChildren(
        row.children[0],
        ...budgets.map((budget) => element("td", budget === moves ? "own" : "", text(budget))),
      );
    fill(parts.budgetRow, thousands);
    fill(parts.rateRow, (budget) => percent(rates[budget]));
    parts.nearMisses.textContent =
      winRate < 1
        ? t("Near misses: five more moves would win {rate, number, percent} of the lost games.", {
            rate: nearMissRate,
          })
        : t("No game was lost.");
  }

  /** @param {Details} details */
  #showMovesLeft({ movesLeft, movesLeftPercentiles: { 10: low, 50: middle, 90: high } }) {
    const parts = this.#parts;
    const count = Math.max(MIN_COLUMNS, ...Object.keys(movesLeft).map((moves) => +moves + 1));
    const [width, tallest] = [100 / count, Math.max(...Object.values(movesLeft))];
    const columns = Object.entries(movesLeft).map(
      ([moves, share]) => `M${(+moves + 0.08) * width} 100v${(-100 * share) / tallest}h${0.84 * width}V100Z`,
    );
    parts.columns.setAttribute("d", columns.join(""));
    parts.most.textContent = thousands(count - 1);
    parts.spread.textContent =
      low === high
        ? t("Most wins leave {middle, number}.", { middle })
        : t(
            "Eight wins in ten leave {low, number} to {high, number}, and the middle one leaves {middle, number}.",
            { low, high, middle },
          );
  }
}

/**
 * @param {string} name
 * @param {number} share The bar's length, from 0 to 1.
 * @param {string} value
 */
function bar(name, share, value) {
  const item = element("li");
  item.append(element("span", "", name), " ", element("b", "", value));
  item.style.setProperty("--share", `${100 * share}%`);
  return item;
}
