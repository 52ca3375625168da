/** A file of `gemline edit`: its draft, its changes on disk, and Save. */

/** @import { StoredDraft } from "./stored-draft.js" */

import { confirm } from "../dialogs/dialog.js";
import { ask } from "../transport.js";
import { t } from "../words/words.js";
import { addDraft, blankDraft, findDraftOfFile } from "./drafts.js";

export class EditedFile {
  /** "" if there is no such file. */
  name = "";
  /** The file's, or else the folder's, or "". */
  key = "";
  /** The name of the folder that Gemline was started with, or "". */
  folder = "";
  /** What the file held when it was last read; null if it was missing, empty or not text. @type {string | null} */
  text = null;
  stamp = "";
  /** Why it cannot be read. */
  problem = "";
  #saving = false;
  #inFolder;

  /** @param {string} [key] Which file of the folder it is, if Gemline was started with one. */
  constructor(key) {
    this.#inFolder = { key };
  }

  /** In a folder, Save makes a file for a level that has none. */
  get savable() {
    return Boolean(this.name || this.folder);
  }

  /**
   * @param {StoredDraft} [draft]
   * @returns {Promise<boolean>} Whether that draft holds nothing but the version that it came from or was saved as.
   */
  async read(draft) {
    const details = draft?.file ? { text: draft.text, basedOn: draft.file.stamp } : {};
    const { unedited = false, ...file } = await ask("editor.file", { ...details, ...this.#inFolder });
    Object.assign(this, file);
    return unedited;
  }

  /** @param {StoredDraft} draft */
  owns(draft) {
    return draft.file?.key === this.key;
  }

  /** @param {StoredDraft} draft */
  differsFrom(draft) {
    return this.owns(draft) && draft.file?.stamp !== this.stamp && ![null, draft.text].includes(this.text);
  }

  /** @param {boolean} listed Whether it goes into My levels at once, or at its first change. */
  async newDraft(listed) {
    const { name, key } = this;
    const [text, stamp] = this.text === null ? [(await ask("editor.new")).text, ""] : [this.text, this.stamp];
    return (listed ? addDraft : blankDraft)({ text, origin: name, file: { key, stamp, loaded: "" } });
  }

  /**
   * Reads the file again. A draft without unsaved work follows a change on disk; any other is left as it is.
   * @param {StoredDraft} draft
   * @returns {Promise<string | undefined>} What to tell the designer.
   */
  async check(draft) {
    if (!this.owns(draft) || this.#saving) return;
    const before = draft.text;
    const unedited = await this.read(draft);
    const { key, stamp, text, name } = this;
    if (draft.file?.stamp === stamp || text === null || draft.text !== before || draft.busy) return;
    if (text === before) return void draft.update({ file: { key, stamp, loaded: draft.file?.loaded ?? "" } });
    if (!unedited) return;
    await draft.load(text);
    draft.update({ file: { key, stamp, loaded: text } });
    return t("{file} has changed on disk, and is shown as it is now.", { file: name });
  }

  /**
   * @param {StoredDraft} draft
   * @returns {Promise<string | undefined>} What to tell the designer.
   */
  async save(draft) {
    // This ignores the second click of a double click.
    if (this.#saving) return;
    this.#saving = true;
    try {
      if (this.folder) await this.read();
      if (this.folder && !this.name) return await this.#addToFolder(draft);
      const { text, file } = draft;
      const request = { ...this.#inFolder, text, basedOn: file && this.owns(draft) ? file.stamp : undefined };
      let reply = await ask("editor.save", request);
      while (reply.questions) {
        const [title, yes] = reply.losesWork
          ? [t("Overwrite {file}?", { file: this.name }), t("Overwrite")]
          : [t("Save it anyway?"), t("Save")];
        if (!(await confirm(title, reply.questions.join(" "), yes))) return;
        // The answer holds for the file as it was when the question was put.
        reply = await ask("editor.save", { ...request, overwrite: reply.stamp });
      }
      Object.assign(this, { text, stamp: reply.stamp, problem: "" });
      draft.update({ origin: this.name, file: { key: this.key, stamp: reply.stamp, loaded: "" } });
      return t("Saved {file}", { file: this.name });
    } finally {
      this.#saving = false;
    }
  }

  /** @param {StoredDraft} draft */
  async #addToFolder(draft) {
    const { key } = await ask("folder.add", { text: draft.text });
    this.#inFolder = { key };
    await this.read();
    draft.update({ origin: this.name, file: { key, stamp: this.stamp, loaded: "" } });
    return t("Added to the pack as {file}", { file: this.name });
  }
}

/**
 * @param {string} key Of a file in the folder.
 * @param {boolean} [isNew] Whether it has just been made. An earlier file of its name may have left a draft.
 * @returns {Promise<StoredDraft | null>} Null if there is no such file.
 */
export async function draftOfFile(key, isNew) {
  const file = new EditedFile(key);
  await file.read();
  if (!file.name) return null;
  const earlier = await findDraftOfFile(key);
  return earlier && !isNew ? earlier : file.newDraft(Boolean(earlier));
}
