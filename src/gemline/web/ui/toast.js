/** Short messages: seen in a toast, or only heard. */

export class Toast {
  #timer = 0;

  /** @param {HTMLElement} node An element with `role="status"`. */
  constructor(node) {
    this.node = node;
  }

  /**
   * @param {string} message
   * @param {number} [ms] How long it stays; Infinity for good.
   */
  show(message, ms = 1000 + 40 * message.length) {
    clearTimeout(this.#timer);
    this.node.textContent = message;
    this.node.classList.add("shown");
    if (ms < Infinity) this.#timer = setTimeout(() => this.hide(), ms);
  }

  hide() {
    this.node.classList.remove("shown");
  }
}

/** @param {string} message For screen readers alone. */
export function say(message) {
  const speech = /** @type {HTMLElement} */ (document.getElementById("speech"));
  // A new node is announced even when its words are the same as the last.
  speech.replaceChildren(Object.assign(document.createElement("p"), { textContent: message }));
}
