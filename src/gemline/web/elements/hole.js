/** A hole is no part of the board, so the backdrop shows through it. */

/** @import { ElementFile } from "./element.js" */

import { t } from "../words/words.js";

/** @type {ElementFile} */
export default {
  paint() {},
  brush: { group: "cells", order: 1000, caption: t("hole") },
};
