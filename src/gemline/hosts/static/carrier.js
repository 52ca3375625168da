/** Carries a request to Python in a worker. An export puts this file in the place of the server's carrier. */

import { EDITION, NATIVE } from "./host/edition.js";
import { showFailure, showProgress, showReady } from "./host/loading.js";
import { atHome, keepOffline, takeWaitingVersion } from "./host/offline.js";

/** A failed WebAssembly load can hang without an error, so silence counts as one. */
const LONGEST_SILENCE_MS = 15_000;

/** @type {Map<number, {request: string, resolve: (reply: string) => void}>} */
const unanswered = new Map();
let requests = 0;
/** @type {Worker | undefined} */
let worker;
let ready = false;
let watchdog = 0;
let askedToPersist = false;

const shell = NATIVE ? import("./host/shell.js") : null;
// Python starts neither before the saves are in place, nor in a version that is about to be replaced.
const prepared = shell ? shell.then(({ join }) => join()) : takeWaitingVersion();
/** @type {Promise<void> | undefined} */
let begun;

/**
 * @param {string} request JSON
 * @returns {Promise<string>} The door's reply, once what it changed is stored. It waits for Python to load.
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
  worker = new Worker(new URL("host/worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("The game could not be loaded.");
  worker.onmessage = ({ data }) => {
    if ("progress" in data) advance(data.progress);
    else if ("failure" in data) fail(data.failure, data.outdated);
    else if ("reply" in data) deliver(data);
    else open();
  };
  worker.postMessage({ python: EDITION.python, afresh: isRetry });
}

function stop() {
  ready = false;
  worker?.terminate();
  clearTimeout(watchdog);
  removeEventListener("online", start);
}

/** @param {number} share */
function advance(share) {
  showProgress(share);
  clearTimeout(watchdog);
  // The load goes on meanwhile: the device may just be slow.
  watchdog = setTimeout(() => showFailure("Loading is taking too long.", start), LONGEST_SILENCE_MS);
}

/**
 * @param {string} sentence
 * @param {boolean} [outdated] The host has another version by now, which only a new page can load.
 */
function fail(sentence, outdated) {
  stop();
  showFailure(sentence, outdated ? () => location.reload() : start);
  addEventListener("online", start);
}

function open() {
  ready = true;
  clearTimeout(watchdog);
  showReady();
  for (const [id, { request }] of unanswered) worker?.postMessage({ id, request });
  // Only now, so that the offline copy is taken from the browser's cache and not downloaded a second time.
  if (!NATIVE) keepOffline();
}

/** @param {{id: number, reply: string, saved: boolean}} message */
function deliver({ id, reply, saved }) {
  const asked = unanswered.get(id);
  unanswered.delete(id);
  asked?.resolve(reply);
  if (!saved) return;
  shell?.then(({ mirrorSoon }) => mirrorSoon());
  // Some browsers ask the player, so this waits until there is a move to keep.
  if (!askedToPersist && JSON.parse(asked?.request ?? "{}").ask === "game.play") {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => false);
  }
}

// The home screen draws first, and then asks. Any other screen can do nothing without Python.
if (!atHome()) begin();
