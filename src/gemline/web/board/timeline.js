/** Animation by elapsed time, which can be finished or dropped at any moment. */

/** @typedef {{start: number, ms: number, update: (t: number) => void, done: () => void}} Tween */

export const easeInOut = (/** @type {number} */ t) => t * t * (3 - 2 * t);
export const easeOut = (/** @type {number} */ t) => 1 - (1 - t) ** 3;
export const overshoot = (/** @type {number} */ t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
export const lerp = (/** @type {number} */ a, /** @type {number} */ b, /** @type {number} */ t) =>
  a + (b - a) * t;

export class Timeline {
  now = 0;
  speed = 1;
  /** While set, everything jumps to its end. */
  skipping = false;
  /** @type {Set<Tween>} */
  #tweens = new Set();
  #stage;

  /** @param {{unseen(): boolean, redraw(): void}} stage Where it plays, which must then call `advance`. */
  constructor(stage) {
    this.#stage = stage;
  }

  get running() {
    return this.#tweens.size > 0;
  }

  /** What nobody sees gets no frames, so it must not wait for any. */
  get instant() {
    return this.skipping || this.#stage.unseen();
  }

  /**
   * @param {number} ms
   * @param {(t: number) => void} update Called with 0 to 1, and always with 1 last.
   * @returns {Promise<void>}
   */
  tween(ms, update) {
    return new Promise((done) => {
      this.#tweens.add({ start: this.now, ms, update, done });
      if (this.instant) this.finish();
      else this.#stage.redraw();
    });
  }

  /** @param {number} ms */
  wait(ms) {
    return ms > 0 ? this.tween(ms, () => {}) : Promise.resolve();
  }

  /** @param {number} elapsed */
  advance(elapsed) {
    this.now += elapsed * this.speed;
    for (const tween of this.#tweens) this.#step(tween, Math.min(1, (this.now - tween.start) / tween.ms));
  }

  finish() {
    for (const tween of this.#tweens) this.#step(tween, 1);
  }

  /** Abandons every tween. Their promises never settle, so whatever awaited them goes no further. */
  drop() {
    this.#tweens.clear();
    this.skipping = false;
  }

  /**
   * @param {Tween} tween
   * @param {number} t
   */
  #step(tween, t) {
    if (t >= 1) this.#tweens.delete(tween);
    tween.update(t);
    this.#stage.redraw();
    if (t >= 1) tween.done();
  }
}
