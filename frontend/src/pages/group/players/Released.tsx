import type { ReactElement } from "react";
import { useLink } from "../../../features/join/useLink";
import { t } from "../../../lib/i18n";
import type { Schemas } from "../../../session/types";
import { Button } from "../../../ui/Button";

/** The links by which released players take over their accounts. They are shown once, for whoever has lost their card. */
export function Released({ players }: { players: Schemas["ReleasedPlayer"][] }): ReactElement {
  const site = useLink("").href;
  const until = new Date(players[0]?.link.expiresAt ?? 0);
  return (
    <section className="card group-card released printout" ref={showOnce}>
      <h2>{t("released.title")}</h2>
      <p>{t("released.text", { until })}</p>
      <dl>
        {players.map(({ id, name, link }) => (
          <div key={id}>
            <dt>
              <bdi>{name}</bdi>
            </dt>
            <dd dir="ltr">{new URL(link.path, site).href}</dd>
          </div>
        ))}
      </dl>
      <Button icon="print" onClick={() => print()}>
        {t("report.print")}
      </Button>
    </section>
  );
}

function showOnce(section: HTMLElement | null): void {
  section?.scrollIntoView({ block: "nearest" });
}
