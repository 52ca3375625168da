/** Icons and splash screens, all drawn from the game's logo. */

import { readFileSync } from "node:fs";
import sharp from "sharp";

export const NIGHT = "#0b1021";

const LOGO = readFileSync(new URL("../src/gemline/web/art/logo.svg", import.meta.url), "utf8");
const LOGO_SIDE = 512;
// The logo's first full-size path is its square ground. Without it, the gem and its glow fit any canvas.
const GEM = LOGO.replace(/<path d="M0 0h512v512H0z"[^>]*>/, "");
if (GEM === LOGO) throw new Error("art/logo.svg has changed: pictures.mjs cannot find its ground.");

function drawn(svg, side) {
  return sharp(Buffer.from(svg), { density: 72 * Math.max(1, side / LOGO_SIDE) }).resize(side, side);
}

/** Without transparency, which the App Store refuses in an icon. */
export function square(side) {
  return drawn(LOGO, side).removeAlpha();
}

/** `rounding` is the corners' radius as a share of the side: 0.5 gives a disc. */
export function rounded(side, rounding) {
  const shape = `<rect width="${side}" height="${side}" rx="${side * rounding}"/>`;
  const mask = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">${shape}</svg>`,
  );
  return drawn(LOGO, side).composite([{ input: mask, blend: "dest-in" }]);
}

/** The gem in the middle of the night sky, taking `share` of the shorter side. */
export async function centred(width, height, share) {
  const gem = await drawn(GEM, Math.round(share * Math.min(width, height)))
    .png()
    .toBuffer();
  return sharp({ create: { width, height, channels: 3, background: NIGHT } }).composite([{ input: gem }]);
}
