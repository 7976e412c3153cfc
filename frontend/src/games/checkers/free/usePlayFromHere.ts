import { useState } from "react";
import { fromLine, useAnalyse, wordsOf } from "../../../features/analysis/useAnalyse";
import { t } from "../../../lib/i18n";
import type { Color, Piece } from "../board/model";
import { rulesOf } from "../rules/rulesOf";
import { useChosenRules } from "../rules/useChosenRules";
import { useStartFrom } from "../rules/useStartFrom";
import { seatColors, type Variant, variantsOfSize } from "../rules/variants";
import type { FreeBoard } from "./freeboard";
import { COLORS } from "./positions";
import { isRefereed, misplaced, toFen } from "./refereed";

/** What the position is wanted for. Both need the same checks and the same answers. */
export type Purpose = "play" | "analyse";

interface PlayFromHere {
  /** Absent on a board of a size that no referee plays. */
  ask?: (purpose: Purpose) => void;
  purpose: Purpose;
  /** Why the position was turned down. It and the marks follow the board until the position is put right. */
  objection?: string;
  marked: readonly number[];
  /** The rule sets that are played on this size. */
  ruleSets: { size: number; chosen: Variant; onChange: (variant: Variant) => void };
  /** The question of who moves first. */
  question: { open: boolean; busy: boolean; error?: string; onChoose: (turn: Color) => void; onClose: () => void };
}

export function usePlayFromHere(free: FreeBoard, pieces: readonly Piece[]): PlayFromHere {
  const [stage, setStage] = useState<"idle" | "objecting" | "asking">("idle");
  const [rules] = useChosenRules();
  const [wanted, setWanted] = useState<Variant>();
  const { start, busy, error, reset } = useStartFrom();
  const analysis = useAnalyse();
  const [purpose, setPurpose] = useState<Purpose>("play");
  const { size } = free.board;
  const among = variantsOfSize(size);
  const chosen =
    [wanted, rules.variant].find((variant) => variant && among.includes(variant)) ?? among[0] ?? rules.variant;
  const refereed = isRefereed(size);
  const marked = refereed ? misplaced(pieces, size) : [];
  const hasBoth = COLORS.every((color) => pieces.some((piece) => piece.color === color));
  const fault = marked.length > 0 ? t("freeboard.misplaced") : hasBoth ? undefined : t("freeboard.needsBoth");
  if (stage === "objecting" && (!fault || !refereed)) setStage("idle");

  function choose(turn: Color): void {
    const options = { ...rulesOf({ variant: chosen }), fen: toFen(pieces, turn, chosen) };
    if (purpose === "play") start(options, options.fen);
    else analysis.mutate(fromLine({ game: "checkers", options }, 0, seatColors(chosen).indexOf("red")));
  }

  const ask = (asked: Purpose): void => {
    reset();
    analysis.reset();
    setPurpose(asked);
    // The yellow of a selection would hide a mark.
    free.select(null);
    setStage(fault ? "objecting" : "asking");
  };
  return {
    ask: refereed ? ask : undefined,
    purpose,
    objection: stage === "objecting" ? fault : undefined,
    marked: stage === "objecting" ? marked : [],
    ruleSets: { size, chosen, onChange: setWanted },
    question: {
      open: stage === "asking" && !fault,
      busy: busy || analysis.isPending,
      error: error ?? wordsOf(analysis.error),
      onChoose: choose,
      onClose: () => setStage("idle"),
    },
  };
}
