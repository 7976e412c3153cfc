import type { ReactElement } from "react";
import { cardsPath } from "../../../features/group/cardsPath";
import { type Group, inGroup } from "../../../features/group/useGroup";
import { RosterFields } from "../../../features/roster/RosterFields";
import { useRoster } from "../../../features/roster/useRoster";
import { t } from "../../../lib/i18n";
import { useNavigate } from "../../../lib/router";
import { reread } from "../../../session/cache";
import { api, ask } from "../../../session/client";
import "./AddPlayers.css";

/** A list of names beside what was understood of it. Adding them leads to their cards, or a family to sharing this device. */
export function AddPlayers({ group: { id, kind } }: { group: Group }): ReactElement {
  const navigate = useNavigate();
  const roster = useRoster({
    id,
    read: (body) => ask(api.POST("/api/v1/groups/{id}/players/preview", { ...inGroup(id), body })),
    add: (body, key) =>
      ask(api.POST("/api/v1/groups/{id}/players", { ...inGroup(id), body, headers: { "Idempotency-Key": key } })),
    onAdded: ({ items }) => {
      void reread("groups");
      navigate(kind === "family" ? `/groups/${id}/screens` : cardsPath(id, items));
    },
  });
  return (
    <section className="card group-card roster">
      <h2>{t("roster.title")}</h2>
      <RosterFields roster={roster} promise={t("roster.promise")} />
    </section>
  );
}
