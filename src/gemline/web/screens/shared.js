/** A level from a link, played as its designer meant it: with no power-ups and no undo. */

import { leaveTo, levelLink, parameter } from "../address.js";
import { HOME_EXIT, playLevel } from "../play/level-screen.js";
import { signIn } from "../player.js";
import { Refusal } from "../transport.js";
import { t } from "../words/words.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mount(root, signal) {
  const text = parameter("level");
  if (!text) throw new Refusal(t("This link has no level in it."), "link");
  return playLevel(root, signal, {
    source: { mode: "shared", text },
    heading: t("Shared level"),
    // This loads the settings. A failure is ignored, because a link must work without the saves.
    signedIn: signIn().catch(() => null),
    exit: HOME_EXIT,
    asides: [{ label: t("Open in the editor"), act: () => leaveTo(levelLink("/editor", text)) }],
  });
}
