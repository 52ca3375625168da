/** Choosing, naming, exporting and importing profiles. */

/** @import { ProfileSummary, ProfilesReply } from "../types.js" */

import { onReturn } from "../catch-up.js";
import { signIn, watchPlayer } from "../player.js";
import { ask } from "../transport.js";
import { build, html, icon } from "../ui/dom.js";
import { chooseFile, download } from "../ui/files.js";
import { t } from "../words/words.js";
import { attempt, confirm, dialog } from "./dialog.js";

// Python enforces the real limit. This one only keeps the page from reading a huge file.
const MAX_FILE_MB = 4;

const BODY = html`
<ul class="profiles" data-part="list"></ul>
<form class="naming" data-part="form">
  <label>${t("person|Name")} <input name="name" maxlength="24" autocomplete="off" required></label>
  <button class="button small primary">${icon("plus")} ${t("New profile")}</button>
  <button class="button small" value="rename">${icon("edit")} ${t("Rename")}</button>
</form>
<div class="actions">
  <button type="button" class="button small" data-part="export">${icon("download")} ${t("Export")}</button>
  <button type="button" class="button small" data-part="import">${icon("upload")} ${t("Import")}</button>
  <button type="button" class="button small" data-part="remove">${icon("trash")} ${t("Delete")}</button>
</div>
<p class="soft">${t("Saves stay on this device. Export a profile to keep a copy, or to move it to another.")}</p>`;

const ROW = html`<li><button type="button" class="button" data-part="choose">
  ${icon("profile")}<span translate="no" data-part="name"></span><small data-part="progress"></small>
</button></li>`;

export function openProfiles() {
  const parts = dialog(t("Profiles"), BODY);

  const list = () => change(() => ask("profile.list"));

  /** @param {() => Promise<ProfilesReply>} request */
  async function change(request) {
    await signIn();
    const { player, profiles } = await request();
    const hadFocus = parts.list.contains(document.activeElement);
    parts.list.replaceChildren(...profiles.map((profile) => row(profile, profile.id === player.id)));
    if (hadFocus) parts.list.querySelector('[aria-pressed="true"]').focus();
  }

  /**
   * @param {ProfileSummary} profile
   * @param {boolean} chosen
   */
  function row({ id, name, current, stars }, chosen) {
    const { root, choose } = build(ROW, {
      name,
      progress: t("Level {level} · {stars, plural, one {# star} other {# stars}}", { level: current, stars }),
    });
    choose.ariaPressed = String(chosen);
    choose.addEventListener("click", () =>
      attempt(parts, async () => {
        // The list is wrong if that profile has gone, so it is fetched either way.
        await ask("profile.open", { profile: id }).finally(list);
      }),
    );
    return root;
  }

  parts.form.addEventListener("submit", (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    attempt(parts, async () => {
      const renaming = /** @type {HTMLButtonElement} */ (event.submitter).value === "rename";
      const name = parts.form.elements.name.value;
      await change(() => ask(renaming ? "profile.rename" : "profile.create", { name }));
      parts.form.reset();
    });
  });
  parts.export.addEventListener("click", () =>
    attempt(parts, async () => download(await ask("profile.export"))),
  );
  parts.import.addEventListener("click", () =>
    attempt(parts, async () => {
      const file = await chooseFile();
      if (file.size > MAX_FILE_MB * 2 ** 20)
        throw new Error(
          t("That file is over {limit, number} MB, which no profile is.", { limit: MAX_FILE_MB }),
        );
      const text = await file.text();
      await change(() => ask("profile.import", { text }));
    }),
  );
  parts.remove.addEventListener("click", () =>
    attempt(parts, async () => {
      const { id, name } = await signIn();
      const sure = await confirm(
        t("Delete this profile?"),
        t("{name}’s progress will be gone for good.", { name }),
        t("Delete"),
      );
      if (sure) await change(() => ask("profile.delete", { profile: id }));
    }),
  );
  const refresh = () => attempt(parts, list);
  watchPlayer(refresh, parts.signal);
  onReturn(refresh, parts.signal);
  parts.root.showModal();
}
