import { type ReactElement, useState } from "react";
import { describeProblem } from "../../features/group/describeProblem";
import { LongList } from "../../features/tournament/LongList";
import { namesOf } from "../../features/tournament/names";
import { useChange } from "../../features/tournament/useChange";
import { inTournament, type Pairing, type Tournament } from "../../features/tournament/useTournament";
import { useSetPosition } from "../../games/tournamentSetup";
import { t } from "../../lib/i18n";
import { api } from "../../session/client";
import { Dialog } from "../../ui/Dialog";
import { ErrorText } from "../../ui/Field";
import { type Option, Select } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { BoardControls } from "./BoardControls";
import { BoardRow } from "./BoardRow";
import { inPlay } from "./progress";
import "./Boards.css";

interface BoardsProps {
  tournament: Tournament;
  pastRound: number | undefined;
  onPastRound: (round: number | undefined) => void;
}

/** Rounds with more boards than this can be narrowed to those that everyone is waiting for. */
const fewBoards = 8;

/** The pairings of one round. An organiser enters results here, and swaps players before the round starts. */
export function Boards({ tournament, pastRound, onPastRound }: BoardsProps): ReactElement {
  const { id, version, format, round, paired, organises, pairings, me, drawnOpenings } = tournament;
  const nameOf = namesOf(tournament);
  const latest = paired ? round + 1 : round;
  const [openId, setOpenId] = useState<number>();
  const [picked, setPicked] = useState<number>();
  const [onlyInPlay, setOnlyInPlay] = useState(false);
  const swap = useChange();
  const position = useSetPosition(tournament);

  const boards = format === "arena" ? arenaBoards(tournament, pastRound) : roundBoards(tournament, pastRound ?? latest);
  const swapping = organises && paired && pastRound === undefined;
  const narrowable =
    format !== "arena" && !swapping && boards.length > fewBoards && boards.some(({ result }) => !result);
  const open = pairings.find((pairing) => pairing.id === openId);
  const entering = organises && !swapping && boards.some(({ wooden, result }) => wooden && !result);

  function pick(playerId: number): void {
    setPicked(picked === undefined ? playerId : undefined);
    if (picked === undefined || picked === playerId) return;
    const body = { players: [picked, playerId], version };
    swap.send(api.POST("/api/v1/tournaments/{id}/swaps", { ...inTournament(id), body }));
  }

  const choices = roundChoices(tournament, latest);
  return (
    <>
      {choices.length > 1 && (
        <Select
          label={t("boards.show")}
          value={String(pastRound ?? "")}
          options={choices}
          onChange={(chosen) => onPastRound(chosen ? Number(chosen) : undefined)}
        />
      )}
      {narrowable && <Switch label={t("boards.onlyInPlay")} checked={onlyInPlay} onChange={setOnlyInPlay} />}
      {swapping && (
        <p className="group-note boards-swap" role="status">
          {picked === undefined ? t("boards.swapHint") : t("boards.swapWith", { name: nameOf(picked) })}
        </p>
      )}
      {entering && <p className="group-note">{t("boards.enterHint", { game: tournament.game })}</p>}
      {swapping && <ErrorText>{describeProblem(swap.problem)}</ErrorText>}
      <LongList
        items={narrowable && onlyInPlay ? boards.filter(({ result }) => !result) : boards}
        nameOf={({ board, players }) => `${board} ${players.map(nameOf).join(" ")}`}
        always={({ players }) => me !== null && players.includes(me)}
      >
        {(shown) => (
          <ol className="boards">
            {shown.map((pairing) => (
              <BoardRow
                key={pairing.id}
                tournament={tournament}
                pairing={pairing}
                nameOf={nameOf}
                swap={swapping ? { picked, pick } : undefined}
                onOpen={() => setOpenId(pairing.id)}
              />
            ))}
          </ol>
        )}
      </LongList>
      {boards.length === 0 ? (
        <p className="group-note">{t("boards.none")}</p>
      ) : (
        <>
          {position ?? (!drawnOpenings && <p className="group-note">{t("boards.firstMoves")}</p>)}
          {drawnOpenings && <p className="group-note">{t("boards.twoGames")}</p>}
        </>
      )}
      <Dialog
        open={open !== undefined}
        title={t("boards.board", { board: open?.board ?? 0 })}
        onClose={() => setOpenId(undefined)}
      >
        {open && <BoardControls tournament={tournament} pairing={open} onDone={() => setOpenId(undefined)} />}
      </Dialog>
    </>
  );
}

/** A bye comes last. */
function roundBoards({ pairings }: Tournament, round: number): Pairing[] {
  const all = pairings.filter((pairing) => pairing.round === round);
  return [...all.filter(({ board }) => board > 0), ...all.filter(({ board }) => board === 0)];
}

/** An arena is one round, so its past is its finished games, newest first. */
function arenaBoards(tournament: Tournament, pastRound: number | undefined): Pairing[] {
  return pastRound ? tournament.pairings.filter(({ result }) => result).reverse() : inPlay(tournament);
}

function roundChoices({ format }: Tournament, latest: number): Option[] {
  if (format === "arena") {
    return [
      ["", t("boards.inPlay")],
      ["1", t("boards.finished")],
    ];
  }
  return Array.from({ length: latest }, (_, i) => [
    i ? String(latest - i) : "",
    t("tournament.round", { round: latest - i }),
  ]);
}
