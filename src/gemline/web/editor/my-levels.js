/** The designer's view of a pack: My levels, or the folder of `gemline edit`. */

/** @import { Request } from "../types.js" */
/** @import { Card, Source } from "./pack-sources.js" */
/** @import { StoredDraft } from "./stored-draft.js" */

import { onReturn } from "../catch-up.js";
import { confirm, dialog } from "../dialogs/dialog.js";
import { ask } from "../transport.js";
import { html, icon } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { ignoreRepeats } from "../ui/stray-input.js";
import { say } from "../ui/toast.js";
import { BOT_NAMES } from "../words/bot-names.js";
import { listed, t } from "../words/words.js";
import { addChapters, addCurve, addOverview } from "./curve.js";
import { levelTools, whereIsChosen } from "./level-tools.js";
import { editChapter, editDetails, editName } from "./pack-forms.js";
import { FOLDER, MY_LEVELS } from "./pack-sources.js";
import { ShownPack } from "./shown-pack.js";
import { chooseStartingPoint } from "./starting-points.js";
import { Strip, titleOf } from "./strip.js";
import { wireDragging } from "./strip-drag.js";

const MAX_LEVELS_NAMED = 4;

/**
 * @typedef {object} Editor
 * @property {string} folder The name of the folder that `gemline edit` was given, or "".
 * @property {() => StoredDraft} current
 * @property {() => string} currentFile The name of its file in that folder, or "".
 * @property {(draft: StoredDraft | null) => Promise<void>} open Given null, it opens whichever is left.
 * @property {() => Promise<void>} catchUp Makes the open draft take up what was changed here.
 */

// A shorter pack is quicker to scroll through.
const FEWEST_TO_SEARCH = 13;
// The one that plays the curve's games.
const BOT = BOT_NAMES.casual;

const BODY = html`
<div class="pack-head">
  <button type="button" class="pack-title" title="${t("Pack details")}" data-part="details">
    <span class="unseen">${t("Pack details:")}</span>
    <b translate="no" data-part="name"></b>${icon("edit")}<small class="soft" translate="no" data-part="byline"></small>
  </button>
  <button type="button" class="button" title="${t("Download pack")}" data-part="download">${icon("download")}<span>${t("Download pack")}</span></button>
  <div class="adding">
    <button type="button" class="button" data-part="add">${icon("plus")} ${t("New level")}</button>
    <button type="button" class="button" data-part="copy">${icon("copy")} ${t("Copy a bundled level")}</button>
  </div>
</div>
<section class="pack-part" aria-label="${t("The pack")}" data-part="pack">
  <p class="soft" data-part="caption"></p>
</section>
<section class="pack-part left-out" aria-labelledby="left-out-title" data-part="shelf">
  <h3 id="left-out-title">${t("Left out of the pack")}</h3>
</section>
<div class="pack-foot" data-part="foot">
  <form role="search" data-part="search">
    <input type="search" aria-label="${t("Find a level")}" placeholder="${t("Find a level")}" maxlength="100" data-part="words">
    <button class="button small">${t("search|Next")}</button>
  </form>
  <button type="button" class="button small" data-part="other"></button>
</div>`;

/**
 * @param {Editor} editor
 * @param {Source} [source]
 */
export async function openMyLevels(editor, source = editor.folder ? FOLDER : MY_LEVELS) {
  await editor.current().idle();
  const title = source.folder ? t("Folder: {folder}", { folder: editor.folder }) : t("My levels");
  const parts = dialog(title, BODY, { kind: "my-levels" });
  const pack = new ShownPack(source, parts.signal);
  const isOpen = (/** @type {Card} */ card) => source.isOf(card, editor.current());
  const strip = new Strip(pack, "levels", t("Levels in the pack"), isOpen);
  const shelf = new Strip(pack, "leftOut", t("Levels left out"), isOpen);
  let [refusal, busy] = ["", false];

  function show() {
    const { plan, levels, leftOut, games } = pack;
    const count = t("{count, plural, one {# level} other {# levels}}", { count: levels.length });
    parts.name.textContent = plan.name || t("Name your pack");
    parts.byline.textContent = plan.author ? `${plan.author} · ${count}` : count;
    const waiting = levels.filter((id) => !pack.measurements.has(id)).length;
    parts.caption.textContent = caption(levels.length, waiting, games);
    parts.pack.dataset.waiting = waiting;
    strip.parts.root.classList.toggle("bare", !levels.length);
    shelf.parts.root.classList.toggle("bare", !leftOut.length);
    parts.shelf.hidden = !levels.length && !leftOut.length;
    parts.search.hidden = levels.length + leftOut.length < FEWEST_TO_SEARCH;
    parts.foot.hidden = parts.search.hidden && !editor.folder;
    const problem = refusal || pack.problem;
    if (parts.problem.textContent !== problem) parts.problem.textContent = problem;
  }

  /** @param {() => Promise<unknown>} act A refusal stays on show until the next. */
  async function run(act) {
    refusal = "";
    try {
      await act();
    } catch (error) {
      refusal = /** @type {Error} */ (error).message;
    }
    show();
  }

  /** @param {() => Promise<unknown>} act It makes something, so a double tap must not do it twice. */
  async function runOnce(act) {
    if (busy) return;
    busy = true;
    ignoreRepeats();
    await run(act);
    busy = false;
  }

  /** @param {(card: Card) => Promise<unknown>} act */
  function withChosen(act) {
    return run(async () => {
      const card = await pack.chosenCard();
      if (card) await act(card);
    });
  }

  /** @param {Promise<void>} change */
  async function tellPlace(change) {
    await change;
    say(whereIsChosen(pack));
  }

  /** @param {Request<"draft_pack.arrange">["action"]} action */
  function arrange(action) {
    return run(() => tellPlace(pack.change("draft_pack.arrange", { level: pack.chosen, action })));
  }

  /**
   * The pack is read again even after a refusal, which may be for a change made in another tab.
   * @param {() => Promise<string | void>} act It may name the level to choose.
   */
  async function changeLevels(act) {
    let chosen;
    try {
      chosen = (await act()) ?? undefined;
    } finally {
      await editor.catchUp();
      await pack.refresh(chosen);
    }
  }

  /** @param {StoredDraft | null} draft */
  async function edit(draft) {
    if (!draft) {
      const { problem } = (await pack.chosenCard()) ?? {};
      await pack.refresh();
      throw new Error(
        (source.folder && problem) || t("That level has been deleted in another tab or program."),
      );
    }
    parts.root.close();
    await editor.open(draft);
  }

  /** @param {Card} card */
  async function remove(card) {
    const warning = source.folder
      ? t("The file {file} will be gone for good.", { file: card.id })
      : t("“{name}” will be gone for good.", { name: titleOf(card) });
    if (!(await confirm(t("Delete this level?"), warning, t("Delete")))) return;
    await changeLevels(async () => {
      await source.remove(card);
      if (!source.folder && isOpen(card)) await editor.open(null);
    });
    if (!pack.chosen) parts.add.focus();
  }

  async function downloadPack() {
    const unsaved = pack.levels.filter((id) => pack.unsaved.has(id));
    if (unsaved.length) {
      pack.choose(unsaved[0]);
      const cards = await source.cards(unsaved.slice(0, MAX_LEVELS_NAMED));
      const more = unsaved.length - cards.length;
      const names = [...cards.map(titleOf), ...(more ? [t("{count, number} more", { count: more })] : [])];
      const warning = t("The pack would be without the unsaved changes to: {levels}.", {
        levels: listed(names, "and"),
      });
      if (!(await confirm(t("Download it as it is saved?"), warning, t("Download")))) return;
    }
    const reply = await ask("draft_pack.download", pack.where);
    // The first download gives the pack its id.
    await pack.refresh("level" in reply ? reply.level : undefined);
    if ("problem" in reply) throw new Error(reply.problem);
    download(reply);
    say(t("The pack has been downloaded."));
  }

  async function find() {
    const { level } = await ask("draft_pack.find", {
      ...pack.where,
      words: parts.words.value,
      after: pack.chosen,
    });
    if (!level) throw new Error(t("No level has those words in it."));
    await pack.refresh(level);
    strip.parts.root.scrollIntoView({ block: "nearest" });
    say(whereIsChosen(pack));
  }

  const open = () => withChosen(async (card) => edit(await source.open(card)));
  /** @type {(text?: string) => Promise<void>} */
  const add = (text) => runOnce(async () => edit(await source.add(text)));
  const tools = levelTools(
    pack,
    {
      open,
      earlier: () => arrange("earlier"),
      later: () => arrange("later"),
      split: () => arrange("split"),
      include: () => {
        ignoreRepeats();
        arrange(pack.levels.includes(pack.chosen) ? "exclude" : "include");
      },
      rename: () =>
        withChosen(async ({ id, name }) =>
          editName(name, (typed) =>
            changeLevels(async () => {
              const card = pack.cards.get(id);
              if (card) await source.rename(card, typed);
            }),
          ),
        ),
      duplicate: () =>
        runOnce(async () => {
          const card = await pack.chosenCard();
          if (card) await changeLevels(async () => (await source.duplicate(card)).id);
        }),
      remove: () => withChosen(remove),
    },
    (number) => run(() => tellPlace(pack.change("draft_pack.put_at", { level: pack.chosen, number }))),
  );

  pack.addEventListener("change", show);
  addChapters(strip, (level) => editChapter(pack, level));
  addCurve(strip);
  addOverview(strip);
  strip.parts.root.dataset.hint = t("What you paint or open becomes a level of this pack.");
  if (source.folder) strip.parts.root.dataset.hint = t("Add a level, and it becomes a file in this folder.");
  shelf.parts.root.dataset.hint = t("Drag a level here to keep it out of the download.");
  parts.pack.append(strip.parts.root);
  parts.pack.after(tools);
  parts.shelf.append(shelf.parts.root);
  for (const each of [strip, shelf]) each.addEventListener("open", open);
  strip.addEventListener("step", (event) => arrange(/** @type {CustomEvent} */ (event).detail));
  wireDragging([strip, shelf], parts.root, (level, { strip: target, other, after }) => {
    if (target === shelf) arrange("exclude");
    else if (!other) arrange("include");
    else run(() => tellPlace(pack.change("draft_pack.put_beside", { level, other, after })));
  });
  parts.details.addEventListener("click", () => editDetails(pack));
  parts.download.addEventListener("click", () => runOnce(downloadPack));
  parts.add.addEventListener("click", () => add());
  parts.copy.addEventListener("click", () => runOnce(() => chooseStartingPoint(add)));
  parts.search.addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    run(find);
  });
  parts.other.hidden = !editor.folder;
  parts.other.textContent = source.folder ? t("Go to My levels") : t("Go to the folder");
  parts.other.addEventListener("click", () => {
    parts.root.close();
    openMyLevels(editor, source.folder ? MY_LEVELS : FOLDER);
  });
  onReturn(() => pack.refresh(), parts.signal);

  await pack.refresh(source.folder ? editor.currentFile() : editor.current().id);
  if (!parts.root.isConnected) return;
  parts.root.showModal();
  pack.choose(pack.chosen);
  if (pack.levels.includes(pack.chosen)) strip.focus();
}

/**
 * @param {number} levels
 * @param {number} waiting How many are still to be measured.
 * @param {number} games
 */
function caption(levels, waiting, games) {
  if (!levels) return "";
  if (waiting)
    return t("The {bot} bot has played {played, number} of {levels, number}…", {
      bot: BOT,
      played: levels - waiting,
      levels,
    });
  return t("The {bot} bot’s win rate in {games, plural, one {# game} other {# games}}", { bot: BOT, games });
}
