/** Pasting into the editor: a link, a whole level, or a block of spreadsheet cells. */

/** @import { Rows } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { EditorBoard } from "./editor-board.js" */

import { goTo } from "../address.js";
import { pointOf } from "../board/cells.js";
import { closeWith, dialog } from "../dialogs/dialog.js";
import { ask } from "../transport.js";
import { html } from "../ui/dom.js";
import { t } from "../words/words.js";
import { pasted } from "./rows.js";

const QUESTION = html`
<p data-part="text"></p>
<div class="actions">
  <button type="button" class="button" data-part="grow"></button>
  <button type="button" class="button primary" data-part="replace">${t("Replace the board")}</button>
</div>`;

const size = (/** @type {Rows} */ rows) => `${rows[0].length}×${rows.length}`;

/**
 * A block of cells lands at the board's cursor if that is drawn, and else becomes the board.
 * @param {Draft} draft
 * @param {EditorBoard} editorBoard
 * @param {string} text
 * @param {string | undefined} cursor The cell that has the focus.
 * @returns {Promise<string | undefined>} What to tell the designer.
 */
export async function paste(draft, editorBoard, text, cursor) {
  const link = /^\S+#\/(?:try|editor)\?(\S+)$/.exec(text.trim());
  if (link) return void goTo(`#/editor?${link[1]}`);
  const { level, rows = [], isBoard = false } = await ask("editor.paste", { text });
  if (level) {
    await draft.load(level);
    return t("Pasted a whole level. Undo brings yours back.");
  }
  if (!cursor && !isBoard) throw new Error(t("Choose the cell where these should go, and paste again."));
  /** @type {Rows | null} */
  let board = rows;
  if (cursor && editorBoard.rows.length) {
    board = pasted(editorBoard.rows, rows, pointOf(cursor));
    if (size(board) !== size(editorBoard.rows)) board = await askAboutOverflow(rows, board, cursor, isBoard);
  }
  if (!board || (await draft.change({ board }))) return;
  return board === rows
    ? t("Pasted a {size} board", { size: size(rows) })
    : t("Pasted {size} cells at {cell}", { size: size(rows), cell: cursor });
}

/**
 * @param {Rows} block
 * @param {Rows} grown
 * @param {string} cursor
 * @param {boolean} isBoard Whether the block is large enough to be the whole board.
 * @returns {Promise<Rows | null>} The board that was chosen.
 */
function askAboutOverflow(block, grown, cursor, isBoard) {
  const text = t("At {cell}, these {size} cells reach past the edge of the board.", {
    cell: cursor,
    size: size(block),
  });
  const parts = dialog(t("Paste"), QUESTION, {
    kind: "centred",
    texts: { text, grow: t("Grow it to {size}", { size: size(grown) }) },
  });
  parts.replace.hidden = !isBoard;
  parts.root.showModal();
  return new Promise((resolve) => {
    closeWith(parts, { grow: () => resolve(grown), replace: () => resolve(block) });
    parts.root.addEventListener("close", () => resolve(null));
  });
}
