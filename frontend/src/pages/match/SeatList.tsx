import type { CSSProperties, ReactElement } from "react";
import { isFree } from "../../features/seat/invitation";
import { seatLabel } from "../../features/table/seats";
import { shadeOf, sideName } from "../../features/table/sides";
import { t } from "../../lib/i18n";
import type { GameName, Seat } from "../../session/types";

function place({ kind, color, playerId }: Seat, game: GameName, myId: number | undefined): string {
  if (kind === "local") return t("room.local");
  if (kind === "computer") return t("room.computer", { color: sideName(game, color) });
  return playerId === myId ? t("room.yours", { color: sideName(game, color) }) : sideName(game, color);
}

export function SeatList({
  game,
  seats,
  myId,
}: {
  game: GameName;
  seats: Seat[];
  myId: number | undefined;
}): ReactElement {
  return (
    <ul className="waiting-seats" aria-label={t("room.seats")}>
      {seats.map((seat) => (
        <li key={seat.color} data-free={isFree(seat)}>
          <i style={{ "--seat": `var(--seat-${shadeOf(game, seat.color)})` } as CSSProperties} />
          <strong>
            <bdi>{seatLabel(seat, game)}</bdi>
          </strong>
          <small>{place(seat, game, myId)}</small>
        </li>
      ))}
    </ul>
  );
}
