/** The page's one way of talking to Python. */

import { carry } from "./carrier.js";

const RETRY_MS = 700;
// A page served over plain HTTP on a LAN has no `crypto.randomUUID`.
const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
let tickets = 0;
let stranded = 0;

/** Sent with every request. @type {{profile?: number}} */
export const sender = {};

/** Python's "no", with a sentence for the player. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} code
   */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/**
 * Asks until Python answers. A repeat carries the same ticket, so nothing is done twice.
 * @param {string} name
 * @param {object} [details]
 * @returns {Promise<any>}
 */
export async function ask(name, details = {}) {
  const request = JSON.stringify({ ask: name, ticket: `${page}-${++tickets}`, ...sender, ...details });
  const reply = JSON.parse(await carry(request).catch(() => persist(request)));
  if ("error" in reply) throw new Refusal(reply.error, reply.code);
  return reply.answer;
}

/** @param {string} request */
async function persist(request) {
  countStranded(1);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    const reply = await carry(request).catch(() => null);
    if (reply !== null) {
      countStranded(-1);
      return reply;
    }
  }
}

/** @param {number} change */
function countStranded(change) {
  stranded += change;
  const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
  banner.textContent = stranded ? "Connection lost. Play goes on as soon as Gemline is back." : "";
}
