/** What the bots are called in the player's language. Python, and the command line, know them by their keys. */

import { t } from "./words.js";

/** @type {Record<string, string>} */
export const BOT_NAMES = {
  random: t("bot|random"),
  casual: t("bot|casual"),
  greedy: t("bot|greedy"),
  search: t("bot|search"),
};
