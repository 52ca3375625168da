/** The board editor: which draft is open, and what its buttons and keys do. */

/** @import { StoredDraft } from "../editor/stored-draft.js" */

import { forget, parameter } from "../address.js";
import { setMusic } from "../audio/sound.js";
import { loadCatalogue } from "../catalogue.js";
import { onReturn } from "../catch-up.js";
import { loadChoices } from "../editor/choices.js";
import { blankDraft, findDraft, resumeDraft, setOpenDraft } from "../editor/drafts.js";
import { draftOfFile, EditedFile } from "../editor/edited-file.js";
import { downloadLevel, openFile, openLink, share } from "../editor/exchange.js";
import { testPlay } from "../editor/handover.js";
import { openMyLevels } from "../editor/my-levels.js";
import { FOLDER, MY_LEVELS } from "../editor/pack-sources.js";
import { paste } from "../editor/paste.js";
import { Workspace } from "../editor/workspace.js";
import { signIn } from "../player.js";
import { ask } from "../transport.js";
import { build, html, setTitle, useStyles } from "../ui/dom.js";
import { chooseFile } from "../ui/files.js";
import { recall, remember } from "../ui/memory.js";
import { Toast } from "../ui/toast.js";
import { t } from "../words/words.js";

const PROBLEM_MS = 6000;
const FORKED = t(
  "Another tab had changed this level. Both versions are in My levels, and this one is yours.",
);

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function mount(root, signal) {
  setTitle(t("Editor"));
  setMusic(null);
  // This loads the settings. A failure is ignored, because the editor must work without the saves.
  signIn().catch(() => {});
  let file = new EditedFile();
  const [saves] = await Promise.all([
    ask("drafts.status"),
    file.read(),
    loadCatalogue(),
    loadChoices(),
    useStyles(
      "editor",
      "panes",
      "palette",
      "form",
      "editor-narrow",
      "dialogs",
      "menu-dialogs",
      "my-levels",
      "strip",
    ),
  ]);
  if (signal.aborted) return;
  const toast = new Toast(root.appendChild(build(html`<div class="toast" role="status"></div>`).root));
  /** @type {Workspace} */
  let workspace;
  let visit = new AbortController();
  signal.addEventListener("abort", () => visit.abort());

  // Of what Gemline was started with. In a folder, `file` goes on to be that of each draft that is opened.
  const { key, folder } = file;
  // A file's draft is not in the saves before its first change, so the tab notes the file as well.
  const openFileNote = `open-file${key}`;
  const notedFile = recall(openFileNote, "sessionStorage");

  async function usualDraft() {
    const resumed = await resumeDraft(key);
    if (folder) return resumed ?? (await draftInFolder(notedFile).catch(() => null)) ?? blankDraft();
    return resumed ?? (file.name ? file.newDraft(false) : blankDraft());
  }

  /** @param {StoredDraft | null | undefined} draft */
  async function open(draft) {
    if (!draft) return;
    if (!draft.revision) draft.problem ||= saves.problem;
    await draft.catchUp();
    await draft.read();
    const own = folder ? new EditedFile(draft.file?.key ?? "") : file;
    if (folder) await own.read();
    const news = await own.check(draft);
    if (signal.aborted) return;
    file = own;
    if (folder) remember(openFileNote, file.key, "sessionStorage");
    const switching = Boolean(workspace);
    visit.abort();
    visit = new AbortController();
    /** @type {(type: string, listener: (event: any) => void) => void} */
    const on = (type, listener) => draft.addEventListener(type, listener, { signal: visit.signal });
    on("refuse", ({ detail }) => toast.show(detail, PROBLEM_MS));
    on("fork", () => {
      setOpenDraft(draft, key);
      toast.show(FORKED, PROBLEM_MS);
    });
    setOpenDraft(draft, key);
    workspace = new Workspace(root, draft, file, visit.signal);
    for (const name of ["undo", "redo", ...Object.keys(commands)])
      workspace.parts[name].addEventListener("click", () => obey(name));
    // The button that had the focus went with the other draft's page.
    if (switching) workspace.parts.levels.focus();
    if (news) toast.show(news, PROBLEM_MS);
  }

  /** @param {() => unknown} act Runs once the draft is up to date. A sentence that it returns or throws is shown. */
  async function run(act) {
    try {
      workspace.form.commit();
      await workspace.draft.settled();
      const news = await act();
      if (typeof news === "string") toast.show(news);
    } catch (error) {
      toast.show(/** @type {Error} */ (error).message, PROBLEM_MS);
    }
    workspace.showStatus();
  }

  /** @type {Record<string, (draft: StoredDraft) => unknown>} */
  const commands = {
    levels: () =>
      openMyLevels({
        folder,
        catchUp,
        current: () => workspace.draft,
        currentFile: () => file.name,
        open: async (draft) => open(draft ?? (await usualDraft())),
      }),
    blank: () => (folder ? FOLDER : MY_LEVELS).add().then(open),
    open: () => chooseFile().then(openFile).then(open),
    download: downloadLevel,
    rescue: downloadLevel,
    share,
    save: (draft) => file.save(draft),
    theirs: () => file.newDraft(true).then(open),
    play: (draft) => draft.errors[0]?.message ?? draft.idle().then(() => testPlay(draft)),
    moves: () => workspace.showMoves(),
    deal: (draft) => void draft.rewrite("editor.deal"),
  };

  /** @param {string} name */
  function obey(name) {
    // Undo and redo join the draft's queue at once, so that a Save pressed just after them comes after them.
    if (name === "undo" || name === "redo") workspace.draft[name]();
    else run(() => commands[name](workspace.draft));
  }

  async function catchUp() {
    const { draft } = workspace;
    await draft.catchUp();
    const news = await file.check(draft).catch((error) => error.message);
    if (news) toast.show(news, PROBLEM_MS);
    workspace.showStatus();
  }

  const usual = await usualDraft();
  if (signal.aborted) return;
  const linked = await linkedDraft().catch((error) => void toast.show(error.message, PROBLEM_MS));
  if (signal.aborted) return;
  for (const name of ["draft", "level"]) forget(name);
  await open(linked ?? usual);

  const inField = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.matches("textarea, input:not([type])");
  const inDialog = () => Boolean(document.querySelector("dialog[open]"));
  /** @type {(type: string, listener: (event: any) => void) => void} */
  const on = (type, listener) => addEventListener(type, listener, { signal });
  on("keydown", (event) => {
    /** @type {Record<string, string>} */
    const own = inField(event) ? {} : { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const name = { enter: "play", s: file.savable ? "save" : "download", ...own }[
      String(event.key).toLowerCase()
    ];
    if (!name || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!inDialog()) obey(name);
  });
  on("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    const { cell } = /** @type {HTMLElement} */ (document.activeElement).dataset;
    if (text && !inField(event) && !inDialog())
      run(() => paste(workspace.draft, workspace.editorBoard, text, cell));
  });
  on("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  on("drop", (event) => {
    const [dropped] = event.dataTransfer.files;
    if (!dropped) return;
    event.preventDefault();
    if (!inDialog()) run(() => openFile(dropped).then(open));
  });
  onReturn(catchUp, signal);
  // A folder is first shown whole.
  if (folder && !notedFile && !linked && !signal.aborted) obey("levels");
}

/** @param {unknown} key Of the folder's file that this tab had open. Without one, its first level is taken. */
async function draftInFolder(key) {
  const noted = typeof key === "string" ? await draftOfFile(key) : null;
  if (noted) return noted;
  const { chapters } = await ask("draft_pack.show", { folder: true });
  const [first] = await FOLDER.cards(chapters[0]?.levels.slice(0, 1) ?? []);
  return first ? FOLDER.open(first) : null;
}

/** The draft that the address names, if the saves have it; failing that, one for the address's level. */
async function linkedDraft() {
  const [id, text] = [parameter("draft"), parameter("level")];
  const named = id ? await findDraft(id).catch(() => null) : null;
  return named ?? (text === undefined ? null : openLink(text));
}
