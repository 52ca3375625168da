/** The fullscreen button. The whole page goes fullscreen, so that the HUD and the dialogs stay visible. */

import { t } from "../words/words.js";

/**
 * @param {HTMLElement} button
 * @param {AbortSignal} signal
 */
export function wireFullscreen(button, signal) {
  function reflect() {
    const on = Boolean(document.fullscreenElement);
    button.title = button.ariaLabel = on ? t("Leave fullscreen") : t("Fullscreen");
    button.querySelector("use")?.setAttribute("href", `art/icons.svg#fullscreen${on ? "-exit" : ""}`);
  }
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => Object.assign(button, { hidden: true }));
  });
  document.addEventListener("fullscreenchange", reflect, { signal });
  reflect();
}
