// Draws the four checkers and renders them to frontend/public/graphics.
// Run it after changing the art: CHROMIUM=$(which chromium) node frontend/art/pieces.js
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const pixels = 256;

const around = (count, draw) =>
  Array.from({ length: count }, (_, i) => `<g transform="rotate(${(360 * i) / count})">${draw}</g>`).join("");

/** Red has a beaded rim and a heart, Black a notched rim and a star, so that they differ without their colours. */
const sides = {
  red: {
    light: "#ff8577",
    body: "#ec3440",
    shade: "#c01b34",
    edge: "#7c0d26",
    rim: around(16, '<circle cy="-34" r="2.1" fill="#ffe3d6"/>'),
    emblem: "M0 15C-24 0-16-15-7-14Q-2-13.5 0-8Q2-13.5 7-14C16-15 24 0 0 15Z",
    ink: "#fff1e6",
  },
  black: {
    light: "#6d6380",
    body: "#322b40",
    shade: "#1e1829",
    edge: "#0c0812",
    rim: around(24, '<path d="M0-37.500v6" stroke="#8f84a6" stroke-width="2" stroke-linecap="round"/>'),
    emblem: "M0-16 4.7-6 15.5-4.6 7.6 3 9.6 14 0 8.6-9.6 14-7.6 3-15.5-4.6-4.7-6Z",
    ink: "#a79cc0",
  },
};

const crown = (edge) => `
  <g stroke="${edge}" stroke-width="1.8" stroke-linejoin="round" fill="url(#gold)">
    <path d="M-18 12-23-11-10-1 0-18 10-1 23-11 18 12Z"/>
    <rect x="-19.5" y="11" width="39" height="8" rx="3.5"/>
    <circle cx="-23" cy="-12" r="4"/><circle cy="-20" r="4.4"/><circle cx="23" cy="-12" r="4"/>
    <path d="M0-2 3.8 3 0 8-3.8 3Z" fill="#fff" stroke-width="1.2"/>
  </g>`;

const man = ({ emblem, ink, edge }) => `
  <g stroke-width="3" stroke-linejoin="round">
    <path d="${emblem}" fill="${edge}" stroke="${edge}" transform="translate(0 1.8)" opacity=".7"/>
    <path d="${emblem}" fill="${ink}" stroke="${ink}"/>
  </g>`;

const checker = (side, king) => `
<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" width="${pixels}" height="${pixels}">
  <linearGradient id="top" x2=".35" y2="1">
    <stop stop-color="${side.light}"/><stop offset=".4" stop-color="${side.body}"/><stop offset="1" stop-color="${side.shade}"/>
  </linearGradient>
  <linearGradient id="dish" x2="0" y2="1"><stop stop-color="${side.shade}"/><stop offset=".7" stop-color="${side.body}"/></linearGradient>
  <linearGradient id="gold" x2="0" y2="1"><stop stop-color="#fff0a0"/><stop offset="1" stop-color="#ffb81f"/></linearGradient>
  <filter id="soft"><feGaussianBlur stdDeviation="1.5"/></filter>
  <circle cy="4.5" r="41.5" opacity=".4" filter="url(#soft)"/>
  <circle cy="2.5" r="41.5" fill="${side.edge}"/>
  <g transform="translate(0 -2.5)">
    <circle r="41" fill="url(#top)" stroke="${side.edge}" stroke-width="1.2"/>
    ${king ? '<circle r="38.2" fill="none" stroke="url(#gold)" stroke-width="4.4"/>' : side.rim}
    <circle cy="1" r="${king ? 33 : 27.5}" fill="${side.light}" opacity=".7"/>
    <circle r="${king ? 33 : 27.5}" fill="url(#dish)"/>
    ${king ? crown(side.edge) : man(side)}
    <path d="M-35.5-16A39 39 0 0 1-11-37.4" fill="none" stroke="#fff" stroke-width="1.8" stroke-linecap="round" opacity=".6"/>
  </g>
</svg>`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
for (const [color, side] of Object.entries(sides)) {
  for (const rank of ["piece", "king"]) {
    await page.setContent(checker(side, rank === "king"));
    const path = fileURLToPath(new URL(`../public/graphics/${color}-${rank}.png`, import.meta.url));
    await page.locator("svg").screenshot({ path, omitBackground: true });
  }
}
await browser.close();
