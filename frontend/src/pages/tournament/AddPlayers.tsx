import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { describeProblem } from "../../features/group/describeProblem";
import { OnlyHere } from "../../features/group/OnlyHere";
import { PlayerPicture } from "../../features/group/PlayerPicture";
import { inGroup, type Member, playersOf, useGroup } from "../../features/group/useGroup";
import { useLink } from "../../features/join/useLink";
import { RosterFields } from "../../features/roster/RosterFields";
import { useRoster } from "../../features/roster/useRoster";
import { LongList } from "../../features/tournament/LongList";
import { joinPath } from "../../features/tournament/names";
import { useChange } from "../../features/tournament/useChange";
import { inTournament, storeTournament, type Tournament } from "../../features/tournament/useTournament";
import { t } from "../../lib/i18n";
import { api, ask } from "../../session/client";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { ErrorText, Field } from "../../ui/Field";
import QrCode from "../../ui/QrCode";

/** The ways in: from the tournament's group, by its code, by name alone, and for the organiser. */
export function AddPlayers({ tournament }: { tournament: Tournament }): ReactElement {
  const { id, groupId, joinCode, me } = tournament;
  const [listing, setListing] = useState(false);
  const { send, busy, problem } = useChange();
  const join = (): void =>
    send(api.PUT("/api/v1/tournaments/{id}/me", { ...inTournament(id), body: { status: "playing" } }));
  return (
    <div className="group-card">
      {tournament.round === 0 && <h2>{t("roster.title")}</h2>}
      {groupId && <FromGroup tournament={tournament} groupId={groupId} />}
      <div className="group-actions">
        <Button icon="list" aria-haspopup="dialog" onClick={() => setListing(true)}>
          {t("entrants.byName")}
        </Button>
        {me === null && (
          <Button icon="person" busy={busy} onClick={join}>
            {t("entrants.meToo")}
          </Button>
        )}
        <ErrorText>{describeProblem(problem)}</ErrorText>
      </div>
      {joinCode && <Invitation code={joinCode} />}
      <Dialog open={listing} title={t("entrants.byName")} onClose={() => setListing(false)}>
        <ByName id={id} onDone={() => setListing(false)} />
      </Dialog>
    </div>
  );
}

function FromGroup({ tournament, groupId }: { tournament: Tournament; groupId: string }): ReactElement | null {
  const group = useGroup(groupId).data;
  const { send, busy, problem } = useChange();
  const entered = new Set(tournament.players.map(({ accountId }) => accountId));
  const all = group ? playersOf(group) : [];
  const missing = all.filter(({ id }) => !entered.has(id));
  const { data: on = [] } = useQuery({
    queryKey: ["groups", groupId, "on"],
    queryFn: async () => (await ask(api.GET("/api/v1/groups/{id}/now", inGroup(groupId)))).on,
    enabled: missing.length > 0,
    refetchInterval: 4_000,
  });
  const present = missing.filter(({ id }) => on.includes(id));

  function add(members: Member[]): void {
    const body = { players: members.map(({ id }) => ({ accountId: id })) };
    send(api.POST("/api/v1/tournaments/{id}/players", { ...inTournament(tournament.id), body }));
  }

  if (missing.length === 0) return null;
  return (
    <>
      <div className="group-actions">
        {present.length > 0 && present.length < missing.length && (
          <Button icon="plus" busy={busy} onClick={() => add(present)}>
            {t("entrants.addPresent", { count: present.length })}
          </Button>
        )}
        <Button variant={entered.size < 2 ? "primary" : "plain"} icon="plus" busy={busy} onClick={() => add(missing)}>
          {t(missing.length < all.length ? "entrants.addRest" : "entrants.addAll", { count: missing.length })}
        </Button>
        <ErrorText>{describeProblem(problem)}</ErrorText>
      </div>
      <details className="fold">
        <summary>{t("entrants.oneByOne")}</summary>
        <LongList items={missing} nameOf={({ name }) => name}>
          {(shown) => (
            <ul className="faces">
              {shown.map((member) => (
                <li key={member.id}>
                  <button
                    type="button"
                    className="face"
                    aria-label={t("entrants.add", { name: member.name })}
                    onClick={() => add([member])}
                  >
                    <PlayerPicture picture={member.picture} />
                    <bdi>{member.name}</bdi>
                  </button>
                </li>
              ))}
            </ul>
          )}
        </LongList>
      </details>
    </>
  );
}

function Invitation({ code }: { code: string }): ReactElement | null {
  const { href, onlyHere, pending } = useLink(joinPath(code));
  if (pending) return null;
  return (
    <>
      <div className="entrants-invitation">
        <QrCode text={href} label={t("entrants.qrCode")} />
        <div>
          <p className="group-note">{t("entrants.scan")}</p>
          <code dir="ltr">{code}</code>
          <CopyButton text={href}>{t("admin.link.copy")}</CopyButton>
        </div>
      </div>
      <Field readOnly dir="ltr" label={t("entrants.link")} value={href} onFocus={({ target }) => target.select()} />
      {onlyHere && <OnlyHere />}
    </>
  );
}

function ByName({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const roster = useRoster({
    id,
    read: (body) => ask(api.POST("/api/v1/tournaments/list", { body })),
    add: ({ list, answers }) =>
      ask(api.POST("/api/v1/tournaments/{id}/players", { ...inTournament(id), body: { list, answers } })),
    onAdded: (tournament) => {
      storeTournament(tournament);
      onDone();
    },
  });
  return <RosterFields roster={roster} promise={t("entrants.byNameText")} />;
}
