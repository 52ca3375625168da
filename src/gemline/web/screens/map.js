/** A pack's map: a trail that climbs through its chapters. */

import { leaveTo } from "../address.js";
import { loadCatalogue } from "../catalogue.js";
import { askAndKeepFresh } from "../catch-up.js";
import { openInventory } from "../dialogs/inventory.js";
import { openSettings } from "../dialogs/settings.js";
import { packInAddress, packLinks, pageInAddress } from "../pack-links.js";
import { signIn } from "../player.js";
import { build, element, html, icon, iconButton, setTitle, useStyles } from "../ui/dom.js";
import { backdrop, itemPicture, starRow, tokenPicture } from "../ui/pictures.js";
import { dress, exitLink, themeNumber } from "../ui/shell.js";
import { signpost } from "../ui/signpost.js";
import { listed, t, thousands } from "../words/words.js";

/** @typedef {import("../types.js").Stop} Stop */
/** @typedef {import("../types.js").Branch} Branch */
/** @typedef {ReturnType<typeof packLinks>} Links */

const MARKUP = html`
<div class="screen map">
  <header class="top" data-part="top">
    <div class="purse" data-part="purse"><h1 data-part="title"></h1><p data-part="stars"></p></div>
    <a class="round" data-part="stats" aria-label="${t("Statistics")}" title="${t("Statistics")}">${icon("chart")}</a>
    ${iconButton("bag", "bag", t("Inventory"))}${iconButton("settings", "settings", t("Settings"))}
  </header>
  <div class="trail" data-part="trail"></div>
</div>`;

const CHAPTER = html`
<section class="chapter">
  <h2><small data-part="number"></small> <span data-part="name"></span></h2>
  <div class="way">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="bed" data-part="bed"/><path class="ahead" data-part="ahead"/><path class="behind" data-part="behind"/>
    </svg>
    <ol data-part="stops"></ol>
  </div>
</section>`;

const WAY_BACK = html`
<div class="way-back">
  <div class="card" data-part="notice">
    ${icon("lock")}
    <p data-part="text" tabindex="-1"></p>
  </div>
  <a class="button" href="#/levels" data-exit data-part="link">${icon("back")} ${t("Back to the campaign")}</a>
</div>`;

const PAGER = html`
<nav class="pager" aria-label="${t("Pages of the map")}">
  ${iconButton("earlier", "back", t("Earlier levels"))}
  <select aria-label="${t("Levels shown")}" data-part="choice"></select>
  ${iconButton("later", "back", t("Later levels"))}
</nav>`;

/** @type {Record<string, string>} */
const CHESTS = {
  bronze: t("holds a bronze chest"),
  silver: t("holds a silver chest"),
  gold: t("holds a gold chest"),
};

/** By theme. */
const LANDMARKS = [
  ["R", "B", "V", "G", "M"],
  ["B~", "V~~", "G~"],
  ["XX", "R", "XXX", "X", "Y"],
  ["G", "D", "X", "Y"],
  ["W", "V*", "B+", "M"],
  ["F", "O", "G", "F", "Y"],
  ["S", "X(V)", "G", "XX(G)"],
  ["Y!", "L", "B!", "LL"],
  ["XX", "B+", "O", "D"],
  ["R(9)", "R*", "Y(5)", "Y"],
  ["W", "R", "M+", "F", "V*"],
];

/** The part of the pager that was just used. It keeps the focus on the page that it leads to. */
let turnedBy = "";

/** How far across the trail a level lies, in percent. */
const sway = (/** @type {number} */ number) => 50 + 27 * Math.sin(number * 1.05);

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function mount(root, signal) {
  const [id, page, turner] = [packInAddress(), pageInAddress(), turnedBy];
  turnedBy = "";
  setTitle(t("Levels"));
  await Promise.all([useStyles("menus", "map", "dialogs", "menu-dialogs", "bag"), signIn(), loadCatalogue()]);
  const map = await askAndKeepFresh("campaign.map", { pack: id, page }, signal);
  if (signal.aborted) return;
  const { pack, fork, branches } = map;
  const current = fork?.locked ? 0 : map.current;
  const links = packLinks(id, page);
  const parts = build(MARKUP, {
    title: id ? pack.name : t("Levels"),
    stars: `${thousands(map.stars)} / ${thousands(map.mostStars)}`,
  });
  if (id) setTitle(pack.name);
  parts.top.prepend(
    id && !fork ? exitLink("#/packs", "back", t("Packs")) : exitLink("#/", "home", t("Home")),
  );
  parts.title.classList.toggle("unseen", !id);
  parts.stars.prepend(itemPicture("star", t("Stars:")));
  Object.assign(parts.stats, { href: links.stats, hidden: !id });
  parts.bag.hidden = !pack.opensChests;
  parts.bag.addEventListener("click", () => openInventory());
  parts.settings.addEventListener("click", () => openSettings());
  parts.trail.append(...map.chapters.map((chapter) => stretch(chapter, current, links, branches)));
  if (fork) parts.trail.prepend(wayBack(fork, pack.name));
  const turning = map.pages.length > 1 ? pager(map, id) : null;
  if (turning) parts.trail.before(turning.root);
  root.append(parts.root);
  dress(parts.root, 0);
  const here = parts.trail.querySelector("[aria-current], .way-back [tabindex]");
  here?.scrollIntoView({ block: "center" });
  (turning?.[turner] ?? here)?.focus({ preventScroll: true, focusVisible: turner ? undefined : false });
  // The keyboard can scroll only what it can reach.
  if (!parts.trail.querySelector("a")) parts.trail.tabIndex = 0;
}

/**
 * @param {import("../types.js").Chapter} chapter
 * @param {number} current
 * @param {Links} links
 * @param {Branch[]} branches
 */
function stretch(chapter, current, links, branches) {
  const { number, name, continued, levels } = chapter;
  const theme = themeNumber(chapter);
  const title = continued ? t("Chapter {number}, continued", { number }) : t("Chapter {number}", { number });
  const parts = build(CHAPTER, name ? { number: title, name } : { name: title });
  parts.root.prepend(Object.assign(backdrop(theme), { loading: "lazy" }));
  parts.root.append(...landmarks(theme, Math.ceil((levels.length * 2) / 3)));
  for (const level of levels) {
    const signs = branches.filter(({ after }) => after === level.number).map(sideRoad);
    parts.stops.appendChild(stop(level, level.number === current, links)).append(...signs);
  }
  for (const part of ["bed", "ahead"]) parts[part].setAttribute("d", road(levels, levels.length));
  parts.behind.setAttribute("d", road(levels, levels.findLastIndex((level) => !level.locked) + 1));
  return parts.root;
}

/** @param {Branch} branch It can be looked at while it is locked. */
function sideRoad(branch) {
  const { root, link } = build(html`<div class="side-road"><a class="button" data-part="link"></a></div>`);
  signpost(link, branch, branch.locked ? t("Not open yet") : t("Another road"));
  link.href = packLinks(branch.pack).map;
  root.classList.toggle("closed", branch.locked);
  return root;
}

/**
 * The foot of a pack that branches off the campaign.
 * @param {import("../types.js").Fork} fork
 * @param {string} name
 */
function wayBack({ after, locked }, name) {
  const text = t(
    "Win level {number} of the campaign, and the road to {name} opens. Until then, have a look around.",
    { number: after, name },
  );
  const parts = build(WAY_BACK, { text });
  if (locked) parts.link.classList.add("primary");
  else parts.notice.remove();
  return parts.root;
}

/**
 * @param {import("../types.js").MapReply} map
 * @param {string} [pack]
 */
function pager({ page, pages }, pack) {
  const parts = build(PAGER);
  /** @type {(part: string, to: number) => void} */
  const turn = (part, to) => {
    if (!pages[to - 1]) return;
    turnedBy = part;
    leaveTo(packLinks(pack, to).map);
  };
  parts.choice.append(
    ...pages.map(({ first, last }) => new Option(t("Levels {first}–{last}", { first, last }))),
  );
  parts.choice.selectedIndex = page - 1;
  parts.choice.addEventListener("change", () => turn("choice", parts.choice.selectedIndex + 1));
  for (const [part, to] of Object.entries({ earlier: page - 1, later: page + 1 })) {
    parts[part].ariaDisabled = String(!pages[to - 1]);
    parts[part].addEventListener("click", () => turn(part, to));
  }
  return parts;
}

/**
 * A theme's own pieces drift along both sides of the trail.
 * @param {number} theme
 * @param {number} count
 */
function landmarks(theme, count) {
  const tokens = LANDMARKS[(theme - 1) % LANDMARKS.length];
  return Array.from({ length: count }, (_, i) => {
    const picture = tokenPicture(tokens[i % tokens.length], 72);
    picture.classList.add("landmark");
    picture.style.setProperty("--side", i % 2 ? "1" : "-1");
    Object.assign(picture.style, {
      top: `${4 + ((i + 0.5) * 82) / count}%`,
      rotate: `${((i * 37) % 50) - 25}deg`,
      scale: `${0.6 + ((i * 5) % 4) * 0.13}`,
    });
    return picture;
  });
}

/**
 * @param {Stop[]} levels
 * @param {number} count How many of them the road reaches.
 */
function road(levels, count) {
  const points = levels
    .slice(0, count)
    .map(({ number }, i) => [sway(number), 100 - ((i + 0.5) * 100) / levels.length]);
  const bend = 50 / levels.length;
  return points
    .map(([x, y], i) => (i ? `C${points[i - 1][0]} ${y + bend} ${x} ${y + bend} ${x} ${y}` : `M${x} ${y}`))
    .join("");
}

/**
 * @param {Stop} level
 * @param {boolean} current
 * @param {Links} links
 */
function stop({ number, name, stars, best, locked, playing, introduces, hard, chest }, current, links) {
  const state = locked ? "locked" : stars ? "won" : "open";
  const { root, orb, note } = build(
    html`<li class="stop ${state} ${sway(number) > 50 ? "east" : "west"}">
      ${locked ? html`<span class="orb" role="img" data-part="orb">${icon("lock")}</span>` : html`<a class="orb" data-part="orb"></a>`}
      <p aria-hidden="true"><span data-part="name"></span><small data-part="note"></small></p>
    </li>`,
    { name },
  );
  note.textContent = playing ? t("In progress") : best ? t("Best {score}", { score: thousands(best) }) : "";
  root.style.setProperty("--sway", `${sway(number)}%`);
  orb.prepend(element("b", number > 999 ? "long" : "", number));
  orb.ariaLabel = listed(
    [
      t("Level {number}", { number }),
      hard && t("level|hard"),
      name,
      locked && t("level|locked"),
      stars && t("{stars} of 3 stars", { stars }),
      note.textContent,
      chest && CHESTS[chest],
    ].filter(Boolean),
  );
  if (!locked) orb.href = links.level(number);
  if (stars) orb.append(starRow(stars));
  root.classList.toggle("hard", hard);
  if (hard) orb.append(" ", element("span", "hard-mark", t("level|Hard")));
  if (chest) orb.appendChild(itemPicture(`chest-${chest}`)).classList.add("treasure");
  if (locked && introduces)
    root.appendChild(element("span", "teaser", t("element|New"))).append(tokenPicture(introduces));
  if (current) {
    orb.ariaCurrent = "step";
    orb.append(tokenPicture("D"));
  }
  return root;
}
