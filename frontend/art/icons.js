// Renders the home-screen icons, which are the favicon's checker on a board, to frontend/public/icons.
// Run it after changing the art: CHROMIUM=$(which chromium) node frontend/art/icons.js
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const mascot = readFileSync(new URL("../public/favicon.svg", import.meta.url), "utf8");

/** A phone cuts its own shape out of a square one. Only the middle 80% of a maskable icon is sure to be kept. */
const icons = {
  "icon-192": { pixels: 192, corner: 22, size: 84 },
  "icon-512": { pixels: 512, corner: 22, size: 84 },
  "maskable-512": { pixels: 512, corner: 0, size: 68 },
  "apple-touch": { pixels: 180, corner: 0, size: 80 },
};

const icon = ({ pixels, corner, size }) => `
<svg id="icon" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="${pixels}" height="${pixels}">
  <pattern id="board" width="50" height="50" patternUnits="userSpaceOnUse">
    <path d="M0 0h50v50H0z" fill="#3d1541"/><path d="M0 0h25v50h25V25H0z" fill="#55235c"/>
  </pattern>
  <rect width="100" height="100" rx="${corner}" fill="url(#board)"/>
  ${mascot.replace("<svg", `<svg x="${(100 - size) / 2}" y="${(97 - size) / 2}" width="${size}" height="${size}"`)}
</svg>`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
for (const [name, shape] of Object.entries(icons)) {
  await page.setContent(icon(shape));
  const path = fileURLToPath(new URL(`../public/icons/${name}.png`, import.meta.url));
  await page.locator("#icon").screenshot({ path, omitBackground: true });
}
await browser.close();
