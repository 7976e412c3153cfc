// Runs Vite, which reloads the frontend, and behind it a server that is rebuilt when its source changes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { relative, resolve } from "node:path";
import { createServer } from "vite";

const binary = resolve("bin/parlor-dev");
/** Where vite.config.js sends /api. As flags, they override whatever else is configured. */
const proxyTarget = ["--addr", "127.0.0.1:8080", "--base-path", "/"];

const isServerSource = (path) => /^(pkg|server|configs)\//.test(path) && !/_test\.go$|\/(dist|testdata)\//.test(path);

let server;
let rebuilds = Promise.resolve();
let debounce;

async function stopServer() {
  if (server?.kill()) await once(server, "exit");
}

async function rebuild() {
  const build = spawn("go", ["build", "-o", binary, "./server/cmd/parlor"], { stdio: "inherit" });
  const [status] = await once(build, "exit");
  if (status !== 0) {
    console.error("The server did not build. Waiting for the next edit.");
    return;
  }
  await stopServer();
  server = spawn(binary, ["serve", ...proxyTarget], { stdio: "inherit" });
}

/** A burst of saves makes one rebuild, and rebuilds never overlap. */
function scheduleRebuild() {
  clearTimeout(debounce);
  debounce = setTimeout(() => {
    rebuilds = rebuilds.then(rebuild);
  }, 100);
}

process.on("exit", () => server?.kill());
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());

const vite = await createServer({ clearScreen: false });
vite.watcher.add(["pkg", "server", "configs"].map((folder) => resolve(folder)));
vite.watcher.on("all", (_event, path) => {
  if (isServerSource(relative(".", path))) scheduleRebuild();
});
await vite.listen();
vite.printUrls();
scheduleRebuild();
