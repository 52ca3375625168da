/** The page's one way of talking to Python. Requests go one at a time, so they take effect in their order. */

/** @import { Ask, Player, Reply, Request } from "./types.js" */

import { carry } from "./carrier.js";
import { readReply, said, WANTS_CODES } from "./words/wordings.js";
import { t } from "./words/words.js";

const RETRY_MS = 700;
// A page served over plain HTTP on a LAN has no `crypto.randomUUID`.
const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
let tickets = 0;
/** Settles when every request made so far has its reply. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {((reply: Envelope) => void)[]} */
const listeners = [];

/** @typedef {{answer?: {player?: Player}, error?: string, code?: string, params?: Record<string, unknown>}} Envelope */

/** Added to each request as it leaves. @type {{profile?: number}} */
export const sender = {};

/** A user's mistake, with a sentence for them and a code for the page. Any other error is a bug. */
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
 * @template {Ask} Name
 * @param {Name} name
 * @param {{} extends Request<Name> ? [Request<Name>?] : [Request<Name>]} details
 * @returns {Promise<Reply<Name>>}
 */
export function ask(name, ...details) {
  // The caller may change its objects while the request waits.
  const copy = JSON.parse(JSON.stringify(details[0] ?? {}));
  return inOrder((send) => send(name, copy));
}

/**
 * For a request that depends on the replies before it. The task starts once those are in, and the next request
 * waits for its end, so it must use the function that it is given and never `ask`.
 * @template T
 * @param {(ask: typeof send) => Promise<T>} task
 * @returns {Promise<T>}
 */
export function inOrder(task) {
  const result = queue.then(() => task(send));
  queue = result.catch(() => null);
  return result;
}

/** Resolves once every request made so far has its reply. */
export function allAnswered() {
  return queue;
}

/** @param {(reply: Envelope) => void} listener Hears each reply before its caller does. */
export function watchReplies(listener) {
  listeners.push(listener);
}

/**
 * @template {Ask} Name
 * @param {Name} name
 * @param {Request<Name>} details
 * @returns {Promise<Reply<Name>>}
 */
async function send(name, details) {
  const codes = WANTS_CODES || undefined;
  const text = JSON.stringify({ ask: name, ticket: `${page}-${++tickets}`, codes, ...sender, ...details });
  /** @type {Envelope} */
  const reply = readReply(await carry(text).catch(() => retry(text)));
  for (const listener of listeners) listener(reply);
  if (reply.code === "failed") {
    // The host has logged the cause.
    console.error(`${name} failed: ${reply.error}`);
    throw new Error(t("Something went wrong in Gemline. It is a bug, and no mistake of yours."));
  }
  const { error, code = "", params } = reply;
  // A host that turns a request away unread has not seen that it asks for codes.
  if (error) throw new Refusal(params ? said({ code, params, english: error }) : error, code);
  return /** @type {Reply<Name>} */ (reply.answer);
}

/** @param {string} request */
async function retry(request) {
  showConnection(t("Connection lost. Play goes on as soon as Gemline is back."));
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    const reply = await carry(request).catch(() => null);
    if (reply !== null) {
      showConnection("");
      return reply;
    }
  }
}

/** @param {string} message */
function showConnection(message) {
  /** @type {HTMLElement} */ (document.getElementById("connection")).textContent = message;
}
