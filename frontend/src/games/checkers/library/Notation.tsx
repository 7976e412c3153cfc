import { Fragment, type ReactElement, type RefObject, useLayoutEffect, useState } from "react";
import type { Mistake } from "../../../features/review/findings";
import { Mark } from "../../../features/review/Mark";
import { t } from "../../../lib/i18n";
import { Button } from "../../../ui/Button";
import { type Line, markOf, type Ply } from "./tree";
import "../../../features/replay/variations.css";
import "./Notation.css";

/** Pixels kept for the current move and its comment. Only a taller list shows what came before. */
const commentRoom = 120;

interface LineProps {
  line: Line;
  current: Ply | undefined;
  onShow: (ply: Ply) => void;
  /** A review's verdicts, keyed by step. Only the main line has any. */
  mistakes?: ReadonlyMap<number, Mistake>;
}

interface NotationProps extends LineProps {
  /** The comments on the game as a whole. */
  comments: string[];
  /** The moves are a solution, so they stay covered until they are asked for, played or reviewed. */
  problem?: boolean;
  ref: RefObject<HTMLElement | null>;
}

/** An annotated game as a book prints it. The current move is kept near the top, with its comment under it. */
export function Notation({ comments, problem = false, ref, ...props }: NotationProps): ReactElement {
  const { current, line, mistakes } = props;
  const [covered, setCovered] = useState(problem && line.plies.length > 0);
  if (covered && (current || mistakes?.size)) setCovered(false);

  function uncover(): void {
    setCovered(false);
    ref.current?.focus();
  }

  useLayoutEffect(() => {
    const list = ref.current;
    const move = current && list?.querySelector<HTMLElement>("[aria-current=true]");
    list?.scrollTo({ top: move ? move.offsetTop - Math.max(list.clientHeight - commentRoom, 0) / 3 : 0 });
  }, [current, ref]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section ref={ref} className="variations notation" aria-label={t("library.moves")} tabIndex={0}>
      <Comments texts={comments} />
      {line.plies.length === 0 && <p>{t("library.noMoves")}</p>}
      {covered ? (
        <Button variant="quiet" icon="eye" onClick={uncover}>
          {t("library.showMoves")}
        </Button>
      ) : (
        <Plies {...props} />
      )}
    </section>
  );
}

function Comments({ texts }: { texts: string[] }): ReactElement | null {
  return texts.length > 0 ? <p>{texts.join(" ")}</p> : null;
}

/** Tab stops only at the first move of each variation: the arrow keys reach the rest. */
function Plies({ line, current, onShow, mistakes }: LineProps): ReactElement[] {
  return line.plies.map((ply, index) => {
    const before = line.plies[index - 1];
    const resumes = !before || before.comments.length + before.variations.length + ply.commentsBefore.length > 0;
    return (
      <Fragment key={ply.step}>
        <Comments texts={ply.commentsBefore} />
        <button
          type="button"
          tabIndex={line.replaces && !before ? 0 : -1}
          aria-current={ply === current}
          data-leads={ply.leads}
          onClick={() => onShow(ply)}
        >
          {(ply.leads || resumes) && <span>{`${ply.number}${ply.leads ? "." : "…"}`} </span>}
          {ply.route.move}
          {markOf(ply.annotation)}
          {ply.evaluation && <small title={t("library.evaluation")}> {ply.evaluation}</small>}
          <Mark verdict={mistakes?.get(ply.step)?.verdict} />
        </button>
        <Comments texts={ply.comments} />
        {ply.variations.map((variation) => (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls
          <div key={variation.id} role="group" aria-label={t("library.variation", { move: ply.route.move })}>
            <Plies line={variation} current={current} onShow={onShow} />
          </div>
        ))}
      </Fragment>
    );
  });
}
