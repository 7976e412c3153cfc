import type { ReactElement } from "react";
import { PageTitle } from "../../features/page/PageTitle";
import { Pending } from "../../features/request/Failure";
import { tournamentName } from "../../features/tournament/names";
import { type Tournament, useTournament } from "../../features/tournament/useTournament";
import { t } from "../../lib/i18n";
import { useParams } from "../../lib/router";
import { Button, ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/States";
import { Tabs } from "../../ui/Tabs";
import { Certificates, certified } from "./Certificates";
import { CrossTable } from "./CrossTable";
import { Downloads } from "./Downloads";
import { PairingSheet } from "./PairingSheet";
import "../../ui/printout.css";
import "./PrintPage.css";

const sheets = [
  { name: "pairings", icon: "list", Sheet: PairingSheet, ready: (shown: Tournament) => shown.pairings.length > 0 },
  { name: "table", icon: "equal", Sheet: CrossTable, ready: (shown: Tournament) => shown.players.length > 0 },
  {
    name: "certificates",
    icon: "trophy",
    Sheet: Certificates,
    ready: (shown: Tournament) => certified(shown).length > 0,
  },
] as const;

/** What a tournament puts on paper, shown as it will be printed. */
export default function PrintPage(): ReactElement {
  const { id = "", what } = useParams();
  const { data: tournament, error, refetch } = useTournament(id);
  const open = sheets.find(({ name }) => name === what) ?? sheets[0];
  if (!tournament) return <Pending error={error} onRetry={refetch} />;
  const ready = open.ready(tournament);
  return (
    <>
      <PageTitle>{tournamentName(tournament)}</PageTitle>
      <Tabs
        label={t("print.sheets")}
        tabs={sheets.map(({ name, icon }) => ({
          to: `/tournaments/${id}/print/${name}`,
          icon,
          label: t(`print.${name}.title`),
          current: name === open.name,
        }))}
      />
      <div className="print-actions">
        {ready && (
          <Button variant="primary" icon="print" onClick={() => print()}>
            {t("print.print")}
          </Button>
        )}
        <Downloads tournament={tournament} />
        <ButtonLink icon="back" to={`/tournaments/${id}`}>
          {t("print.back")}
        </ButtonLink>
      </div>
      {ready ? (
        <open.Sheet tournament={tournament} />
      ) : (
        <Empty mood="asleep" title={t("print.nothing")} text={t(`print.${open.name}.notYet`)} />
      )}
    </>
  );
}
