import { type ReactElement, useRef } from "react";
import { Link } from "react-router";
import type { Score } from "../../api/types";
import { findGame } from "../../games/registry";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { seatName } from "../../ui/table/seats";
import { reasonWords } from "../../ui/table/strings";
import { formatDuration } from "./duration";
import { words } from "./strings";
import type { Paging } from "./useHistory";
import "./History.css";

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const hour = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const list = new Intl.ListFormat();

export function History({ scores, paging }: { scores: Score[]; paging: Paging }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const { page, newer, older } = paging;

  // The new page is read from its top, and the button that was pressed may be about to be disabled.
  function turn(go: (() => void) | undefined): void {
    go?.();
    heading.current?.focus();
  }

  return (
    <section className="history card">
      <h2 ref={heading} tabIndex={-1}>
        {words.history}
      </h2>
      <table aria-busy={paging.query.isPlaceholderData}>
        <thead>
          <tr>
            {[words.result, words.game, words.details, words.length, words.date].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scores.map((score) => (
            <Row key={score.matchId} score={score} />
          ))}
        </tbody>
      </table>
      {(newer || older) && (
        <nav aria-label={words.pages}>
          <Button icon="back" disabled={!newer} onClick={() => turn(newer)}>
            {words.newer}
          </Button>
          <span role="status">{words.page(page)}</span>
          <Button disabled={!older} onClick={() => turn(older)}>
            {words.older}
            <Icon name="next" />
          </Button>
        </nav>
      )}
    </section>
  );
}

function Row({ score }: { score: Score }): ReactElement {
  const game = findGame(score.game);
  const title = game?.title ?? score.game;
  const opponents = score.seats.filter((_, seat) => seat !== score.seat).map(seatName);
  const own = game?.scoreRow?.(score);
  const finished = new Date(score.finishedAt);
  return (
    <tr>
      <td>
        <span className={`outcome outcome-${score.outcome}`}>
          {score.outcome === "won" && <Icon name={own ? "star" : "crown"} />}
          {own?.outcome ?? words.counts[score.outcome]}
        </span>
      </td>
      <td>
        {game?.Screen ? <Link to={`/match/${score.matchId}`}>{title}</Link> : <b>{title}</b>}
        <small>{score.unranked ? words.unranked : reasonWords[score.reason]}</small>
      </td>
      <td>{own?.details ?? words.against(list.format(opponents))}</td>
      <td>
        {own?.length ?? (
          <>
            {words.moves(score.moves)} <small>{formatDuration(score.durationMs)}</small>
          </>
        )}
      </td>
      <td>
        <time dateTime={score.finishedAt}>
          {day.format(finished)} <small>{hour.format(finished)}</small>
        </time>
      </td>
    </tr>
  );
}
