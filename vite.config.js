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

export default defineConfig({
  root: "frontend",
  // The base path is a setting, so the server supplies it at run time in <base href>.
  base: "./",
  plugins: [react(), keepPlaceholder],
  // The content security policy allows no data: URLs.
  build: { outDir: `../${outDir}`, emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8080", ws: true } } },
  test: { include: ["src/**/*.test.ts"] },
});
