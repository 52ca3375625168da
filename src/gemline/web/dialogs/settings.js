/** The settings drawer. Each change is saved at once. */

/** @import { Markup } from "../ui/dom.js" */

import { leaveTo } from "../address.js";
import { playSound } from "../audio/sound.js";
import { knownPlayer, settings, signIn, watchPlayer } from "../player.js";
import { ask } from "../transport.js";
import { html, icon } from "../ui/dom.js";
import { OWN_GAME } from "../ui/memory.js";
import { LANGUAGES } from "../words/language.js";
import { dropLinkedLanguage } from "../words/switching.js";
import { t } from "../words/words.js";
import { attempt, confirm, dialog } from "./dialog.js";
import { openHelp } from "./help.js";

/** @type {(name: string, label: string) => Markup} */
const toggle = (name, label) =>
  html`<label>${label}<input type="checkbox" role="switch" name="${name}"></label>`;

/** @type {(name: string, label: string) => Markup} */
const volume = (name, label) =>
  html`<label>${label}<input type="range" name="${name}" min="0" max="100" step="5"></label>`;

/** @type {(name: string, label: string, options: Record<string, string>) => Markup} */
const choice = (name, label, options) =>
  html`<label>${label}<select name="${name}">${Object.entries(options).map(
    ([value, text]) => html`<option value="${value}">${text}</option>`,
  )}</select></label>`;

const BODY = html`
<form class="settings" data-part="form">
  <label class="language"><span>${icon("globe")} ${t("Language")}</span><select name="language">
    <option value="browser">${t("As the browser")}</option>
    ${Object.entries(LANGUAGES).map(([tag, name]) => html`<option value="${tag}" lang="${tag}" translate="no">${name}</option>`)}
  </select></label>
  <fieldset><legend>${t("Sound")}</legend>
    ${volume("music", t("Music"))}${volume("effects", t("sound|Effects"))}${toggle("muted", t("Mute"))}
    ${"vibrate" in navigator ? toggle("haptics", t("Vibration")) : ""}
  </fieldset>
  <fieldset><legend>${t("heading|Play")}</legend>
    ${toggle("hints", t("Hint after a pause"))}
    ${choice("speed", t("Animation speed"), { slow: t("speed|Slow"), normal: t("speed|Normal"), fast: t("speed|Fast") })}
  </fieldset>
  <fieldset><legend>${t("Seeing")}</legend>
    ${choice("motion", t("Motion"), { system: t("As the system"), reduced: t("motion|Reduced"), full: t("motion|Full") })}
    ${toggle("contrast", t("High contrast"))}${OWN_GAME ? "" : toggle("marks", t("Shapes on Classic’s gems"))}
  </fieldset>
</form>
<div class="actions">
  <button type="button" class="button" data-part="help">${icon("keyboard")} ${t("Help and keys")}</button>
  <button type="button" class="button" data-part="reset">${icon("trash")} ${t("Reset progress")}</button>
</div>`;

/** @param {string} [focus] The name of a setting that takes the focus. */
export function openSettings(focus) {
  const parts = dialog(t("Settings"), BODY, { kind: "drawer" });
  let unsaved = 0;

  function reflect() {
    // An answer to one change must not flip back a control that has been changed since.
    if (unsaved) return;
    for (const [name, value] of Object.entries(settings())) {
      const field = parts.form.elements[name];
      if (field) field[field.type === "checkbox" ? "checked" : "value"] = value;
    }
  }

  parts.form.addEventListener("change", async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const value = { checkbox: target.checked, range: target.valueAsNumber }[target.type] ?? target.value;
    if (target.name === "language") {
      if (!(await mayLoadAgain())) return reflect();
      dropLinkedLanguage();
    }
    unsaved++;
    await attempt(parts, async () => {
      await signIn();
      await ask("profile.settings", { changes: { [target.name]: value } });
    });
    unsaved--;
    reflect();
    if (target.name === "effects" || target.name === "haptics") playSound("match");
  });
  parts.help.addEventListener("click", openHelp);
  parts.reset.addEventListener("click", async () => {
    const text = t("All of {name}’s stars, scores, power-ups and statistics will be erased.", {
      name: knownPlayer()?.name,
    });
    if (!(await confirm(t("Reset progress?"), text, t("Reset")))) return;
    await attempt(parts, async () => {
      await ask("profile.reset", { profile: (await signIn()).id });
      leaveTo("#/");
    });
  });
  watchPlayer(reflect, parts.signal);
  attempt(parts, signIn);
  parts.root.showModal();
  if (focus) parts.form.elements[focus].focus();
}

/** A change of language loads the page again, which is the end of saves that are in memory only. */
function mayLoadAgain() {
  if (!document.querySelector(".unsaved")) return true;
  const text = t("This browser saves nothing, so the games and levels of this visit will be lost.");
  return confirm(t("Change the language?"), text, t("verb|Change"));
}
