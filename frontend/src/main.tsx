import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { goLive } from "./api/live";
import { App } from "./app/App";
import { recoverFromUpgrades } from "./app/upgrade";
import { games } from "./games/registry";

recoverFromUpgrades();
goLive();
for (const game of games) game.onLoad?.();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
