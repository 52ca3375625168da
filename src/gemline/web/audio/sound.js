/** Sound and haptics for the screens. They obey the settings, wait for a gesture, and stop when nobody plays. */

/** @import { Sound } from "./effects.js" */

import { settings, watchPlayer } from "../player.js";
import { watchActivity } from "../ui/rest.js";
import { effectOf } from "./effects.js";
import { Studio } from "./studio.js";

const TICK_MS = 100;
const WAKING_MS = 300;
// Music costs more battery than anything else on a still page. It outlasts a pause for thought, and then fades.
const LINGER_MS = 14_000;
const FADE_MS = 5000;

/** @type {AudioContext | undefined} */
let context;
/** @type {Studio | undefined} */
let studio;
/** @type {number | null} */
let chapter = null;
/** @type {number | undefined} */
let ticker;
// A screen may load this module after the click that led to it.
let touched = navigator.userActivation?.hasBeenActive ?? false;
let wokeAt = 0;
let dozing = false;
let dozeTimer = 0;
let lastPulse = { until: 0, force: 0 };

/**
 * Plays an effect, with its haptic pulse.
 * @param {Sound} sound
 * @param {{step?: number, pan?: number}} [options] The wave or the star, from 1; and the place, from -1 (left) to 1.
 */
export function playSound(sound, { step = 1, pan = 0 } = {}) {
  const effect = effectOf(sound);
  if (chapter === null || document.hidden || !effect) return;
  stayUp();
  // Chromium blocks vibration before the first gesture, and logs the attempt.
  if (touched && settings().haptics) vibrate(effect.pulse);
  // A suspended context would queue its effects and play them all when it resumes.
  if (context?.state === "running" || performance.now() - wokeAt < WAKING_MS)
    studio?.play(effect, { step, pan });
}

/**
 * Crossfades to a chapter's music, or to the home theme for 0.
 * @param {number | null} wanted Null silences everything, effects and pulses too, until the next chapter is set.
 */
export function setMusic(wanted) {
  chapter = wanted;
  update();
}

/** @param {number[] | undefined} pulse */
function vibrate(pulse) {
  if (!pulse) return;
  const force = Math.max(...pulse.filter((_, index) => index % 2 === 0));
  const now = performance.now();
  // A new pulse cuts off the last, so only a stronger one may.
  if (now < lastPulse.until && force <= lastPulse.force) return;
  lastPulse = { until: pulse.reduce((sum, length) => sum + length, now + 40), force };
  navigator.vibrate?.(pulse);
}

/** Starts or stops the sound, according to the settings, the chapter and the tab. */
function update() {
  const { music = 0, effects = 0, muted = false } = settings();
  clearInterval(ticker);
  dozing = false;
  stayUp();
  if (chapter === null || muted || music + effects === 0) {
    // The studio is thrown away, or its echoes would come back with the next sound.
    studio?.close().then(() => studio || rest());
    studio = undefined;
  } else if (touched && !document.hidden && wake()) {
    studio ??= new Studio(/** @type {AudioContext} */ (context));
    studio.set({ chapter, music, effects });
    studio.advance();
    if (music) ticker = setInterval(() => studio?.advance(), TICK_MS);
  }
  if (document.hidden) rest();
}

/** Puts off dozing, or ends it. */
function stayUp() {
  if (dozing) return update();
  clearTimeout(dozeTimer);
  dozeTimer = setTimeout(doze, LINGER_MS);
}

/** Fades the music and stops the audio clock, so that the tune goes on later from where it was. */
function doze() {
  dozing = true;
  studio?.hush(FADE_MS / 1000);
  dozeTimer = setTimeout(() => {
    clearInterval(ticker);
    rest();
  }, FADE_MS);
}

/** Starts the audio clock. Returns false if the browser has no Web Audio. */
function wake() {
  try {
    context ??= new AudioContext();
  } catch {
    return false;
  }
  // Asked even of a running context, which may be about to carry out a suspension.
  wokeAt = performance.now();
  context.resume().catch(() => {});
  return true;
}

function rest() {
  context?.suspend().catch(() => {});
}

/** @param {Event} event */
function onGesture(event) {
  // Escape and events made by scripts do not unlock sound.
  touched ||= navigator.userActivation?.hasBeenActive ?? event.isTrusted;
  if (!studio || context?.state !== "running") update();
}

addEventListener("pointerup", onGesture, true);
addEventListener("keydown", onGesture, true);
document.addEventListener("visibilitychange", update);
watchActivity(stayUp);
watchPlayer(update);
