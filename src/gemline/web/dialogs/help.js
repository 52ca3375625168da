/** How to play, and the keys, each of which can be bound anew here. */

import { setPlayer, settings, signIn } from "../player.js";
import { ask } from "../transport.js";
import { build, element } from "../ui/dom.js";
import { piecePicture } from "../ui/pictures.js";
import { say } from "../ui/toast.js";
import { attempt, dialog } from "./dialog.js";

const PIECES = {
  "Y*": ["Bomb", "Four in a line. Blasts the cells around it."],
  "G+": ["Cross", "A row and a column at once. Clears both."],
  W: ["Rainbow", "Five in a line. Clears the colour it is swapped with."],
  R2: ["Tiles", "Clear a gem on one to take a layer off."],
  "B~~": ["Ice", "Holds its gem still until a line or a blast cracks it."],
  XX: ["Stone", "Breaks under blasts, and lines made beside it."],
  D: ["Dwarf", "Bring him to the foot of a column."],
};

const ACTIONS = {
  up: "Up",
  left: "Left",
  down: "Down",
  right: "Right",
  select: "Select",
  hint: "Hint",
  goals: "Read the goals",
  inventory: "Inventory",
  slot1: "Slot 1",
  slot2: "Slot 2",
  slot3: "Slot 3",
  slot4: "Slot 4",
  help: "This help",
};

const BODY = `
<p>Swap neighbours to line up three of a colour: drag a gem, or tap one and then the other.
  Swap a special with anything to fire it, or two together for more.</p>
<ul class="legend" data-part="pieces"></ul>
<h3>Keys</h3>
<p class="soft">The arrows move, Enter or Space selects, Shift with a direction swaps, and Escape cancels.
  To change one of the keys below, choose it and press the new key.</p>
<ul class="keys" data-part="keys"></ul>
<button type="button" class="button small" data-part="defaults">Restore the usual keys</button>`;

export function openHelp() {
  const parts = dialog("How to play", BODY, { kind: "wide" });
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();
  let listening = "";

  function reflect() {
    for (const [action, label] of Object.entries(ACTIONS)) {
      const key = action === listening ? "Press a key" : (settings().keys?.[action] ?? "").toUpperCase();
      Object.assign(buttons.get(action) ?? {}, { textContent: key, ariaLabel: `${label}: ${key}` });
    }
  }

  /** @param {Record<string, string> | null} keys */
  function bind(keys) {
    attempt(parts, async () => {
      setPlayer((await ask("profile.settings", { changes: { keys } })).player);
      say("Keys changed.");
    }).then(reflect);
  }

  /** @param {string} action */
  function listenFor(action) {
    listening = action;
    reflect();
  }

  for (const [token, [title, text]] of Object.entries(PIECES)) {
    const row = build(
      '<li><p><b data-part="title"></b> <span class="soft" data-part="text"></span></p></li>',
      { title, text },
    );
    row.root.prepend(piecePicture(token));
    parts.pieces.append(row.root);
  }
  for (const [action, label] of Object.entries(ACTIONS)) {
    const button = parts.keys
      .appendChild(element("li", "", label))
      .appendChild(element("button", "button small"));
    buttons.set(action, button);
    button.addEventListener("click", () => listenFor(action));
    button.addEventListener("blur", () => listenFor(""));
    button.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
      if (listening !== action || ["Shift", "AltGraph", "Tab"].includes(event.key)) return;
      event.preventDefault();
      listenFor("");
      if (event.key !== "Escape") bind({ [action]: event.key });
    });
  }
  parts.defaults.addEventListener("click", () => bind(null));
  reflect();
  attempt(parts, () => signIn().then(reflect));
  parts.root.showModal();
}
