/** The power-ups, as the page presents them. `aim` is what the player points at. */

import { t } from "../words/words.js";

/** @type {Record<string, {title: string, text: string, prompt: string, refusal: string, aim?: "cell" | "pair"}>} */
export const ITEMS = {
  hammer: {
    title: t("Hammer"),
    text: t("Hits one cell."),
    prompt: t("Hammer: choose a cell"),
    refusal: t("Nothing to hit there"),
    aim: "cell",
  },
  wand: {
    title: t("Wand"),
    text: t("Hits every gem of one colour."),
    prompt: t("Wand: choose a colour"),
    refusal: t("Choose a coloured gem"),
    aim: "cell",
  },
  breaker: {
    title: t("Breaker"),
    text: t("Strips tiles, ice, rock and slime from a 3×3 patch."),
    prompt: t("Breaker: choose a patch"),
    refusal: t("Nothing to break there"),
    aim: "cell",
  },
  swap: {
    title: t("Free swap"),
    text: t("Swaps two neighbours, with or without a line."),
    prompt: t("Free swap: choose two neighbours"),
    refusal: t("Choose two different pieces that can move"),
    aim: "pair",
  },
  shuffle: {
    title: t("item|Shuffle"),
    text: t("Mixes up the plain gems."),
    prompt: t("Shuffle: use it now?"),
    refusal: t("These gems cannot be mixed"),
  },
  extra: {
    title: t("Five moves"),
    text: t("Adds five moves, even after the last, and five to every fuse."),
    prompt: t("Five moves: use it now?"),
    refusal: t("More moves would not help"),
  },
};
