import { useEffect } from "react";
import { announce } from "../announce";

/** Has a screen reader say the text whenever it changes. */
export function useAnnounced(text: string | null | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}
