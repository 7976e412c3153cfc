import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { goLive } from "./api/live";
import { App } from "./app/App";
import { recoverFromUpgrades } from "./app/upgrade";

recoverFromUpgrades();
goLive();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
