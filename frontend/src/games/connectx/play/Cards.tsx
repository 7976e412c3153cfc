import type { CSSProperties, ReactElement } from "react";
import { Presence } from "../../../features/table/Presence";
import { Rating } from "../../../features/table/Rating";
import { Bubble } from "../../../features/table/Reactions";
import { SeatFace } from "../../../features/table/SeatFace";
import { seatName } from "../../../features/table/seats";
import type { TableState } from "../../../features/table/useTable";
import { t } from "../../../lib/i18n";
import type { MatchOf } from "../../../session/types";
import { Token } from "../Token";
import "./Cards.css";

/** A card for each player, with the rounds that they have won. The one on turn stands out. */
export function Cards({ match, table }: { match: MatchOf<"connectx">; table: TableState }): ReactElement {
  const { seats, turn, state, options } = match;
  return (
    <ul className={`tallies ${seats.length > 2 ? "tallies-many" : ""}`} aria-label={t("connectx.play.players")}>
      {seats.map((seat, number) => {
        const wins = state.wins[number] ?? 0;
        return (
          <li
            key={seat.color}
            className="tally"
            aria-current={number === turn}
            data-left={seat.left}
            style={{ "--won": wins / options.winsNeeded } as CSSProperties}
          >
            <span className="tally-token">
              <SeatFace match={match} seat={number} />
              <Token color={seat.color} />
            </span>
            <span className="tally-name" title={seatName(seat, "connectx")}>
              <bdi>{seatName(seat, "connectx")}</bdi>
            </span>
            <span className="tally-wins" dir="ltr" aria-hidden="true">
              <b key={wins}>{wins}</b>/{options.winsNeeded}
            </span>
            <span className="visually-hidden">
              {t("connectx.play.roundsWon", { wins, target: options.winsNeeded })}
            </span>
            {seat.left ? (
              <span className="tally-left">{t("connectx.play.left")}</span>
            ) : (
              <Presence table={table} seat={number} />
            )}
            <Rating match={match} seat={number} />
            <Bubble table={table} seat={number} />
          </li>
        );
      })}
    </ul>
  );
}
