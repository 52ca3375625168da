/** A cell with no piece in it, where the floor shows. */

/** @import { ElementFile } from "./element.js" */

import { t } from "../words/words.js";

/** @type {ElementFile} */
export default {
  paint() {},
  brush: { group: "cells", order: 1010, caption: t("cell|empty") },
};
