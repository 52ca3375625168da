/** The power-ups, as the page presents them. `aim` is what the player points at. */

/** @type {Record<string, {title: string, text: string, prompt: string, aim?: "cell" | "pair"}>} */
export const ITEMS = {
  hammer: { title: "Hammer", text: "Hits one cell.", prompt: "Choose a cell to hit", aim: "cell" },
  wand: {
    title: "Wand",
    text: "Hits every gem of one colour.",
    prompt: "Choose a colour to clear",
    aim: "cell",
  },
  breaker: {
    title: "Breaker",
    text: "Strips all tiles, ice and stone from a 3×3 patch.",
    prompt: "Choose a patch to strip",
    aim: "cell",
  },
  swap: {
    title: "Free swap",
    text: "Swaps two neighbours, with or without a line.",
    prompt: "Swap any two neighbours",
    aim: "pair",
  },
  shuffle: { title: "Shuffle", text: "Mixes up the plain gems.", prompt: "Shuffle the gems?" },
  extra: { title: "Five moves", text: "Adds five moves, even after the last.", prompt: "Add five moves?" },
};
