/** The pulse that goes with each sound, on devices that can vibrate. */

import { settings } from "../player.js";

/**
 * Milliseconds on, off, on and so forth. Sounds that come in showers have none.
 * @type {Record<string, number[]>}
 */
const PULSES = {
  tap: [6],
  select: [6],
  swap: [8],
  refusal: [14, 60, 14],
  match: [14],
  birth: [10, 30, 20],
  bomb: [55],
  cross: [35],
  rainbow: [15, 25, 15, 25, 40],
  combo: [10, 50, 15, 40, 20, 30, 30],
  layer: [10],
  ice: [16],
  stone: [28],
  rescue: [20, 60, 35],
  goal: [15, 50, 25],
  shuffle: [8, 50, 8, 50, 8],
  hammer: [45],
  wand: [10, 30, 10, 30, 18],
  arm: [8],
  star: [25],
  chest: [20, 90, 45],
  win: [30, 80, 30, 80, 90],
  loss: [70],
};

let busyUntil = 0;
let lastWeight = 0;

/** @param {string} name */
export function pulse(name) {
  const pattern = PULSES[name];
  if (!pattern || !settings().haptics) return;
  // A new pattern cuts off the running one, so only a stronger one may.
  const weight = Math.max(...pattern.filter((_, index) => index % 2 === 0));
  const now = performance.now();
  if (now < busyUntil && weight <= lastWeight) return;
  lastWeight = weight;
  busyUntil = now + pattern.reduce((sum, length) => sum + length, 40);
  navigator.vibrate?.(pattern);
}
