/** Levels coming into the editor and leaving it: files, drops, pastes and links. */

/** @import { Draft } from "./draft.js" */
/** @import { Easel } from "./easel.js" */

import { levelLink } from "../address.js";
import { pointOf } from "../board/tokens.js";
import { confirm, dialog } from "../dialogs/dialog.js";
import { ask, Refusal } from "../transport.js";
import { chooseFile, download } from "../ui/files.js";
import { pasted } from "./brushes.js";
import { playBack } from "./handover.js";

// Enough for Python to see that a file is too large, and say so, without the page reading all of it.
const MOST_BYTES_SENT = 2 * 1024 * 1024;

/**
 * @param {Draft} draft
 * @param {File} file A level or a replay.
 */
export async function openFile(draft, file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_SENT).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const { text, replay } = await ask("editor.open", { data });
  if (replay) playBack(replay);
  else await draft.load(text);
}

/** @param {Draft} draft */
export async function browse(draft) {
  await openFile(draft, await chooseFile());
}

/** @param {Draft} draft */
export async function downloadLevel(draft) {
  download(await ask("editor.download", { text: draft.text }));
}

/**
 * A block of cells lands at the keyboard's cursor if that is on the board, and else becomes the board.
 * @param {Draft} draft
 * @param {Easel} easel
 * @param {string} text
 * @param {string | undefined} cell
 */
export async function paste(draft, easel, text, cell) {
  const link = /^\S+#\/(?:try|editor)\?(\S+)$/.exec(text.trim());
  if (link) return location.assign(`#/editor?${link[1]}`);
  if (text.includes("=")) return draft.load(text);
  const { rows } = await ask("editor.cells", { text });
  const whole = !cell && rows.length >= 3 && rows[0].length >= 3;
  await draft.change({
    board: whole ? rows : pasted(easel.rows, rows, pointOf(cell ?? easel.view.grid.cursor)),
  });
}

/**
 * @param {Draft} draft
 * @returns {Promise<string | undefined>} What to tell the designer.
 */
export async function share(draft) {
  // A level that cannot be played yet is shared as a draft.
  const link = location.href.split("#")[0] + levelLink(draft.errors.length ? "/editor" : "/try", draft.text);
  try {
    await navigator.clipboard.writeText(link);
    return "Link copied";
  } catch {
    // A page on a LAN has no clipboard to write to.
    const parts = dialog(
      "Share link",
      '<label class="copy">Copy this address<input readonly autofocus data-part="link"></label>',
    );
    parts.link.value = link;
    parts.root.showModal();
    parts.link.select();
  }
}

/**
 * Writes the draft to the file that `gemline edit` was given.
 * @param {Draft} draft
 * @returns {Promise<string | undefined>} The file's name, if it was saved.
 */
export async function save(draft) {
  const request = { text: draft.text, basedOn: draft.file };
  const saved = await ask("editor.save", request).catch(async (error) => {
    if (!(error instanceof Refusal) || error.code !== "changed") throw error;
    if (await confirm("Overwrite the file?", error.message, "Overwrite"))
      return ask("editor.save", { ...request, force: true });
  });
  if (!saved) return;
  draft.file = saved.stamp;
  draft.keep();
  return saved.name;
}
