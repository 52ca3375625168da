/** The packs beside the campaign: choosing one, adding one from a zip, and removing one. */

/** @import { ListedPack } from "../types.js" */

import { loadCatalogue } from "../catalogue.js";
import { onReturn } from "../catch-up.js";
import { attempt, confirm } from "../dialogs/dialog.js";
import { packLinks } from "../pack-links.js";
import { signIn } from "../player.js";
import { ask, Refusal } from "../transport.js";
import { build, html, icon, iconButton, mixed, setTitle, useStyles } from "../ui/dom.js";
import { chooseFile } from "../ui/files.js";
import { backdrop, itemPicture } from "../ui/pictures.js";
import { dress, themeNumber } from "../ui/shell.js";
import { base64Of, onFileDrop } from "../ui/uploads.js";
import { t, thousands } from "../words/words.js";

// Enough for Python to see that a zip is too large, and say so, without the page reading all of it.
const MAX_BYTES_SENT = 5 * 2 ** 20 + 1;

const MARKUP = html`
<div class="screen one-card packs">
  <header class="top">
    <a class="round" href="#/" data-exit aria-label="${t("Home")}" title="${t("Home")}">${icon("home")}</a>
    <h1>${t("Packs")}</h1>
  </header>
  <section class="card" aria-label="${t("Packs")}">
    <div class="adding">
      <p class="soft">${t("A pack is a set of levels with its own map and stars. Choose a pack’s zip, or drop it here.")}</p>
      <button type="button" class="button primary" data-part="add">${icon("plus")} ${t("Add a pack")}</button>
    </div>
    <p class="problem" role="alert" data-part="problem"></p>
    <p class="news" role="status" data-part="news"></p>
    <ul data-part="list"></ul>
    <p class="none soft" data-part="none">${mixed((marks) => t("No packs yet. You can make one in the {editor}.", marks), { editor: html`<a href="#/editor">${t("link|editor")}</a>` })}</p>
  </section>
</div>`;

const ROW = html`
<li class="pack-card">
  <div class="cover" data-part="cover"></div>
  <h2 data-part="name"></h2>
  <p class="by" data-part="author"></p>
  <p class="standing"><span data-part="won"></span> <span data-part="stars"></span></p>
  <div class="bar" data-part="bar"></div>
  <div class="actions">
    <a class="button go" data-part="play"></a>
    <a class="round" data-part="map" title="${t("Map")}">${icon("map")}</a>
    ${iconButton("remove", "trash", t("Remove"))}
  </div>
</li>`;

/** @type {File | undefined} */
let waiting;

/** @param {File} file It was dropped on another screen, and is added when this one opens. */
export function addOnArrival(file) {
  waiting = file;
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function mount(root, signal) {
  const dropped = waiting;
  waiting = undefined;
  setTitle(t("Packs"));
  await Promise.all([useStyles("menus", "packs", "dialogs", "menu-dialogs"), signIn(), loadCatalogue()]);
  const first = await ask("packs.list");
  if (signal.aborted) return;
  const parts = build(MARKUP);
  let shown = "";
  const adding = () => parts.add.ariaDisabled === "true";

  /** @param {{packs: ListedPack[]}} reply */
  function show({ packs }) {
    // Rows that have not changed stay, and with them the keyboard's focus.
    if (shown === JSON.stringify(packs)) return;
    shown = JSON.stringify(packs);
    parts.list.replaceChildren(...packs.map((pack) => row(pack, () => remove(pack))));
    parts.list.hidden = !packs.length;
    parts.none.hidden = packs.length > 0;
  }

  /** @param {File} file */
  async function add(file) {
    if (adding()) return;
    parts.add.ariaDisabled = "true";
    parts.news.textContent = t("Checking {file}…", { file: file.name });
    let news = "";
    await attempt(parts, async () => {
      const reply = await send(file, signal);
      if (!reply) return;
      show(reply);
      const { id, name } = reply.pack;
      news = reply.replaced
        ? t("Updated “{name}”. Your stars are kept.", { name })
        : t("Added “{name}”.", { name });
      parts.list.children[reply.packs.findIndex((pack) => pack.id === id)].querySelector(".go").focus();
    });
    parts.news.textContent = news;
    parts.add.ariaDisabled = "false";
  }

  /** @param {ListedPack} pack */
  async function remove({ id, name }) {
    const text = t(
      "“{name}” will be removed for every profile. The stars are kept, in case you add it again.",
      { name },
    );
    if (!(await confirm(t("Remove this pack?"), text, t("Remove")))) return;
    parts.news.textContent = "";
    await attempt(parts, async () => {
      show(await ask("packs.remove", { pack: id }));
      parts.news.textContent = t("Removed “{name}”.", { name });
      parts.add.focus();
    });
  }

  parts.add.addEventListener("click", () => adding() || chooseFile().then(add));
  onFileDrop(add, signal);
  onReturn(() => ask("packs.list").then(show, () => null), signal);
  show(first);
  root.append(parts.root);
  dress(parts.root, 0);
  if (dropped) add(dropped);
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns Null if the player would rather keep the pack that it would replace.
 */
async function send(file, signal) {
  const data = await base64Of(file.slice(0, MAX_BYTES_SENT)).catch(() => {
    throw new Error(t("{file} cannot be read. If it is a folder, zip it first.", { file: file.name }));
  });
  const request = { name: file.name, data };
  try {
    return await ask("packs.add", request);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "pack.would_replace") || signal.aborted) throw error;
    const sure = await confirm(t("Replace this pack?"), error.message, t("Replace"));
    return sure ? ask("packs.add", { ...request, replace: true }) : null;
  }
}

/**
 * @param {ListedPack} pack
 * @param {() => void} remove
 */
function row(pack, remove) {
  const { id, name, author, added, current, levelsWon, levelCount, stars, mostStars, fork } = pack;
  const links = packLinks(id);
  const finished = levelsWon === levelCount;
  const parts = build(ROW, {
    name,
    author: author && t("by {author}", { author }),
    won: t("Levels won: {won, number} of {total, number}", { won: levelsWon, total: levelCount }),
    stars: `${thousands(stars)} / ${thousands(mostStars)}`,
    play: finished ? t("Play again") : levelsWon ? t("Continue") : t("Play"),
  });
  parts.cover.append(Object.assign(backdrop(themeNumber(pack)), { loading: "lazy" }));
  parts.stars.prepend(itemPicture("star", t("Stars:")));
  parts.bar.style.setProperty("--won", levelsWon / levelCount);
  Object.assign(parts.map, { href: links.map, ariaLabel: t("Map: {name}", { name }) });
  parts.play.href = finished ? links.map : links.level(current);
  if (fork?.locked) {
    parts.play.replaceChildren(
      build(icon("lock")).root,
      t("Opens after level {number}", { number: fork.after }),
    );
    parts.play.classList.remove("go");
    parts.play.href = links.map;
    parts.map.hidden = true;
  }
  parts.play.ariaLabel = t("{action}: {name}", { action: parts.play.textContent, name });
  parts.remove.ariaLabel = t("Remove: {name}", { name });
  parts.remove.hidden = !added;
  parts.remove.addEventListener("click", remove);
  return parts.root;
}
