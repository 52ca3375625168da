/**
 * Saves the battery: the page is awake for a few seconds after any input, and then it rests.
 *
 * Style sheets need not know. An endless animation finishes its cycle and ends here, so a cycle should last a few
 * seconds, and begin and end on the element's own style.
 */

import { openDialogs, watchDialogs } from "../dialogs/stack.js";

const AWAKE_MS = 7000;
const INPUTS = ["pointerdown", "pointermove", "keydown", "wheel", "input", "click", "focus", "hashchange"];

const events = new EventTarget();
let resting = false;
let timer = setTimeout(rest, AWAKE_MS);
/** The endless animations that have been given an end. @type {Set<Animation>} */
const ending = new Set();
/** Those that wait under a dialog. @type {Set<Animation>} */
const paused = new Set();

for (const input of INPUTS) addEventListener(input, wake, { capture: true, passive: true });
document.addEventListener("visibilitychange", () => document.hidden || wake());
addEventListener("animationstart", restrainAnimations, true);
watchDialogs(() => {
  wake();
  restrainAnimations();
});

export function isResting() {
  return resting;
}

/** @param {Node} node Whether a dialog lies over it. */
export function isCovered(node) {
  return openDialogs().at(-1)?.contains(node) === false;
}

/** Input does this. So may anything new that deserves a few seconds of motion. */
export function wake() {
  clearTimeout(timer);
  timer = setTimeout(rest, AWAKE_MS);
  events.dispatchEvent(new Event("wake"));
  if (!resting) return;
  resting = false;
  for (const animation of ending) prolong(animation);
  ending.clear();
  restrainAnimations();
  events.dispatchEvent(new Event("change"));
}

/**
 * Calls the listener when the page comes to rest, and when it wakes from it.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function watchRest(listener, signal) {
  events.addEventListener("change", listener, { signal });
}

/**
 * Calls the listener for each input, and whatever else keeps the page awake.
 * @param {() => void} listener
 */
export function watchActivity(listener) {
  events.addEventListener("wake", listener);
}

/** Resolves at once, or else when the rest is over. */
export async function awake() {
  if (resting) await new Promise((resolve) => events.addEventListener("change", resolve, { once: true }));
}

function rest() {
  resting = true;
  restrainAnimations();
  events.dispatchEvent(new Event("change"));
}

function restrainAnimations() {
  for (const animation of paused) if (animation.playState === "idle") paused.delete(animation);
  for (const animation of document.getAnimations()) {
    const effect = /** @type {KeyframeEffect} */ (animation.effect);
    if (effect.getTiming().iterations !== Infinity) continue;
    if (effect.target && isCovered(effect.target)) {
      animation.pause();
      paused.add(animation);
      continue;
    }
    if (paused.delete(animation)) animation.play();
    if (!resting) continue;
    const cycle = iterationsInCycle(effect);
    const done = Math.floor((effect.getComputedTiming().currentIteration ?? 0) / cycle);
    effect.updateTiming({ iterations: (done + 1) * cycle });
    ending.add(animation);
  }
}

/** @param {Animation} animation */
function prolong(animation) {
  const { effect, playState } = animation;
  if (!effect || playState === "idle") return;
  effect.updateTiming({ iterations: Infinity });
  if (playState !== "finished") return;
  // It sets out from its resting pose. A head start becomes a wait, so that a row of them stays out of step.
  const { delay = 0, duration } = effect.getComputedTiming();
  const period = Number(duration) * iterationsInCycle(effect);
  effect.updateTiming({ delay: ((delay % period) + period) % period });
  animation.currentTime = 0;
}

/** @param {AnimationEffect} effect */
function iterationsInCycle(effect) {
  return effect.getTiming().direction?.startsWith("alternate") ? 2 : 1;
}
