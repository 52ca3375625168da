/** Inside a Capacitor shell: the Back button, saving files, and the saves' copy in native storage. */

import { dismissDialogs, openDialogs } from "../dialogs/stack.js";
import { t } from "../words/words.js";
import { CAPACITOR } from "./edition.js";
import { mirror, restore } from "./mirror.js";

const MIRROR_DELAY_MS = 1000;

const { App, Filesystem, Preferences, Share } = CAPACITOR.Plugins;
let timer = 0;
let mirroring = Promise.resolve();

/** Resolves once the saves are in place. */
export async function join() {
  App.addListener("backButton", goBack);
  App.addListener("pause", mirrorNow);
  addEventListener("gemline:download", (event) => {
    // A web view ignores a download link.
    event.preventDefault();
    share(/** @type {CustomEvent} */ (event).detail);
  });
  await restore(Preferences).catch(console.warn);
}

/** A burst of moves is copied once. */
export function mirrorSoon() {
  timer ||= setTimeout(mirrorNow, MIRROR_DELAY_MS);
}

function mirrorNow() {
  clearTimeout(timer);
  timer = 0;
  mirroring = mirroring.then(() => mirror(Preferences)).catch(console.warn);
}

/** @param {{canGoBack: boolean}} state */
function goBack({ canGoBack }) {
  const dialogs = openDialogs().length;
  // Not through the history, where a dialog that opened by itself may have no entry yet.
  if (dialogs) dismissDialogs(dialogs - 1);
  else if (canGoBack) history.back();
  else {
    mirrorNow();
    mirroring.then(() => App.exitApp());
  }
}

/** @param {{name: string, text: string} | {name: string, base64: string}} file */
async function share(file) {
  const { name } = file;
  // Given no encoding, the plugin takes the data for base64.
  const content = "text" in file ? { data: file.text, encoding: "utf8" } : { data: file.base64 };
  try {
    const { uri } = await Filesystem.writeFile({ path: name, directory: "CACHE", ...content });
    await Share.share({ title: name, files: [uri] });
  } catch (error) {
    // Closing the share sheet is reported as an error too.
    if (!/cancel/i.test(Object(error).message)) alert(t("{file} could not be saved.", { file: name }));
  }
}
