import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { goLive } from "./api/live";
import { App } from "./app/App";
import { recoverFromUpgrades } from "./app/upgrade";
import { games } from "./games/registry";
import { language } from "./ui/language";

document.documentElement.lang = language;
recoverFromUpgrades();
goLive();
for (const game of games) game.onLoad?.();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
