import { useStartMatch } from "../../../api/useStartMatch";
import { seatColors, type Variant } from "./variants";

interface StartFrom {
  start: (variant: Variant, fen: string) => void;
  busy: boolean;
  /** Why the last position was refused, as when its game is already over. */
  error: string | undefined;
  reset: () => void;
}

/** "Play from here": opens a match at one screen, in which the account takes the side to move. */
export function useStartFrom(): StartFrom {
  const { mutate, isPending, error, reset } = useStartMatch();
  return {
    start(variant, fen) {
      const turn = fen.startsWith("W") ? "red" : "black";
      const seats = seatColors(variant).map((color) => ({ kind: color === turn ? "me" : "local" }) as const);
      mutate({ game: "checkers", options: { variant, fen }, seats });
    },
    busy: isPending,
    error: error?.fields["options.fen"] ?? error?.message,
    reset,
  };
}
