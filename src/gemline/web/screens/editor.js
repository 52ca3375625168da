/** The board editor. */

import { forget, parameter } from "../address.js";
import { setMusic } from "../audio/sound.js";
import { Draft } from "../editor/draft.js";
import { Easel } from "../editor/easel.js";
import { browse, downloadLevel, openFile, paste, save, share } from "../editor/exchange.js";
import { Form } from "../editor/form.js";
import { testPlay } from "../editor/handover.js";
import { Lab } from "../editor/lab.js";
import { Palette } from "../editor/palette.js";
import { signIn } from "../player.js";
import { ask } from "../transport.js";
import { build, icon, iconButton, setTitle, useStyles } from "../ui/dom.js";
import { Toast } from "../ui/toast.js";

const MARKUP = `
<div class="screen editor">
  <header>
    <a class="round" href="#/" aria-label="Home" title="Home">${icon("home")}</a>
    <h1>Editor <small data-part="fileName"></small></h1>
    <div class="row">
      ${iconButton("undo", "undo", "Undo")}${iconButton("redo", "redo", "Redo")}
      ${iconButton("blank", "plus", "New level")}${iconButton("open", "folder", "Open a level or a replay")}
      ${iconButton("download", "download", "Download")}${iconButton("share", "link", "Copy a share link")}
      ${iconButton("save", "save", "Save")}
    </div>
    <button type="button" class="button primary" data-part="play">${icon("play")} Test play</button>
  </header>
  <div class="panes" data-part="panes">
    <section class="easel" aria-label="Board">
      <div class="frame"><canvas class="sky" data-part="canvas" aria-hidden="true"></canvas><div class="slot" data-part="slot"></div></div>
      <div class="checks">
        <ul aria-live="polite" aria-label="Checks" tabindex="0" data-part="checks"></ul>
        <div class="row">
          <button type="button" class="button small" data-part="moves">${icon("hint")} Legal moves</button>
          <button type="button" class="button small" data-part="deal">${icon("dice")} Draw the ? gems</button>
        </div>
      </div>
    </section>
    <div class="side left" data-part="left"></div>
    <div class="side right" data-part="right">
      <label class="pane source">Level text
        <textarea data-part="text" spellcheck="false" autocapitalize="off" autocomplete="off" wrap="off"></textarea>
      </label>
    </div>
  </div>
  <div class="toast" role="status" data-part="toast"></div>
</div>`;

/** It outlives the screen, so that the brush and the mirrors are still set after a test play. */
const palette = new Palette();

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function mount(root, signal) {
  setTitle("Editor");
  setMusic(null);
  const draft = new Draft(refresh);
  // Settings are welcome, but the editor must work even when the saves do not.
  signIn().catch(() => {});
  const [file] = await Promise.all([ask("editor.file"), useStyles("editor", "panes", "dialogs")]);
  await draft.restore(file.key ?? "");
  if (signal.aborted) return;
  const parts = build(MARKUP);
  root.append(parts.root);
  const toast = new Toast(parts.toast);
  const easel = new Easel({ canvas: parts.canvas, slot: parts.slot }, draft, palette, signal);
  const [form, lab] = [new Form(draft, easel), new Lab(draft, easel, signal)];
  parts.left.append(palette.parts.root, form.parts.root);
  parts.right.append(lab.parts.root);
  parts.save.hidden = !file.name;
  // Inside a native shell, the page's address means nothing to anyone else.
  parts.share.hidden = "Capacitor" in window;

  /** @param {string} [problem] */
  function refresh(problem) {
    if (problem) toast.show(problem, 6000);
    if (parts.text.value !== draft.text) parts.text.value = draft.text;
    parts.undo.ariaDisabled = String(!draft.past.length);
    parts.redo.ariaDisabled = String(!draft.future.length);
    const remarks = [
      ...draft.errors.map(({ message }) => remark("error", "close", message)),
      ...draft.warnings.map(({ message }) => remark("warning", "warning", message)),
    ];
    parts.checks.replaceChildren(...(remarks.length ? remarks : [remark("fine", "check", "Ready to play.")]));
    const unsaved = Boolean(file.name) && draft.text !== file.text;
    parts.fileName.textContent = `${file.name ?? ""}${unsaved ? " (not saved)" : ""}`;
    parts.panes.classList.toggle("unreadable", draft.text !== draft.sound);
    easel.swaps = [];
    for (const pane of [lab, form, easel]) pane.refresh();
  }

  /** @param {() => unknown} act Runs once the draft is up to date. A sentence that it returns or throws is shown. */
  async function run(act) {
    try {
      form.commit();
      await draft.settled();
      const news = await act();
      if (typeof news === "string") toast.show(news);
    } catch (error) {
      toast.show(/** @type {Error} */ (error).message, 6000);
    }
  }

  async function showMoves() {
    const { swaps, message } = await ask("editor.moves", { text: draft.sound });
    refresh();
    easel.swaps = swaps;
    parts.checks.prepend(remark("fine", "hint", message));
  }

  /** @type {Record<string, () => unknown>} */
  const commands = {
    blank: () => draft.replace(() => ask("editor.new")),
    open: () => browse(draft),
    download: () => downloadLevel(draft),
    share: () => share(draft),
    async save() {
      const { text } = draft;
      if (!(await save(draft))) return;
      file.text = text;
      refresh();
      return `Saved ${file.name}`;
    },
    play: () => draft.errors[0]?.message ?? testPlay(draft.text),
    moves: showMoves,
    deal: () => draft.replace(() => ask("editor.deal", { text: draft.text })),
  };
  // Undo and redo join the draft's queue at once, so that a Save pressed just after them comes after them.
  const obey = (/** @type {string} */ name) =>
    name === "undo" || name === "redo" ? draft[name]() : run(commands[name]);
  for (const name of ["undo", "redo", ...Object.keys(commands)])
    parts[name].addEventListener("click", () => obey(name));
  parts.text.addEventListener("input", () => draft.type(parts.text.value));

  const inField = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.matches('textarea, input:not([type="radio"], [type="checkbox"])');
  /** @type {(type: string, listener: (event: any) => void) => void} */
  const on = (type, listener) => document.addEventListener(type, listener, { signal });
  on("keydown", (event) => {
    /** @type {Record<string, string>} */
    const own = inField(event) ? {} : { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const name = { enter: "play", s: file.name ? "save" : "download", ...own }[
      String(event.key).toLowerCase()
    ];
    if (!name || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    obey(name);
  });
  on("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (text && !inField(event))
      run(() => paste(draft, easel, text, /** @type {HTMLElement} */ (document.activeElement).dataset.cell));
  });
  on("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  on("drop", (event) => {
    const [dropped] = event.dataTransfer.files;
    if (!dropped) return;
    event.preventDefault();
    run(() => openFile(draft, dropped));
  });

  refresh();
  // Unsaved work on this very file goes on. Anything else gives way to the file, one Undo away.
  if (file.name && draft.file !== file.stamp) {
    const known = draft.file;
    draft.file = file.stamp;
    await draft.type(file.text);
    if (known) toast.show(`${file.name} has changed on disk. Undo brings back your version.`, 8000);
    else draft.past.length = 0;
    refresh();
  }
  await run(async () => {
    try {
      const text = parameter("level");
      if (text !== undefined) await draft.load(text);
    } finally {
      forget("level");
    }
  });
}

/**
 * @param {string} kind
 * @param {string} symbol
 * @param {string} message
 */
function remark(kind, symbol, message) {
  return build(`<li class="${kind}">${icon(symbol)}<span data-part="message"></span></li>`, { message }).root;
}
