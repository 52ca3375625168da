/** The Playtest panel. A job runs a step at a time, so the page stays free and can stop it between any two. */

/** @import { Job, JobStepReply } from "../types.js" */
/** @import { Markup } from "../ui/dom.js" */
/** @import { EditorBoard } from "./editor-board.js" */
/** @import { StoredDraft } from "./stored-draft.js" */

import { catalogue } from "../catalogue.js";
import { ask } from "../transport.js";
import { build, element, html, icon, useStyles } from "../ui/dom.js";
import { say } from "../ui/toast.js";
import { BOT_NAMES } from "../words/bot-names.js";
import { percent, t, thousands } from "../words/words.js";
import { term } from "./choices.js";
import { playBack } from "./handover.js";
import { LabDetails } from "./lab-details.js";

/** @type {(name: string, label: string, options: Markup[]) => Markup} */
const select = (name, label, options) =>
  html`<label>${label}<select data-part="${name}">${options}</select></label>`;

/** @type {(value: string | number, text: string) => Markup} */
const option = (value, text) => html`<option value="${value}">${text}</option>`;

const BOTS = Object.entries(BOT_NAMES).map(([bot, name]) => option(bot, name));
const GAMES = [100, 200, 500, 2000].map((games) => option(games, thousands(games)));
const WIN_RATES = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3].map((rate) => option(rate, percent(rate)));
const DIFFICULTIES = [option("easy", t("easy")), option("medium", t("medium")), option("hard", t("hard"))];

/** @type {(part: string, symbol: string, label: string, look?: string) => Markup} */
const action = (part, symbol, label, look = "") =>
  html`<button type="button" class="button small ${look}" data-part="${part}">${icon(symbol)} ${label}</button>`;

const MARKUP = html`
<section class="pane lab" aria-labelledby="lab-title">
  <h2 id="lab-title">${t("Playtest")}</h2>
  <div class="row">
    ${select("bot", t("Bot"), BOTS)}
    ${select("games", t("Games"), GAMES)}
    ${action("playtest", "bot", t("verb|Playtest"), "primary")}
  </div>
  <div class="row">
    ${select("winRate", t("Win rate"), WIN_RATES)}
    ${action("tune", "tune", t("Tune"))}${action("watch", "eye", t("Watch the bot"))}
  </div>
  <div class="row" data-part="running" hidden><progress aria-label="${t("job|Progress")}" data-part="progress"></progress>${action("stop", "close", t("Stop"))}</div>
  <p class="problem" role="alert" data-part="problem"></p>
  <div class="verdict" data-part="verdict" hidden>
    <p><b data-part="headline"></b> <span class="soft" data-part="basis"></span></p>
    <p class="warning" data-part="missed"></p>
    <div class="interval" aria-hidden="true" data-part="interval"><i></i></div>
    <ul data-part="details"></ul>
  </div>
  <div class="row">
    ${select("difficulty", t("Difficulty"), DIFFICULTIES)}
    <label>${t("From seed")}<input data-part="seed" inputmode="numeric" placeholder="${t("seed|any")}" size="6"></label>
    ${action("generate", "dice", t("Generate"))}
  </div>
  <fieldset class="mechanics" data-part="mechanics"><legend>${t("Generate with (none ticked: a simple mix)")}</legend></fieldset>
</section>`;

/** What the panel keeps while the designer is away in test play. */
const kept = {
  choices: { bot: "casual", games: "200", winRate: "0.6", difficulty: "medium" },
  text: "",
  result: /** @type {JobStepReply | null} */ (null),
};

export class Lab {
  parts = build(MARKUP);
  #run = new AbortController();
  #details = new LabDetails();

  /**
   * @param {StoredDraft} draft
   * @param {EditorBoard} editorBoard
   * @param {AbortSignal} signal
   */
  constructor(draft, editorBoard, signal) {
    const { parts } = this;
    this.draft = draft;
    this.editorBoard = editorBoard;
    signal.addEventListener("abort", () => this.#run.abort());
    for (const value of catalogue().mechanics) {
      const box = Object.assign(element("input"), { type: "checkbox", value });
      parts.mechanics.appendChild(element("label", "", term(value))).prepend(box);
    }
    for (const [name, value] of Object.entries(kept.choices)) {
      parts[name].value = value;
      parts[name].addEventListener("change", () =>
        Object.assign(kept.choices, { [name]: parts[name].value }),
      );
    }
    parts.verdict.after(this.#details.root);
    if (kept.result && kept.text === draft.text) this.#report(kept.result);
    parts.stop.addEventListener("click", () => this.#stop());
    const trial = () => ({ text: draft.text, bot: parts.bot.value });
    parts.playtest.addEventListener("click", () =>
      this.#work(() => ask("lab.playtest", { ...trial(), games: +parts.games.value, detailed: true })),
    );
    parts.tune.addEventListener("click", () =>
      this.#work(() => ask("lab.tune", { ...trial(), winRate: +parts.winRate.value })),
    );
    parts.watch.addEventListener("click", () => this.#work(() => ask("lab.watch", trial())));
    parts.generate.addEventListener("click", () => {
      const mechanics = [...parts.mechanics.querySelectorAll(":checked")].map((box) => box.value);
      const seed = parts.seed.value.trim() || undefined;
      const [height, width] = [editorBoard.rows, editorBoard.rows[0]].map((side) =>
        Math.max(6, side?.length ?? 0),
      );
      const difficulty = parts.difficulty.value;
      this.#work(() => ask("lab.generate", { mechanics, difficulty, seed, width, height }));
    });
  }

  /** Figures about another level would mislead, so any change to the level hides them. */
  refresh() {
    if (this.draft.text === kept.text) return;
    this.#stop();
    kept.result = null;
    this.#details.hide();
    this.parts.verdict.hidden = true;
    this.parts.problem.textContent = "";
    this.editorBoard.heat = {};
  }

  #stop() {
    this.#run.abort();
    this.parts.running.hidden = true;
  }

  /** @param {() => Promise<Job>} start Called once every change to the draft has been made. */
  async #work(start) {
    const { parts, draft } = this;
    await draft.settled();
    this.#stop();
    this.#run = new AbortController();
    const { signal } = this.#run;
    kept.text = draft.text;
    parts.problem.textContent = "";
    parts.progress.value = 0;
    parts.running.hidden = false;
    parts.running.scrollIntoView({ block: "nearest" });
    try {
      const [{ job }] = await Promise.all([start(), useStyles("lab-details")]);
      while (!signal.aborted) {
        const step = await ask("lab.step", { job });
        if (signal.aborted) break;
        parts.progress.value = step.progress;
        if (step.figures?.games) {
          const first = parts.verdict.hidden;
          kept.result = step;
          this.#report(step);
          if (first || step.done) parts.verdict.scrollIntoView({ block: "nearest" });
        }
        if (step.done) return await this.#finish(step);
      }
      await ask("lab.cancel", { job });
    } catch (error) {
      if (signal.aborted) return;
      this.#stop();
      parts.problem.textContent = /** @type {Error} */ (error).message;
      parts.problem.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {JobStepReply} result */
  async #finish({ text, replay, seed, figures, findings = [] }) {
    this.#stop();
    if (text) {
      kept.text = text;
      await this.draft.load(text);
      const change = seed
        ? t("Generated from seed {seed}", { seed })
        : t("The moves are now {moves, number}, and the stars are set to suit.", { moves: figures?.moves });
      this.parts.details.prepend(element("li", "fine", change));
    } else if (replay)
      return playBack(
        { ...(await ask("editor.replay", { text: replay })), text: this.draft.text },
        this.draft.id,
      );
    const { headline, basis, missed } = this.parts;
    const verdict = t("{result} {basis}.", { result: headline.textContent, basis: basis.textContent });
    say([verdict, missed.textContent, ...findings.map((finding) => finding.text)].join(" "));
  }

  /** @param {JobStepReply} result */
  #report({ figures, details, findings = [], missed = "" }) {
    if (!figures) return;
    if (details) this.#details.show(figures, details, findings);
    else this.#details.hide();
    const { bot, games, moves, hasGoals, winRate, interval, meanScore, scoreMargin } = figures;
    const { spareMoves, shuffles, unmet, lostBy = {}, heat } = figures;
    const { parts } = this;
    const [low, high] = interval;
    const [score, margin] = [Math.round(meanScore), Math.round(scoreMargin)];
    const spread = hasGoals
      ? t("{low, number, percent} to {high, number, percent}", { low, high })
      : `± ${thousands(margin)}`;
    parts.verdict.hidden = false;
    parts.headline.textContent = hasGoals
      ? t("{rate, number, percent} won", { rate: winRate })
      : t("{score, plural, one {# point} other {# points}}", { score });
    parts.basis.textContent = t(
      "{spread}, in {games, plural, one {# game} other {# games}} of {moves, plural, one {# move} other {# moves}} by the {bot} bot",
      { spread, games, moves, bot: BOT_NAMES[bot] },
    );
    parts.missed.textContent = missed;
    parts.missed.hidden = !missed;
    parts.interval.hidden = !hasGoals;
    Object.assign(parts.interval.firstChild.style, { left: `${100 * low}%`, right: `${100 - 100 * high}%` });
    const average = winRate
      ? t(
          "{score, plural, one {# point} other {# points}} on average; a win has {spareMoves, number, ::.0} moves to spare",
          { score, spareMoves },
        )
      : t("{score, plural, one {# point} other {# points}} on average", { score });
    const lines = [
      hasGoals && average,
      shuffles >= 0.05 && t("{shuffles, number, ::.0} shuffles a game", { shuffles }),
      ...unmet.map(
        ({ goal, rate }) =>
          rate && t("Short of {goal} in {rate, number, percent} of games", { goal: term(goal), rate }),
      ),
      ...Object.entries(lostBy).map(
        ([name, rate]) =>
          rate && t("Lost by a {piece} in {rate, number, percent} of games", { piece: term(name), rate }),
      ),
    ];
    parts.details.replaceChildren(...lines.flatMap((text) => (text ? element("li", "", text) : [])));
    parts.details.append(element("li", "soft", t("The board shows how often each cell was left uncleared.")));
    this.editorBoard.heat = heat;
    this.editorBoard.view.redraw();
  }
}
