import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { t } from "../../lib/i18n";
import { reread } from "../../session/cache";
import { api, ask } from "../../session/client";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Select } from "../../ui/Select";
import { Pending } from "../request/Failure";
import type { Members } from "./credit";
import { PinPad } from "./PinPad";
import { PlayerGrid } from "./PlayerGrid";
import { creditableQuery, type Player } from "./queries";
import "./MemberPicker.css";

interface MemberPickerProps {
  /** Those who have other seats. The rest must come from their group. */
  seated: Members;
  /** With nobody, for someone who is not in the group. */
  onPick: (player?: Player) => void;
  busy?: boolean;
}

/** The inside of a dialog that picks who gets a seat's result. A player who has a PIN presses it first. */
export function MemberPicker({ seated, onPick, busy }: MemberPickerProps): ReactElement {
  const { data: groups, error, refetch } = useQuery(creditableQuery);
  const [groupId, setGroupId] = useState<string>();
  const [asked, setAsked] = useState<Player>();
  if (!groups) return <Pending error={error} onRetry={refetch} />;

  async function unlock(player: Player, pin: number[]): Promise<void> {
    await ask(api.POST("/api/v1/screen/company", { body: { playerId: player.id, pin } }));
    void reread(...creditableQuery.queryKey);
    setAsked(undefined);
    onPick(player);
  }

  if (asked) {
    return (
      <PinPad picture={asked.picture} send={(pin) => unlock(asked, pin)}>
        <Button variant="quiet" icon="back" onClick={() => setAsked(undefined)}>
          {t("screen.notMe", { name: asked.name })}
        </Button>
      </PinPad>
    );
  }
  const isSeated = ({ id }: Player): boolean => seated.some((member) => member?.id === id);
  const settled = groups.find(({ players }) => players.some(isSeated));
  const group = settled ?? groups.find(({ id }) => id === groupId) ?? groups[0];
  return (
    <div className="member-picker">
      {group && !settled && groups.length > 1 && (
        <Select
          label={t("screen.group")}
          value={group.id}
          options={groups.map(({ id, name }) => [id, name])}
          onChange={setGroupId}
        />
      )}
      <PlayerGrid
        players={group?.players.filter((player) => !isSeated(player)) ?? []}
        busy={busy}
        onPick={(player) => (player.needsPin ? setAsked(player) : onPick(player))}
      >
        <button type="button" aria-busy={busy} aria-disabled={busy} onClick={() => busy || onPick()}>
          <span className="player-grid-nobody">
            <Icon name="person" />
          </span>
          <b>{t("screen.someoneElse")}</b>
        </button>
      </PlayerGrid>
    </div>
  );
}
