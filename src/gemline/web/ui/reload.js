/** Reloading the page without ending on the browser's own error page. */

import { t } from "../words/words.js";

const RETRY_MS = 1000;
const NOTICE = t("Connection lost. This part of the game opens as soon as it is back.");

/** Waits until the page's host answers, and says so meanwhile. Going to another screen calls it off. */
export async function reloadWhenReachable() {
  const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
  const address = location.href;
  while (!(await isReachable()) && location.href === address) {
    if (banner.textContent !== NOTICE) banner.textContent = NOTICE;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  if (location.href === address) location.reload();
  else if (banner.textContent === NOTICE) banner.textContent = "";
}

/** Neither the browser's cache nor the offline copy answers this request. */
function isReachable() {
  return fetch(location.pathname, { method: "HEAD", cache: "no-store" }).then(
    () => true,
    () => false,
  );
}
