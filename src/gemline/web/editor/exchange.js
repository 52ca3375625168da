/** Levels coming into the editor and leaving it: files and links. */

/** @import { Draft } from "./draft.js" */

import { levelLink } from "../address.js";
import { dialog } from "../dialogs/dialog.js";
import { ask } from "../transport.js";
import { html } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { t } from "../words/words.js";
import { importDraft } from "./drafts.js";
import { playBack } from "./handover.js";

// Enough for Python to see that a file is too large, and say so, without the page reading all of it.
const MAX_BYTES_SENT = 2 * 1024 * 1024;

/** @param {File} file A level, which becomes a draft of its own, or a replay, which is played back. */
export async function openFile(file) {
  const bytes = new Uint8Array(await file.slice(0, MAX_BYTES_SENT).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const { text = "", replay } = await ask("editor.open", { data });
  return replay ? void playBack(replay) : importDraft(text, file.name);
}

/** @param {string} text A link's level, which becomes a draft of its own. */
export async function openLink(text) {
  return importDraft((await ask("editor.accept", { text })).text, "");
}

/** @param {Draft} draft */
export async function downloadLevel(draft) {
  download(await ask("editor.download", { text: draft.text }));
}

/**
 * @param {Draft} draft
 * @returns {Promise<string | undefined>} What to tell the designer.
 */
export async function share(draft) {
  // A level that cannot be played yet is shared as a draft.
  const link = location.href.split("#")[0] + levelLink(draft.errors.length ? "/editor" : "/play", draft.text);
  try {
    await navigator.clipboard.writeText(link);
    return t("Link copied");
  } catch {
    // A page on a LAN has no clipboard to write to.
    const parts = dialog(
      t("Share link"),
      html`<label class="copy">${t("Copy this address")}<input readonly autofocus translate="no" data-part="link"></label>`,
    );
    parts.link.value = link;
    parts.root.showModal();
    parts.link.select();
  }
}
