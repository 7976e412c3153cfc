import type { ReactElement } from "react";
import { t } from "../../../lib/i18n";
import { ButtonLink } from "../../../ui/Button";
import { takeFocus } from "../lessons/takeFocus";
import { libraryGameOf, type Puzzle, usePick, usePuzzle, type Way } from "./queries";

/** Leads to the puzzle after one that is over. It reads that one ahead, so that the board does not blink. */
export function Onwards({
  puzzle: { id, source, set },
}: {
  puzzle: Pick<Puzzle, "id" | "source" | "set">;
}): ReactElement {
  const after = libraryGameOf(id);
  const way: Way = after ? { kind: "problem", after } : set ? { kind: "next", set: set.id } : { kind: "mistake" };
  const { data: picked } = usePick(way);
  usePuzzle(picked?.id);
  const last = picked && !picked.id;
  const end =
    source === "library"
      ? { to: "/library", label: t("library.toLibrary") }
      : { to: "/learn/puzzles", label: t("puzzle.more") };
  return (
    <ButtonLink
      className="lesson-onwards"
      variant="primary"
      icon="next"
      ref={takeFocus}
      to={last ? end.to : picked ? `/learn/puzzles/${picked.id}` : pathOf(way)}
    >
      {last ? end.label : t(source === "library" ? "puzzle.nextProblem" : "puzzle.next")}
    </ButtonLink>
  );
}

/** The page that picks a puzzle in this way. */
export function pathOf(way: Way): string {
  if (way.kind === "mistake") return "/learn/puzzles/mistakes";
  return `/learn/puzzles/${way.kind === "problem" ? `after/${way.after}` : `${way.kind}/${way.set}`}`;
}
