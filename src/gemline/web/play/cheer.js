/** A word of praise. It stands above the board or to its right, because the next move is being looked for. */

import { element } from "../ui/dom.js";

const SHOWN_MS = 1100;
// The rest of its place is for its outline, and for swelling as it arrives.
const MOST_WIDTH = 0.84;

/**
 * @param {string} text
 * @param {HTMLElement} stage
 * @param {HTMLElement} board
 */
export function cheer(text, stage, board) {
  stage.querySelector(".cheer")?.remove();
  const place = stage.appendChild(element("p", "cheer"));
  const words = place.appendChild(element("span", "", text));
  place.ariaHidden = "true";
  const boardTop = board.getBoundingClientRect().top - stage.getBoundingClientRect().top;
  // Hoppers stand on the board.
  const headroom = board.style.getPropertyValue("--headroom");
  place.style.setProperty("--board-top", `calc(${boardTop}px - ${headroom})`);
  words.style.fontSize = `${Math.min(1, (MOST_WIDTH * place.clientWidth) / words.offsetWidth)}em`;
  setTimeout(() => place.remove(), SHOWN_MS);
}
