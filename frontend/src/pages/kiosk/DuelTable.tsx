import { type ReactElement, useEffect } from "react";
import { Character, moodOf } from "../../features/computer/Character";
import { levelOf } from "../../features/computer/levels";
import { playSound } from "../../features/sound/sound";
import { verdictOf } from "../../features/table/result";
import { seatName } from "../../features/table/seats";
import { BoardOnly } from "../../features/table/Table";
import type { Game, KioskDuel } from "../../games/game";
import { t } from "../../lib/i18n";
import { useConnection } from "../../session/live";
import { useMe } from "../../session/site";
import type { Match } from "../../session/types";
import { useMatch } from "../../session/useMatch";
import { Icon } from "../../ui/Icon";
import { Child } from "./Child";
import { Ending } from "./Ending";

interface DuelTableProps {
  id: string;
  game: Game;
  Piece: KioskDuel["Piece"];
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
          const name = seat.kind === "me" ? t("kiosk.you") : seatName(seat, match.game);
          const onTurn = match.turn === number;
          return (
            <div
              key={seat.color}
              className="kiosk-player"
              data-lit={onTurn || winner === number}
              role="img"
              aria-label={onTurn ? t("kiosk.turn", { name }) : name}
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
              {offline && onTurn && (
                <span className="kiosk-offline">
                  <Icon name="offline" />
                </span>
              )}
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
  return <Ending text={mine ? t("kiosk.youWin") : headline} won={feeling === "win"} onAgain={onAgain} />;
}
