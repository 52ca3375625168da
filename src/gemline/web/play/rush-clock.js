/** Measures the time that a game of Rush has been played for. Python keeps it, and says when it is up. */

import { openDialogs, watchDialogs } from "../dialogs/stack.js";

const SECOND_MS = 1000;
// Once the time is up, the listener is told so this often, until it stops the clock.
const OVERTIME_TICK_MS = 100;
// A longer gap between two ticks is a device that slept, and no time that anybody could play in.
const MAX_GAP_MS = 2000;

export class RushClock {
  /** In milliseconds, as all of these are. */
  #left = 0;
  #reported = 0;
  /** When `#left` was last brought up to date, or null while the clock stands. @type {number | null} */
  #since = null;
  #wound = false;
  #timer = 0;
  #banner = /** @type {HTMLElement} */ (document.getElementById("connection"));

  /**
   * @param {{show(left: number, standing: boolean): void, report(left: number): void}} listener
   * @param {AbortSignal} signal
   */
  constructor(listener, signal) {
    this.listener = listener;
    const connection = new MutationObserver(() => this.#tick());
    connection.observe(this.#banner, { childList: true });
    watchDialogs(() => this.#tick(), signal);
    document.addEventListener("visibilitychange", () => this.#tick(), { signal });
    signal.addEventListener("abort", () => {
      connection.disconnect();
      this.stop();
    });
  }

  get left() {
    const gap = this.#since === null ? 0 : Math.min(performance.now() - this.#since, MAX_GAP_MS);
    return Math.max(0, Math.round(this.#left - gap));
  }

  /** @param {number} left For a game that was not on the board before. */
  set(left) {
    this.#left = this.#reported = left;
    this.#since = null;
    this.#tickIn(0);
  }

  /** @param {number} left What Python has. It is less if another tab has played on. */
  adopt(left) {
    if (left < this.left) this.set(left);
  }

  start() {
    this.#wound = true;
    this.#tick();
  }

  stop() {
    this.#wound = false;
    this.#tick();
  }

  /** @param {number} ms */
  #tickIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tick(), ms);
  }

  #tick() {
    const offline = Boolean(this.#banner.textContent);
    const standing = !this.#wound || document.hidden || openDialogs().length > 0 || offline;
    const left = this.left;
    this.#left = left;
    this.#since = standing ? null : performance.now();
    // It ticks only when the second that is shown changes, and not at all while it stands.
    if (standing) clearTimeout(this.#timer);
    else this.#tickIn(left ? left % SECOND_MS || SECOND_MS : OVERTIME_TICK_MS);
    const unit = standing ? 1 : SECOND_MS;
    if (Math.ceil(left / unit) < Math.ceil(this.#reported / unit)) {
      this.#reported = left;
      this.listener.report(left);
    }
    this.listener.show(left, standing);
  }
}
