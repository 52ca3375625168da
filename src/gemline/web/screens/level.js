/** A level of a pack. */

/** @import { Choice } from "../dialogs/result.js" */
/** @import { Branch } from "../types.js" */

import { leaveTo, path } from "../address.js";
import { endingChoice } from "../dialogs/ending.js";
import { packInAddress, packLinks, pageInAddress } from "../pack-links.js";
import { playLevel } from "../play/level-screen.js";
import { signIn } from "../player.js";
import { Refusal } from "../transport.js";
import { t } from "../words/words.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mount(root, signal) {
  const level = Number(path().split("/").at(-1));
  const pack = packInAddress();
  return playLevel(root, signal, {
    source: { mode: "level", pack, level },
    heading: t("Level {level}", { level }),
    signedIn: signIn(),
    exit: { hash: packLinks(pack, pageInAddress()).map, label: t("Exit to the map"), choice: t("Map") },
    onward(game, reward) {
      if (!reward) return [];
      const { next, opened } = reward;
      return [
        next
          ? { label: t("level|Next"), act: () => leaveTo(packLinks(pack).level(next)) }
          : endingChoice(game, pack),
        ...(opened ? [branchChoice(opened)] : []),
      ];
    },
  }).catch((error) => {
    if (!(error instanceof Refusal && error.code === "pack.locked")) throw error;
    // The map shows what lies ahead, and says how to get there.
    if (!signal.aborted) leaveTo(packLinks(pack).map);
  });
}

/**
 * @param {Branch} branch
 * @returns {Choice}
 */
function branchChoice(branch) {
  return { label: t("A new road is open!"), branch, act: () => leaveTo(packLinks(branch.pack).map) };
}
