/** Who is playing in this tab, as Python last described them. */

/** @import { Player, Settings } from "./types.js" */

import { ask, Refusal, sender } from "./transport.js";
import { recall, remember } from "./ui/memory.js";

const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");
const changes = new EventTarget();

/** The last visit's copy stands in until Python answers, so the first frame already has the right look. */
let current = /** @type {Player | null} */ (recall("player"));
/** @type {Promise<Player> | undefined} */
let arrival;

systemCalm.addEventListener("change", announce);
announce();

/** @returns {Partial<Settings>} */
export function settings() {
  return current?.settings ?? {};
}

export function knownPlayer() {
  return current;
}

/** Whether motion is to be kept to what the game needs. */
export function calm() {
  const { motion = "system" } = settings();
  return motion === "system" ? systemCalm.matches : motion === "reduced";
}

/** Resolves once Python has said who is playing. */
export function signIn() {
  arrival ??= ask("profile.open", { profile: current?.id })
    // The remembered profile may have been deleted, or belong to other saves at the same address.
    .catch((error) => (error instanceof Refusal ? ask("profile.open") : Promise.reject(error)))
    .then(
      (answer) => setPlayer(answer.player),
      (error) => {
        arrival = undefined;
        throw error;
      },
    );
  return arrival.then(() => /** @type {Player} */ (current));
}

/** Makes the next `signIn` ask afresh. */
export function signOut() {
  arrival = undefined;
  sender.profile = undefined;
}

/** @param {Player} player */
export function setPlayer(player) {
  sender.profile = player.id;
  if (JSON.stringify(player) !== JSON.stringify(current)) {
    current = player;
    remember("player", player);
    announce();
  }
  return player;
}

/**
 * Calls the listener now, and whenever the player or a setting changes.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function watchPlayer(listener, signal) {
  changes.addEventListener("change", listener, { signal });
  listener();
}

function announce() {
  document.documentElement.classList.toggle("calm", calm());
  document.documentElement.classList.toggle("contrast", settings().contrast === true);
  changes.dispatchEvent(new Event("change"));
}
