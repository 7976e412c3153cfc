import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { PlayerPicture } from "../../../features/group/PlayerPicture";
import { PinPad } from "../../../features/screen/PinPad";
import { Pin } from "../../../features/screen/PinShape";
import { NameSearch, searchAbove } from "../../../features/screen/PlayerGrid";
import { withName } from "../../../features/screen/search";
import { t } from "../../../lib/i18n";
import { reread } from "../../../session/cache";
import { api, ask } from "../../../session/client";
import type { Schemas } from "../../../session/types";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ErrorText } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Switch } from "../../../ui/Switch";
import { useConfirm } from "../../../ui/useConfirm";

type Player = Schemas["PlayerWithPin"];

/** The PINs start hidden, since a leader's page may be on a classroom's wall. */
export function Pins({ groupId, players }: { groupId: string; players: readonly Player[] }): ReactElement {
  const [shown, setShown] = useState(false);
  const [typed, setTyped] = useState("");
  const [editedId, setEditedId] = useState<number>();
  const edited = players.find(({ id }) => id === editedId);
  const { confirm, dialog } = useConfirm();
  const forAll = useMutation({
    async mutationFn(give: boolean) {
      const request = { params: { path: { id: groupId } } };
      await ask(give ? api.POST("/api/v1/groups/{id}/pins", request) : api.DELETE("/api/v1/groups/{id}/pins", request));
      await reread("groups");
      setShown(give);
    },
  });
  const withPin = players.filter(({ pin }) => pin).length;
  const found = withName(players, typed);

  async function removeAll(): Promise<void> {
    const question = { title: t("screen.pins.removeAllTitle"), text: t("screen.pins.removeAllText") };
    if (await confirm({ ...question, action: t("screen.pins.removeAll"), danger: true })) forAll.mutate(false);
  }

  return (
    <section className="card">
      <h2>{t("screen.pins.title")}</h2>
      <p>{t("screen.pins.explain")}</p>
      {withPin < players.length && (
        <Button icon="dice" busy={forAll.isPending} onClick={() => forAll.mutate(true)}>
          {t(withPin === 0 ? "screen.pins.giveAll" : "screen.pins.giveRest")}
        </Button>
      )}
      <ErrorText>{forAll.error?.message}</ErrorText>
      {withPin > 0 && <Switch label={t("screen.pins.show")} checked={shown} onChange={setShown} />}
      {players.length > searchAbove && <NameSearch typed={typed} onChange={setTyped} found={found.length} />}
      <ul className={shown ? "printout" : undefined}>
        {found.map((player) => (
          <li key={player.id}>
            <PlayerPicture picture={player.picture} size="2.5rem" />
            <div>
              <strong>
                <bdi>{player.name}</bdi>
              </strong>
              {player.locked && <small className="screens-locked">{t("screen.pins.locked")}</small>}
            </div>
            <Button
              variant="quiet"
              aria-haspopup="dialog"
              title={t("screen.pins.of", { name: player.name })}
              onClick={() => setEditedId(player.id)}
            >
              {player.pin && (shown ? <Pin pin={player.pin} /> : <Icon name="lock" />)}
              {!(player.pin && shown) && t(player.pin ? "screen.pins.change" : "screen.pins.set")}
            </Button>
          </li>
        ))}
      </ul>
      {shown && withPin > 0 && (
        <Button icon="print" onClick={() => print()}>
          {t("screen.pins.print")}
        </Button>
      )}
      {withPin > 1 && (
        <Button variant="quiet" icon="trash" busy={forAll.isPending} onClick={removeAll}>
          {t("screen.pins.removeAll")}
        </Button>
      )}
      <Dialog
        open={edited !== undefined}
        title={t("screen.pins.of", { name: edited?.name ?? "" })}
        onClose={() => setEditedId(undefined)}
      >
        {edited && <PinEditor groupId={groupId} player={edited} onDone={() => setEditedId(undefined)} />}
      </Dialog>
      {dialog}
    </section>
  );
}

function PinEditor({ groupId, player, onDone }: { groupId: string; player: Player; onDone: () => void }): ReactElement {
  /** With no PIN, it takes the player's away. */
  async function store(pin?: number[]): Promise<void> {
    const path = "/api/v1/groups/{id}/players/{member}/pin";
    const params = { path: { id: groupId, member: player.id } };
    await ask(pin ? api.PUT(path, { params, body: { pin } }) : api.DELETE(path, { params }));
    await reread("groups");
    onDone();
  }

  const { mutate, error, isPending } = useMutation({ mutationFn: store });
  return (
    <PinPad reveal picture={player.picture} send={store}>
      <p>{t("screen.pins.choose")}</p>
      {player.pin && (
        <div className="screens-pin-now">
          <Pin pin={player.pin} />
          {player.locked && (
            <Button busy={isPending} onClick={() => mutate(player.pin)}>
              {t("screen.pins.unlock")}
            </Button>
          )}
          <Button variant="danger" busy={isPending} onClick={() => mutate(undefined)}>
            {t("screen.pins.remove")}
          </Button>
        </div>
      )}
      <ErrorText>{error?.message}</ErrorText>
    </PinPad>
  );
}
