import { useQuery } from "@tanstack/react-query";
import { memo, type ReactElement } from "react";
import { OnlyHere } from "../../features/group/OnlyHere";
import { PlayerPicture } from "../../features/group/PlayerPicture";
import { type Group, inGroup } from "../../features/group/useGroup";
import { WithGroup } from "../../features/group/WithGroup";
import { typed } from "../../features/join/network";
import { useLink } from "../../features/join/useLink";
import { PageTitle } from "../../features/page/PageTitle";
import { Pending } from "../../features/request/Failure";
import { t } from "../../lib/i18n";
import { Redirect, useSearchParams } from "../../lib/router";
import { api, ask } from "../../session/client";
import type { Schemas } from "../../session/types";
import { Button, ButtonLink } from "../../ui/Button";
import QrCode from "../../ui/QrCode";
import { Empty } from "../../ui/States";
import "./CardsPage.css";

type Card = Schemas["Card"];

/** As many as fit on both A4 and Letter. */
const cardsPerSheet = 10;

/** Encoding hundreds of codes again at each change to the page would be felt. */
const KeptQrCode = memo(QrCode);

/** The cards of the players in the address, or else of the whole group, to print and cut out. */
export default function CardsPage(): ReactElement {
  return (
    <WithGroup>
      {(group) => (group.leads ? <Cards group={group} /> : <Redirect replace to={`/groups/${group.id}`} />)}
    </WithGroup>
  );
}

function Cards({ group }: { group: Group }): ReactElement {
  const wanted = useSearchParams()[0].get("players")?.split(",").map(Number);
  const { href, onlyHere, pending } = useLink("card");
  const { data, error, refetch } = useQuery({
    queryKey: ["groups", group.id, "cards"],
    queryFn: () => ask(api.GET("/api/v1/groups/{id}/cards", inGroup(group.id))),
    // A card that has been replaced must never be printed from memory.
    gcTime: 0,
  });
  const cards = data?.items.filter(({ id }) => wanted?.includes(id) ?? true) ?? [];
  const sheets = Array.from({ length: Math.ceil(cards.length / cardsPerSheet) }, (_, sheet) =>
    cards.slice(sheet * cardsPerSheet, (sheet + 1) * cardsPerSheet),
  );
  const back = (
    <ButtonLink icon="eye" to={`/groups/${group.id}`}>
      {t("cards.toGroup")}
    </ButtonLink>
  );
  return (
    <>
      <PageTitle>{t("cards.heading", { name: group.name })}</PageTitle>
      {!data || pending ? (
        <Pending error={error} onRetry={refetch} />
      ) : cards.length === 0 ? (
        <Empty title={t("cards.none.title")} text={t("cards.none.text")}>
          {back}
        </Empty>
      ) : (
        <>
          {onlyHere && <OnlyHere />}
          <div className="group-actions">
            <Button variant="primary" icon="print" onClick={() => print()}>
              {t("cards.print", { count: cards.length })}
            </Button>
            <ButtonLink icon="screen" to={`/groups/${group.id}/screens`}>
              {t("screen.title")}
            </ButtonLink>
            {back}
          </div>
          <p className="group-note">{t("cards.text")}</p>
          <div className="card-sheets printout">
            {sheets.map((sheet) => (
              <div key={sheet[0]?.id} className="card-sheet">
                {sheet.map((card) => (
                  <LoginCard key={card.id} card={card} groupName={group.name} address={href} />
                ))}
              </div>
            ))}
          </div>
        </>
      )}
    </>
  );
}

function LoginCard({ card, groupName, address }: { card: Card; groupName: string; address: string }): ReactElement {
  const { name, picture, code } = card;
  return (
    <article className="login-card" aria-label={name}>
      <div className="login-card-who">
        <PlayerPicture picture={picture} named />
        <p data-length={name.length > 30 ? "long" : name.length > 16 ? "middling" : "short"}>
          <bdi>{name}</bdi>
        </p>
      </div>
      <KeptQrCode text={`${address}#${code}`} label={t("cards.qrCode", { name })} />
      <code translate="no">{code}</code>
      <p className="login-card-foot">
        <span dir="ltr">{typed(address)}</span>
        <bdi>{groupName}</bdi>
      </p>
    </article>
  );
}
