import { writeFileSync } from "node:fs";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const outDir = "server/api/site/dist";

/** Go's embed needs the folder to hold a file even before the first build, and Vite empties it. */
const keepPlaceholder = {
  name: "keep-placeholder",
  apply: "build",
  closeBundle: () => writeFileSync(`${outDir}/.keep`, ""),
};

/** Fetches the fonts of the first page beside its script, so that text is not drawn once without them and then moved. */
const preloadFonts = {
  name: "preload-fonts",
  apply: "build",
  transformIndexHtml: (_, { bundle }) =>
    Object.keys(bundle)
      .filter((file) => /-latin-(\d+|wght)-.*\.woff2$/.test(file))
      .map((file) => ({
        tag: "link",
        attrs: { rel: "preload", as: "font", href: `./${file}`, crossorigin: true },
        injectTo: "head",
      })),
};

export default defineConfig({
  root: "frontend",
  // The base path is a setting, so the server supplies it at run time in <base href>.
  base: "./",
  plugins: [react(), keepPlaceholder, preloadFonts],
  // The content security policy allows no data: URLs.
  build: { outDir: `../${outDir}`, emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8080", ws: true } } },
  test: { include: ["src/**/*.test.ts"] },
});
