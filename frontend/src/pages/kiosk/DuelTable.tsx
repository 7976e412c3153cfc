import { type ReactElement, useEffect } from "react";
import { useConnection } from "../../api/live";
import { useMe } from "../../api/site";
import type { Match } from "../../api/types";
import { useMatch } from "../../api/useMatch";
import type { Game } from "../../games/game";
import { Character } from "../../ui/computer/Character";
import { levelOf } from "../../ui/computer/levels";
import { moodOf } from "../../ui/computer/mood";
import { Icon } from "../../ui/Icon";
import { playSound } from "../../ui/sound";
import { BoardOnly } from "../../ui/table/boardOnly";
import { verdictOf } from "../../ui/table/result";
import { seatName } from "../../ui/table/seats";
import { Child } from "./Child";
import { Ending } from "./Ending";
import type { DuelRules } from "./offers";
import { words } from "./strings";

interface DuelTableProps {
  id: string;
  game: Game;
  Piece: DuelRules["Piece"];
  onAgain: () => void;
}

/** The game's own board, with a face for each player. The one whose turn it is lights up. */
export function DuelTable({ id, game, Piece, onAgain }: DuelTableProps): ReactElement | undefined {
  const { query, act } = useMatch(id);
  const offline = useConnection() === "down";
  const match = query.data;
  if (!match) return undefined;
  const winner = match.result?.winner;
  return (
    <>
      <div className="kiosk-players">
        {match.seats.map((seat, number) => {
          const level = levelOf(seat);
          const name = seat.kind === "me" ? words.you : seatName(seat);
          const onTurn = match.turn === number;
          return (
            <div
              key={seat.color}
              className="kiosk-player"
              data-lit={onTurn || winner === number}
              role="img"
              aria-label={onTurn ? words.turn(name) : name}
            >
              {level ? (
                <Character level={level} mood={moodOf(match, number)} />
              ) : (
                <Child friend={seat.kind === "local"} cheering={winner === number} />
              )}
              <span className="kiosk-piece">
                <Piece color={seat.color} />
              </span>
              {winner === number && <Icon name="crown" />}
              {offline && onTurn && <Icon name="offline" />}
            </div>
          );
        })}
      </div>
      <div className="kiosk-stage">
        <BoardOnly value>{game.Screen && <game.Screen match={match} act={act} />}</BoardOnly>
      </div>
      {match.result && <Verdict match={match} onAgain={onAgain} />}
    </>
  );
}

function Verdict({ match, onAgain }: { match: Match; onAgain: () => void }): ReactElement {
  const { headline, feeling } = verdictOf(match, useMe()?.id);
  useEffect(() => playSound(feeling), [feeling]);
  const mine = match.seats[match.result?.winner ?? -1]?.kind === "me";
  return <Ending text={mine ? words.youWin : headline} won={feeling === "win"} onAgain={onAgain} />;
}
