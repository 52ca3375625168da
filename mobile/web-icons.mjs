/** Redraws the web app's icons. They are committed, so that an export needs no image library. */

import { fileURLToPath } from "node:url";
import { square } from "./pictures.mjs";

for (const side of [180, 192, 512]) {
  const path = fileURLToPath(new URL(`../src/gemline/hosts/static/icons/${side}.png`, import.meta.url));
  await square(side).png({ palette: true }).toFile(path);
}
