import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { catalogues } from "./frontend/i18n/plugin.js";

const outDir = "server/built/dist";

/** Go's embed needs the folder to hold a file even before the first build, and Vite empties it. */
const keepPlaceholder = {
  name: "keep-placeholder",
  apply: "build",
  closeBundle: () => writeFileSync(`${outDir}/.keep`, ""),
};

/** Leaves a Brotli and a gzip copy beside each text file, for the server to choose from. */
const precompress = {
  name: "precompress",
  apply: "build",
  writeBundle() {
    for (const file of readdirSync(outDir, { recursive: true }).filter((name) => /\.(js|json|css|svg)$/.test(name))) {
      const text = readFileSync(`${outDir}/${file}`);
      const copies = { br: brotliCompressSync(text), gz: gzipSync(text, { level: 9 }) };
      for (const [suffix, copy] of Object.entries(copies)) {
        if (copy.length < text.length) writeFileSync(`${outDir}/${file}.${suffix}`, copy);
      }
    }
  },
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
  // A new folder under the root would make the built site look out of date.
  cacheDir: "../node_modules/.vite",
  // The base path is a setting, so the server supplies it at run time in <base href>.
  base: "./",
  plugins: [
    react(),
    catalogues({
      folder: `${import.meta.dirname}/frontend/languages`,
      entry: `${import.meta.dirname}/frontend/src/main.tsx`,
    }),
    keepPlaceholder,
    preloadFonts,
    precompress,
  ],
  build: {
    // The first with :has() (Firefox), color-mix() (Chrome) and the lh unit (Safari), which no build can supply.
    // browser-check.js tells older ones so. It is served as written, so it must keep to the oldest syntax.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    outDir: `../${outDir}`,
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The first script lists every lazy script and stylesheet, so their names count towards its budget.
      output: {
        hashCharacters: "base36",
        // What three lazy scripts share goes into one file. Left to itself, it becomes dozens, each a request.
        codeSplitting: {
          groups: [
            { name: "first", tags: ["$initial"] },
            { name: "shared", minShareCount: 3 },
          ],
        },
        chunkFileNames: "assets/[hash:7].js",
        assetFileNames: ({ names }) =>
          names[0]?.endsWith(".css") ? "assets/[hash:7].css" : "assets/[name]-[hash][extname]",
      },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8080", ws: true } } },
  test: {
    setupFiles: "i18n/english.js",
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      // A fresh context keeps each file apart, for far less than a fresh process.
      { extends: true, test: { name: "unit", include: ["i18n/*.test.js", "src/**/*.test.ts"], pool: "vmThreads" } },
      {
        extends: true,
        test: { name: "component", include: ["component/*.test.ts"], environment: "happy-dom", testTimeout: 60_000 },
      },
    ],
  },
});
