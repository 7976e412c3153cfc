import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import { t } from "../../../lib/i18n";
import { childrenOf, numberOf, type Place } from "./tree";
import "../../../features/replay/variations.css";
import "./MoveTree.css";

interface MoveTreeProps {
  place: Place;
  firstPly: number;
  onShow: (at: number) => void;
}

/** Other programs keep clocks and scores in comments, as in `[%clk 0:01]`. They are saved, but not shown. */
function Comment({ text = "" }: { text: string | undefined }): ReactNode {
  const words = text.replace(/\[%[^[\]]*\]/g, "").trim();
  return words && <p dir="auto">{words}</p>;
}

/** Every move, with variations set in and comments between. Only the one that is shown is a tab stop. */
export function MoveTree({ place: { nodes, at }, firstPly, onShow }: MoveTreeProps): ReactElement {
  const list = useRef<HTMLElement>(null);
  const children = childrenOf(nodes);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the button that is looked for changes with `at`
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!list.current || !current) return;
    if (list.current.contains(document.activeElement)) current.focus({ preventScroll: true });
    list.current.scrollTop = current.offsetTop - (list.current.clientHeight - current.offsetHeight) / 3;
  }, [at]);

  const button = (index: number, label: ReactNode): ReactElement => (
    <button
      key={index}
      type="button"
      tabIndex={index === at ? 0 : -1}
      aria-current={index === at}
      onClick={() => onShow(index)}
    >
      {label}
    </button>
  );

  function line(first: readonly number[], startPly: number): ReactNode[] {
    const parts: ReactNode[] = [];
    let [index, ...others] = first;
    for (let ply = startPly, numbered = true; index !== undefined; ply++) {
      const { move, mark, before, comment } = nodes[index] ?? {};
      const number = (numbered || ply % 2 === 0) && <span>{numberOf(ply)} </span>;
      parts.push(
        <Comment key={`before ${index}`} text={before} />,
        button(
          index,
          <>
            {number}
            {move}
            {mark && <em>{mark}</em>}
          </>,
        ),
        <Comment key={`after ${index}`} text={comment} />,
        ...others.map((other) => <div key={`instead ${other}`}>{line([other], ply)}</div>),
      );
      numbered = others.length > 0 || Boolean(comment);
      [index, ...others] = children[index] ?? [];
    }
    return parts;
  }

  return (
    <section ref={list} className="variations analysis-moves" aria-label={t("replay.moves")}>
      {button(0, <span>{t("replay.start")}</span>)}
      <Comment text={nodes[0]?.comment} />
      {nodes.length > 1 ? line(children[0] ?? [], firstPly) : <small>{t("analysis.moveBothSides")}</small>}
    </section>
  );
}
