/** The editor's page for one draft. Opening another draft builds it anew. */

/** @import { Markup } from "../ui/dom.js" */
/** @import { EditedFile } from "./edited-file.js" */
/** @import { StoredDraft } from "./stored-draft.js" */

import { ask } from "../transport.js";
import { build, html, icon, iconButton } from "../ui/dom.js";
import { t } from "../words/words.js";
import { EditorBoard } from "./editor-board.js";
import { Form } from "./form.js";
import { Lab } from "./lab.js";
import { Palette } from "./palette.js";
import { wireTabs } from "./tabs.js";
import { TextPane } from "./text-pane.js";

/** @type {(part: string, symbol: string, label: string) => Markup} */
const fileTool = (part, symbol, label) =>
  html`<button type="button" class="round" data-part="${part}" title="${label}">${icon(symbol)}<span>${label}</span></button>`;

const MARKUP = html`
<div class="screen editor">
  <header>
    <a class="round" href="#/" data-exit aria-label="${t("Home")}" title="${t("Home")}">${icon("home")}</a>
    <button type="button" class="button" data-part="levels" title="${t("My levels")}">${icon("levels")}<span data-part="levelsLabel">${t("My levels")}</span></button>
    <h1 translate="no"><span data-part="name"></span> <small data-part="fileName"></small></h1>
    <div class="row" data-part="history">
      ${iconButton("undo", "undo", t("Undo"))}${iconButton("redo", "redo", t("Redo"))}
      <div class="row file-tools" data-part="fileTools">
        ${fileTool("blank", "plus", t("New level"))}${fileTool("open", "folder", t("Open a level or a replay"))}
        ${fileTool("download", "download", t("Download"))}${fileTool("share", "link", t("Copy a share link"))}
        ${fileTool("save", "save", t("Save"))}
      </div>
    </div>
    <button type="button" class="button primary" data-part="play" title="${t("Test play")}">${icon("play")}<span>${t("Test play")}</span></button>
  </header>
  <div class="notices" role="alert">
    <p data-part="unkept" hidden>
      ${icon("warning")}<span><b>${t("Drafts are not being kept.")}</b> <span data-part="problem"></span></span>
      <button type="button" class="button small" data-part="rescue">${t("Download it")}</button>
    </p>
    <p data-part="changed" hidden>
      ${icon("warning")}<span data-part="change"></span>
      <button type="button" class="button small" data-part="theirs">${t("Open that version")}</button>
    </p>
  </div>
  <div class="panes" data-part="panes">
    <section class="editor-board" aria-label="${t("Board")}">
      <div class="frame">
        <canvas class="sky" data-part="canvas" aria-hidden="true"></canvas><div class="board-box" data-part="boardBox"></div>
        <p class="soft" data-part="noBoard">${t("The board appears once the text is mended.")}</p>
      </div>
      <div class="checks" data-part="checksBox">
        <ul aria-live="polite" aria-label="${t("Checks")}" tabindex="0" data-part="checks"></ul>
        <div class="row board-tools" data-part="boardTools">
          <button type="button" class="button small" data-part="moves">${icon("hint")} ${t("Legal moves")}</button>
          <button type="button" class="button small" data-part="deal">${icon("dice")} ${t("Draw the ? gems")}</button>
        </div>
      </div>
    </section>
    <div class="tabs" role="tablist" aria-label="${t("Panes")}" data-part="tabs"></div>
    <div class="sides" data-part="sides">
      <div class="side left" data-part="left"><div class="paint" data-part="paintPane"></div></div>
      <div class="side right" data-part="right"><div class="pane file" data-part="filePane"></div></div>
    </div>
  </div>
</div>`;

/** It outlives the screen, so that the brush and the mirrors are still set after a test play. @type {Palette | undefined} */
let palette;

export class Workspace {
  parts = build(MARKUP);

  /**
   * @param {HTMLElement} root
   * @param {StoredDraft} draft
   * @param {EditedFile} file
   * @param {AbortSignal} signal
   */
  constructor(root, draft, file, signal) {
    const { parts } = this;
    this.draft = draft;
    this.file = file;
    root.prepend(parts.root);
    signal.addEventListener("abort", () => parts.root.remove());
    palette ??= new Palette();
    this.editorBoard = new EditorBoard(
      { canvas: parts.canvas, boardBox: parts.boardBox },
      draft,
      palette,
      signal,
    );
    this.form = new Form(draft, this.editorBoard, () => draft.busy || this.refresh());
    this.text = new TextPane(draft, signal);
    this.lab = new Lab(draft, this.editorBoard, signal);
    parts.paintPane.append(palette.parts.root);
    parts.left.append(this.form.parts.root);
    parts.right.prepend(this.text.parts.root, this.lab.parts.root);
    const showPane = wireTabs(parts, signal);
    if (!draft.level) showPane("text");
    parts.save.hidden = !file.savable;
    if (file.folder) parts.levels.title = parts.levelsLabel.textContent = t("The pack");
    // Inside a native shell, the page's address means nothing to anyone else.
    parts.share.hidden = "Capacitor" in window;
    draft.addEventListener("settle", () => this.refresh(), { signal });
    draft.addEventListener("keep", () => this.showStatus(), { signal });
    this.refresh();
    this.form.commit();
  }

  refresh() {
    const { parts, draft, editorBoard, form } = this;
    editorBoard.swaps = [];
    for (const pane of [this.text, this.lab, form, editorBoard]) pane.refresh();
    parts.undo.ariaDisabled = String(!draft.past.length);
    parts.redo.ariaDisabled = String(!draft.future.length);
    const remarks = [
      ...draft.errors.map(({ message }) => remark("error", "close", message)),
      ...form.problems.map((message) => remark("error", "close", message)),
      ...draft.warnings.map(({ message }) => remark("warning", "warning", message)),
    ];
    parts.checks.replaceChildren(
      ...(remarks.length ? remarks : [remark("fine", "check", t("Ready to play."))]),
    );
    parts.panes.classList.toggle("unreadable", draft.unreadable);
    parts.noBoard.hidden = Boolean(draft.level);
    parts.boardBox.hidden = !draft.level;
    this.showStatus();
  }

  /** The draft's name, and how it stands with the saves and with the file. */
  showStatus() {
    const { parts, draft, file } = this;
    const fileName = draft.text === file.text ? file.name : t("{file} (not saved)", { file: file.name });
    parts.name.textContent = draft.level?.name || t("Untitled");
    const fileless = file.folder ? t("(not in the folder)") : "";
    parts.fileName.textContent = file.owns(draft) ? fileName : fileless;
    parts.unkept.hidden = !draft.problem;
    if (parts.problem.textContent !== draft.problem) parts.problem.textContent = draft.problem;
    const change =
      file.problem || t("{file} has changed on disk. Your version is shown.", { file: file.name });
    parts.changed.hidden = !file.problem && !file.differsFrom(draft);
    if (parts.change.textContent !== change) parts.change.textContent = change;
    parts.theirs.hidden = file.text === null;
  }

  async showMoves() {
    const { swaps, message } = await ask("editor.moves", { text: this.draft.readable || this.draft.text });
    this.refresh();
    this.editorBoard.swaps = swaps;
    this.parts.checks.prepend(remark("fine", "hint", message));
  }
}

/**
 * @param {string} kind
 * @param {string} symbol
 * @param {string} message
 */
function remark(kind, symbol, message) {
  return build(html`<li class="${kind}">${icon(symbol)}<span data-part="message"></span></li>`, { message })
    .root;
}
