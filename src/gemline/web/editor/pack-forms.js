/** The small forms of a pack: its details, a chapter's, and a level's name. */

/** @import { Markup, Parts } from "../ui/dom.js" */
/** @import { ShownPack } from "./shown-pack.js" */

import { catalogue } from "../catalogue.js";
import { attempt, dialog } from "../dialogs/dialog.js";
import { Refusal } from "../transport.js";
import { element, html } from "../ui/dom.js";
import { backdrop } from "../ui/pictures.js";
import { t } from "../words/words.js";
import { term } from "./choices.js";
import { chapterTitle } from "./curve.js";

/** @typedef {Record<string, string>} Values */

/** @type {(name: string, label: string, placeholder?: string) => Markup} */
const field = (name, label, placeholder = "") =>
  html`<label>${label}<input name="${name}" maxlength="100" autocomplete="off" placeholder="${placeholder}"></label>`;

/** @param {ShownPack} pack */
export function editDetails(pack) {
  const { name, author, id } = pack.plan;
  const fields = html`${field("name", t("Name"), t("My levels"))}${field("author", t("Author"))}
    ${field("id", t("Id"), t("Automatic"))}
    <p class="soft">${t("Players keep their progress for as long as the id stays. Empty it to begin another pack.")}</p>`;
  const parts = form(t("Pack details"), fields);
  parts.form.elements.namedItem("id").autocapitalize = "none";
  show(parts, { name, author, id }, (changes, was) =>
    pack.change("draft_pack.describe", { ...changes, was }),
  );
}

/**
 * @param {ShownPack} pack
 * @param {string} level The first of the chapter.
 */
export function editChapter(pack, level) {
  const chapter = pack.chapterOf(level);
  if (!chapter) return;
  const number = pack.plan.chapters.indexOf(chapter) + 1;
  const title = chapterTitle(number, "");
  const fields = html`${field("name", t("Name"), title)}
    <fieldset class="theme-choices" data-part="themes"><legend>${t("Theme")}</legend></fieldset>
    <button type="button" class="button" data-part="join">${t("Join it to the chapter before")}</button>`;
  const parts = form(title, fields);
  for (const [index, value] of catalogue().themes.entries()) {
    const label = parts.themes.appendChild(element("label", "", term(value)));
    label.prepend(backdrop(index + 1));
    label.prepend(Object.assign(element("input"), { type: "radio", name: "theme", value }));
  }
  parts.join.hidden = number === 1;
  parts.join.addEventListener("click", () =>
    closeAfter(parts, () => pack.change("draft_pack.arrange", { level, action: "join" })),
  );
  show(parts, { name: chapter.name, theme: chapter.theme }, (changes, was) =>
    pack.change("draft_pack.describe_chapter", { ...changes, level, was }),
  );
}

/**
 * @param {string} name
 * @param {(name: string) => Promise<unknown>} rename
 */
export function editName(name, rename) {
  show(form(t("Rename the level"), field("name", t("New name"), t("Untitled"))), { name }, (changes) =>
    rename(changes.name),
  );
}

/**
 * @param {string} title
 * @param {Markup} fields
 */
function form(title, fields) {
  const body = html`<form data-part="form">${fields}<button class="button primary">${t("Save")}</button></form>`;
  return dialog(title, body, { kind: "pack-form" });
}

/**
 * Only the fields that were changed are sent, so that another tab's changes to the others stay.
 * @param {Parts} parts
 * @param {Values} values
 * @param {(changes: Values, was: Values) => Promise<unknown>} save
 */
function show(parts, values, save) {
  const input = (/** @type {string} */ name) => parts.form.elements.namedItem(name);
  for (const [name, value] of Object.entries(values)) input(name).value = value;
  let was = values;
  parts.form.addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    const changed = Object.keys(values).filter((name) => input(name).value !== values[name]);
    closeAfter(parts, async () => {
      try {
        if (changed.length)
          await save(Object.fromEntries(changed.map((name) => [name, input(name).value])), was);
      } catch (error) {
        // The designer has now been told of the other value, and may replace it.
        if (error instanceof Refusal && error.code === "draft_pack.stale") was = {};
        throw error;
      }
    });
  });
  input("name").autofocus = true;
  parts.root.showModal();
  input("name").select();
}

/**
 * @param {Parts} parts
 * @param {() => Promise<unknown>} act If it is refused, the dialog stays and says why.
 */
function closeAfter(parts, act) {
  return attempt(parts, async () => {
    await act();
    parts.root.close();
  });
}
