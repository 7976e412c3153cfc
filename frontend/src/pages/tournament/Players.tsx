import { type ReactElement, useState } from "react";
import { Face } from "../../features/tournament/Face";
import { LongList } from "../../features/tournament/LongList";
import { namesOf, playerName } from "../../features/tournament/names";
import type { Player, Tournament } from "../../features/tournament/useTournament";
import { formatList, t } from "../../lib/i18n";
import { Dialog } from "../../ui/Dialog";
import { AddPlayers } from "./AddPlayers";
import { PlayerControls } from "./PlayerControls";
import "./Players.css";

/** Who is in the tournament. An organiser also adds people here, at any time before the end. */
export function Players({ tournament }: { tournament: Tournament }): ReactElement {
  const { players, organises, state, round, me } = tournament;
  const [openId, setOpenId] = useState<number>();
  const open = players.find(({ id }) => id === openId);
  const manages = organises && state !== "finished";
  return (
    <div className="entrants">
      {manages && round === 0 && <AddPlayers tournament={tournament} />}
      {manages && round > 0 && (
        <details className="fold">
          <summary>{t("entrants.latecomer")}</summary>
          <AddPlayers tournament={tournament} />
        </details>
      )}
      {(players.length > 0 || !manages) && (
        <div className="group-card">
          <h2>{t("entrants.count", { count: players.length })}</h2>
          {manages && <p className="group-note">{t("entrants.hint")}</p>}
          <LongList items={players} nameOf={playerName} always={({ id }) => id === me}>
            {(shown) => (
              <ul className="entrant-list">
                {shown.map((player) => {
                  const face = <Entrant tournament={tournament} player={player} />;
                  return (
                    <li key={player.id} data-status={player.status}>
                      {manages && player.kind !== "deleted" ? (
                        <button type="button" aria-haspopup="dialog" onClick={() => setOpenId(player.id)}>
                          {face}
                        </button>
                      ) : (
                        <div>{face}</div>
                      )}
                    </li>
                  );
                })}
              </ul>
            )}
          </LongList>
        </div>
      )}
      <Dialog open={open !== undefined} title={open ? playerName(open) : ""} onClose={() => setOpenId(undefined)}>
        {open && <PlayerControls tournament={tournament} player={open} onDone={() => setOpenId(undefined)} />}
      </Dialog>
    </div>
  );
}

function Entrant({ tournament, player }: { tournament: Tournament; player: Player }): ReactElement {
  const { id, status, kind } = player;
  const apart = tournament.apart
    .filter((pair) => pair.includes(id))
    .flatMap((pair) => pair.filter((each) => each !== id));
  const notes = [
    status !== "playing" && t(`tournament.status.${status}`),
    kind === "name" && t("boards.wooden"),
    apart.length > 0 && t("entrants.apartFrom", { names: formatList(apart.map(namesOf(tournament))) }),
  ];
  return (
    <>
      <Face player={player} size="2rem" />
      <span>
        <bdi>{playerName(player)}</bdi> <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
}
