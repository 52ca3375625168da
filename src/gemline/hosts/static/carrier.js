/** Carries a request to Python in a worker. An export puts this file in the place of the server's carrier. */

import { EDITION, NATIVE } from "./host/edition.js";
import { showFailure, showProgress, showReady, showUnsaved } from "./host/loading.js";
import { keepOffline } from "./host/offline.js";
import { atHome, isOutdated, takeWaitingVersion } from "./host/updates.js";
import { OWN_GAME } from "./ui/memory.js";
import { t } from "./words/words.js";

/** A failed WebAssembly load can hang without an error, so silence counts as one. */
const MAX_SILENCE_MS = 15_000;
/** The pauses before a failed load is tried again unasked. */
const RETRIES_MS = [300, 1500];
const WORTH_KEEPING = ["game.play", "drafts.keep"];

/** @type {Map<number, {request: string, resolve: (reply: string) => void}>} */
const unanswered = new Map();
let requests = 0;
/** @type {Worker | undefined} */
let worker;
let ready = false;
let timer = 0;
let failedLoads = 0;
let keepsSaves = true;
let askedToPersist = false;

const shell = NATIVE ? import("./host/shell.js") : null;
// Python starts neither before the saves are in place, nor in a version that is about to be replaced.
const prepared = shell ? shell.then(({ join }) => join()) : takeWaitingVersion();
/** @type {Promise<void> | undefined} */
let begun;

/**
 * @param {string} request JSON
 * @returns {Promise<string>} The API's reply, once what it changed is stored. It waits for Python to load.
 */
export async function carry(request) {
  await begin();
  return new Promise((resolve) => {
    const id = ++requests;
    unanswered.set(id, { request, resolve });
    if (ready) worker?.postMessage({ id, request });
  });
}

function begin() {
  if (!begun) {
    showProgress(0);
    begun = prepared.then(start);
  }
  return begun;
}

function start() {
  const isRetry = Boolean(worker);
  stop();
  advance(0);
  worker = new Worker(import.meta.resolve("./host/worker.js"), { type: "module" });
  worker.onerror = loadFailed;
  worker.onmessage = ({ data }) => {
    if ("progress" in data) advance(data.progress);
    else if ("reply" in data) deliver(data);
    else if ("keepsSaves" in data) open(data.keepsSaves);
    else if ("crashed" in data)
      fail(keepsSaves ? t("The game stopped. Your moves are saved.") : t("The game stopped."));
    else loadFailed();
  };
  worker.postMessage({ python: EDITION.python, afresh: isRetry, game: OWN_GAME });
}

function stop() {
  ready = false;
  worker?.terminate();
  clearTimeout(timer);
  removeEventListener("online", start);
}

/** @param {number} share */
function advance(share) {
  showProgress(share);
  clearTimeout(timer);
  // The load goes on meanwhile: the device may just be slow.
  timer = setTimeout(() => showFailure(t("Loading is taking too long."), start), MAX_SILENCE_MS);
}

async function loadFailed() {
  stop();
  if (await isOutdated())
    showFailure(t("There is a new version of the game."), () => location.reload(), t("verb|Update"));
  else if (failedLoads < RETRIES_MS.length) timer = setTimeout(start, RETRIES_MS[failedLoads++]);
  else fail(t("The game could not be loaded."));
}

/** @param {string} sentence */
function fail(sentence) {
  stop();
  showFailure(sentence, start);
  addEventListener("online", start);
}

/** @param {boolean} stored False if the saves are in memory only. */
function open(stored) {
  ready = true;
  keepsSaves = stored;
  clearTimeout(timer);
  if (keepsSaves) showReady();
  else showUnsaved();
  for (const [id, { request }] of unanswered) worker?.postMessage({ id, request });
  // Only now, so that the offline copy is taken from the browser's cache and not downloaded a second time.
  if (keepsSaves && !NATIVE) keepOffline();
}

/** @param {{id: number, reply: string, saved: boolean}} message */
function deliver({ id, reply, saved }) {
  const asked = unanswered.get(id);
  unanswered.delete(id);
  asked?.resolve(reply);
  if (!saved) return;
  shell?.then(({ mirrorSoon }) => mirrorSoon());
  // Some browsers ask the player, so this waits until there is a move or a level to keep.
  if (!askedToPersist && WORTH_KEEPING.includes(JSON.parse(asked?.request ?? "{}").ask)) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => false);
  }
}

// WebKit freezes a page that it keeps for Back, worker and all. A transaction that was open then would bar every
// other page from the saves. So the worker ends here, and Back loads the page again from what was stored.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted || !worker || !keepsSaves) return;
  stop();
  addEventListener("pageshow", () => location.reload(), { once: true });
});

// The home screen draws first, and then asks. Any other screen can do nothing without Python.
if (!atHome()) begin();
