import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, ask } from "../../../api/client";
import type { Problem } from "../../../api/problem";
import type { Schemas } from "../../../api/types";
import type { Color } from "../board/model";
import type { FreeBoard } from "./freeboard";

type Diagram = Schemas["CheckersDiagram"];

export interface Fen {
  open: boolean;
  setOpen: (open: boolean) => void;
  /** The side to move, which a FEN has and the free board lacks. */
  turn: Color;
  setTurn: (turn: Color) => void;
  /** Has the server read a FEN, and sets it up as one change to the board of its size. */
  paste: (fen: string) => void;
  busy: boolean;
  error: string | undefined;
}

export function useFen(free: FreeBoard, setSize: (size: number) => void): Fen {
  const [open, setOpen] = useState(false);
  const [turn, setTurn] = useState<Color>("black");
  // It waits here until the page has changed to the board of its size.
  const [arrived, setArrived] = useState<Diagram>();
  const { mutate, isPending, error, reset } = useMutation<Diagram, Problem, string>({
    mutationFn: (fen) => ask(api.POST("/api/v1/checkers/position", { body: { fen, size: free.board.size } })),
  });

  useEffect(() => {
    if (arrived?.size !== free.board.size) return;
    free.setUp(arrived.pieces);
    setArrived(undefined);
  }, [arrived, free]);

  function receive(diagram: Diagram): void {
    setArrived(diagram);
    setSize(diagram.size);
    setTurn(diagram.turn);
    setOpen(false);
  }

  return {
    open,
    setOpen(next) {
      reset();
      setOpen(next);
    },
    turn,
    setTurn,
    paste: (fen) => mutate(fen, { onSuccess: receive }),
    busy: isPending,
    error: error?.fields.fen ?? error?.message,
  };
}
