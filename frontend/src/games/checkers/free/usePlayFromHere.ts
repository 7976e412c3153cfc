import { useState } from "react";
import { useStartMatch } from "../../../api/useStartMatch";
import type { Color, Piece } from "../board/model";
import type { FreeBoard } from "./freeboard";
import { COLORS } from "./positions";
import { misplaced, REFEREED_SIZE, toFen } from "./refereed";
import { strings } from "./strings";

interface PlayFromHere {
  /** Absent on a board of a size that no referee plays. */
  ask?: () => void;
  /** Why the position was turned down. It and the marks follow the board until the position is put right. */
  objection?: string;
  marked: readonly number[];
  /** The question of who moves first. */
  question: { open: boolean; busy: boolean; error?: string; onChoose: (turn: Color) => void; onClose: () => void };
}

export function usePlayFromHere(free: FreeBoard, pieces: readonly Piece[]): PlayFromHere {
  const [stage, setStage] = useState<"idle" | "objecting" | "asking">("idle");
  const start = useStartMatch();
  const refereed = free.board.size === REFEREED_SIZE;
  const marked = refereed ? misplaced(pieces) : [];
  const hasBoth = COLORS.every((color) => pieces.some((piece) => piece.color === color));
  const fault = marked.length > 0 ? strings.misplaced : hasBoth ? undefined : strings.needsBoth;
  if (stage === "objecting" && (!fault || !refereed)) setStage("idle");

  const ask = (): void => {
    start.reset();
    // The yellow of a selection would hide a mark.
    free.select(null);
    setStage(fault ? "objecting" : "asking");
  };
  return {
    ask: refereed ? ask : undefined,
    objection: stage === "objecting" ? fault : undefined,
    marked: stage === "objecting" ? marked : [],
    question: {
      open: stage === "asking" && !fault,
      busy: start.isPending,
      error: start.error?.fields["options.fen"] ?? start.error?.message,
      onChoose: (turn) =>
        start.mutate({
          game: "checkers",
          options: { fen: toFen(pieces, turn) },
          // Seat 0 is Black, and the person who sets up a position takes the side that moves.
          seats: turn === "black" ? [{ kind: "me" }, { kind: "local" }] : [{ kind: "local" }, { kind: "me" }],
        }),
      onClose: () => setStage("idle"),
    },
  };
}
