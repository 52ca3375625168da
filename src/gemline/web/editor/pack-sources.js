/** Where a pack's levels are kept: in the drafts, or in the files of a folder. */

/** @import { DraftEntry } from "../types.js" */
/** @import { StoredDraft } from "./stored-draft.js" */

import { ask } from "../transport.js";
import { t } from "../words/words.js";
import { addDraft, findDraft, forgetDraft } from "./drafts.js";
import { draftOfFile } from "./edited-file.js";
import { unkept } from "./stored-draft.js";

/**
 * @typedef {object} Facts
 * @property {string} id
 * @property {string} origin
 * @property {number} [revision] Of a draft.
 * @property {number} [touched] Of a draft that the saves have as it is.
 * @property {string} [key] Of a file.
 * @property {string} [stamp] Of a file.
 * @property {boolean} [unkept] Whether only this tab has its last change.
 */
/** @typedef {Pick<DraftEntry, "name" | "board" | "layout" | "problem"> & Facts} Card */

/**
 * @typedef {object} Source
 * @property {boolean} folder
 * @property {() => Promise<string[]>} unkept Tries to store what only this tab has, and names what is left.
 * @property {(ids: string[]) => Promise<Card[]>} cards
 * @property {(card: Card, draft: StoredDraft) => boolean} isOf
 * @property {(card: Card) => Promise<StoredDraft | null>} open
 * @property {(text?: string) => Promise<StoredDraft | null>} add
 * @property {(card: Card, name: string) => Promise<unknown>} rename
 * @property {(card: Card) => Promise<{id: string}>} duplicate
 * @property {(card: Card) => Promise<unknown>} remove
 */

/** @type {Source} */
export const MY_LEVELS = {
  folder: false,
  async unkept() {
    await Promise.all([...unkept].map((draft) => draft.keep()));
    return [...unkept].map(({ id }) => id);
  },
  async cards(ids) {
    const local = await Promise.all([...unkept].filter(({ id }) => ids.includes(id)).map(unkeptCard));
    const others = ids.filter((id) => !local.some((card) => card.id === id));
    return [...local, ...(others.length ? (await ask("drafts.list", { ids: others })).drafts : [])];
  },
  isOf: ({ id }, draft) => id === draft.id,
  open: ({ id }) => findDraft(id),
  add: (text) => addDraft(text ? { text } : undefined),
  rename: ({ id, revision = 0 }, name) => ask("drafts.rename", { id, revision, name }),
  duplicate: ({ id }) => ask("drafts.duplicate", { id, word: t("suffix|copy") }),
  async remove({ id, revision }) {
    if (revision) await ask("drafts.delete", { id, revision });
    forgetDraft(id);
  },
};

/** @type {Source} */
export const FOLDER = {
  folder: true,
  unkept: async () => [],
  cards: async (ids) =>
    (await ask("folder.list", { ids })).files.map((file) => ({ ...file, origin: file.id })),
  isOf: ({ key }, draft) => key === draft.file?.key,
  open: ({ key = "" }) => draftOfFile(key),
  async add(text) {
    const { key } = await ask("folder.add", { text: text ?? (await ask("editor.new")).text });
    return draftOfFile(key, true);
  },
  rename: ({ id, stamp = "" }, name) => ask("folder.rename", { id, stamp, name }),
  duplicate: ({ id }) => ask("folder.duplicate", { id, word: t("suffix|copy") }),
  remove: ({ id, stamp = "" }) => ask("folder.delete", { id, stamp }),
};

/**
 * @param {StoredDraft} draft
 * @returns {Promise<Card>}
 */
async function unkeptCard(draft) {
  if (!draft.level) await draft.read();
  const { id, revision, origin, level, errors } = draft;
  return {
    id,
    revision,
    origin,
    unkept: true,
    name: level?.name ?? "",
    board: level?.board ?? null,
    layout: level?.layout ?? null,
    problem: errors[0]?.message ?? "",
  };
}
