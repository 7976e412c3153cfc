import { type ReactElement, type ReactNode, useState } from "react";
import { t } from "../../lib/i18n";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { PlayerPicture } from "../group/PlayerPicture";
import type { Player } from "./queries";
import { withName } from "./search";
import "./PlayerGrid.css";

/** With more players than a class has, looking through the pictures takes longer than typing. */
export const searchAbove = 40;

interface PlayerGridProps {
  players: readonly Player[];
  onPick: (player: Player) => void;
  busy?: boolean;
  /** A further tile, which comes first. */
  children?: ReactNode;
}

/** Players as pictures with names. The fewer they are, the larger. */
export function PlayerGrid({ players, onPick, busy = false, children }: PlayerGridProps): ReactElement {
  const [typed, setTyped] = useState("");
  const found = withName(players, typed);
  return (
    <>
      {players.length > searchAbove && <NameSearch typed={typed} onChange={setTyped} found={found.length} />}
      <div className="player-grid" data-few={players.length <= 6}>
        {children}
        {found.map((player) => (
          <button
            key={player.id}
            type="button"
            aria-busy={busy}
            aria-disabled={busy}
            onClick={() => busy || onPick(player)}
          >
            <PlayerPicture picture={player.picture} />
            <b>
              <bdi>{player.name}</bdi>
            </b>
            {player.needsPin && (
              <span className="player-grid-lock" role="img" aria-label={t("screen.pin.has")}>
                <Icon name="lock" />
              </span>
            )}
          </button>
        ))}
      </div>
    </>
  );
}

interface NameSearchProps {
  typed: string;
  onChange: (typed: string) => void;
  found: number;
}

export function NameSearch({ typed, onChange, found }: NameSearchProps): ReactElement {
  return (
    <div className="player-search">
      <Field
        type="search"
        label={t("screen.search")}
        hint={found === 0 ? t("screen.noSuchName") : undefined}
        value={typed}
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
        // It may be inside a game's form, which Enter would send.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
    </div>
  );
}
