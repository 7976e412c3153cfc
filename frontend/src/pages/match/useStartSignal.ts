import { useEffect, useRef } from "react";
import type { Match } from "../../api/types";
import { announce } from "../../ui/announce";
import { playSound } from "../../ui/sound";
import { words } from "./strings";

/** Tells whoever waited, and may be looking elsewhere, that the game has begun. */
export function useStartSignal(status: Match["status"]): void {
  const before = useRef(status);
  useEffect(() => {
    if (before.current === "waiting" && status === "playing") {
      playSound("crown");
      announce(words.begun);
    }
    before.current = status;
  }, [status]);
}
