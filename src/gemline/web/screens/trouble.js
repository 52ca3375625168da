/** What is shown in place of a screen that could not open. */

import { path } from "../address.js";
import { packInAddress, packLinks } from "../pack-links.js";
import { signOut } from "../player.js";
import { ask, Refusal } from "../transport.js";
import { build, element, html, icon, setTitle } from "../ui/dom.js";
import { reloadWhenReachable } from "../ui/reload.js";
import { dated, t } from "../words/words.js";

const MARKUP = html`
<div class="screen trouble">
  <section class="card">
    ${icon("warning")}
    <h1 data-part="title" tabindex="-1"></h1>
    <p role="alert" data-part="message"></p>
    <div class="actions" data-part="actions"></div>
  </section>
</div>`;

/** @type {Record<string, string>} */
const TITLES = {
  damaged: t("Your saves are damaged"),
  newer: t("Your saves are from a newer Gemline"),
  disk: t("Gemline cannot save"),
};

/**
 * @param {HTMLElement} main
 * @param {unknown} error
 * @param {() => void} retry
 */
export async function explain(main, error, retry) {
  const refusal = error instanceof Refusal ? error : null;
  if (!refusal) reportError(error);
  const title = TITLES[refusal?.code ?? ""] ?? t("That did not open");
  const parts = build(MARKUP, {
    title,
    message: refusal?.message ?? t("Part of the game could not be loaded."),
  });

  /**
   * @param {string} label
   * @param {string} className
   * @param {() => unknown} act
   */
  function offer(label, className, act) {
    parts.actions.appendChild(element("button", `button ${className}`, label)).addEventListener("click", act);
  }

  /** @param {"saves.restore" | "saves.fresh"} request */
  const recover = (request) => () => ask(request).then(retry, (next) => explain(main, next, retry));

  signOut();
  if (refusal?.code === "damaged") {
    const { backup } = await ask("saves.status");
    const date = backup && dated(new Date(backup), { dateStyle: "medium", timeStyle: "short" });
    if (date) offer(t("Restore the backup of {date}", { date }), "primary", recover("saves.restore"));
    offer(t("Start with new saves"), "", recover("saves.fresh"));
  } else {
    if (!refusal) offer(t("Try again"), "primary", reloadWhenReachable);
    else if (refusal.code in TITLES) offer(t("Try again"), "primary", () => location.reload());
    else if (/\/level\/\d+$/.test(path())) {
      const { map } = packLinks(packInAddress());
      parts.actions.append(
        build(html`<a class="button primary" href="${map}" data-exit>${t("Map")}</a>`).root,
      );
    }
    parts.actions.append(build(html`<a class="button" href="#/" data-exit>${t("Home")}</a>`).root);
  }
  setTitle(title);
  main.replaceChildren(parts.root);
  parts.title.focus();
}
