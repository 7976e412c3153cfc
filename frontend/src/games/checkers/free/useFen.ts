import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, ask } from "../../../session/client";
import type { Problem } from "../../../session/problem";
import type { Schemas } from "../../../session/types";
import type { Color } from "../board/model";
import { facts } from "../rules/variants";
import type { FreeBoard } from "./freeboard";
import { transpose } from "./refereed";

type Diagram = Schemas["CheckersDiagram"];

/** The three ways to number 8×8. Every other rule set of that size reads the first. */
export const numberings = ["english", "italian", "spanish"] as const;
export type Numbering = (typeof numberings)[number];

export interface Fen {
  open: boolean;
  setOpen: (open: boolean) => void;
  /** The side to move, which a FEN has and the free board lacks. */
  turn: Color;
  /** The same, but only if it was pasted or picked. */
  statedTurn: Color | undefined;
  setTurn: (turn: Color) => void;
  /** For copying and pasting alike. The 10×10 board has only one, and takes no notice of it. */
  numbering: Numbering;
  setNumbering: (numbering: Numbering) => void;
  /** Has the server read a FEN, and sets it up as one change to the board of its size. */
  paste: (fen: string) => void;
  /** The positions that the FEN can mean. If there are two, nothing is set up until one is chosen. */
  readings: readonly Diagram[];
  choose: (reading: Diagram) => void;
  /** Forgets the last answer, for when the text has changed. */
  reset: () => void;
  busy: boolean;
  error: string | undefined;
}

/**
 * A FEN does not give its board's size, and squares up to 32 are on both boards. They mean 8×8 nearly always, but
 * someone at the 10×10 board may mean either, so there the server reads the FEN both ways.
 */
async function read(fen: string, sizeInUse: number, variant: Numbering): Promise<Diagram[]> {
  if (sizeInUse !== 10 && variant !== "english") {
    const diagram = await ask(api.POST("/api/v1/checkers/position", { body: { fen, variant } }));
    return [{ ...diagram, pieces: transpose(diagram.pieces, variant) }];
  }
  const readAs = (size: number): Promise<Diagram> =>
    ask(api.POST("/api/v1/checkers/position", { body: { fen, size } }));
  if (sizeInUse !== 10) return [await readAs(8)];
  const unlessInvalid = (problem: Problem): undefined => {
    if (problem.code !== "invalid") throw problem;
  };
  const small = await readAs(8).catch(unlessInvalid);
  if (!small) return [await readAs(10)];
  const large = await readAs(10).catch(unlessInvalid);
  return large && large.size !== small.size ? [small, large] : [small];
}

export function useFen(free: FreeBoard, pastedTurn: Color | undefined, setSize: (size: number) => void): Fen {
  const [open, setOpen] = useState(false);
  const [numbering, setNumbering] = useState<Numbering>("english");
  // A side that is picked holds for the board and the pasted turn that it was picked over.
  const [picked, setPicked] = useState<{ turn: Color; free: FreeBoard; over: Color | undefined }>();
  const statedTurn = picked?.free === free && picked.over === pastedTurn ? picked.turn : pastedTurn;
  // It waits here until the page has changed to the board of its size.
  const [arrived, setArrived] = useState<Diagram>();
  const { mutate, data, isPending, error, reset } = useMutation<Diagram[], Problem, string>({
    mutationFn: (fen) => read(fen, free.board.size, numbering),
  });

  useEffect(() => {
    if (arrived?.size !== free.board.size) return;
    free.setUp(arrived.pieces, arrived.turn);
    setArrived(undefined);
  }, [arrived, free]);

  function choose(diagram: Diagram): void {
    setArrived(diagram);
    setSize(diagram.size);
    setPicked(undefined);
    setOpen(false);
  }

  return {
    open,
    setOpen(next) {
      reset();
      setOpen(next);
    },
    turn: statedTurn ?? facts[free.board.size === 10 ? "international" : numbering].first,
    statedTurn,
    setTurn: (turn) => setPicked({ turn, free, over: pastedTurn }),
    numbering,
    setNumbering(next) {
      reset();
      setNumbering(next);
    },
    paste: (fen) => mutate(fen, { onSuccess: ([only, other]) => only && !other && choose(only) }),
    readings: data ?? [],
    choose,
    reset,
    busy: isPending,
    error: error?.fields.fen ?? error?.message,
  };
}
