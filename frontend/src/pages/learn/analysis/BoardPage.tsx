import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { loginPath } from "../../../features/account/destination";
import { type Draft, findDraft, newDraft } from "../../../features/analysis/drafts";
import { PageTitle } from "../../../features/page/PageTitle";
import { Pending } from "../../../features/request/Failure";
import { analysisKits } from "../../../games/analysisKits";
import { findGame } from "../../../games/registry";
import { t } from "../../../lib/i18n";
import { Redirect, useLocation, useParams } from "../../../lib/router";
import { api, ask } from "../../../session/client";
import { useMe } from "../../../session/site";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/States";
import { Screen } from "./Screen";
import { useEditor } from "./useEditor";

/** This tab's draft if the server has nothing newer to give, and otherwise the stored analysis at the draft's place. */
async function load(path: string, { id = "", token }: { id?: string; token?: string }): Promise<Draft> {
  const kept = findDraft(path);
  if (kept && (kept.changed || !(kept.saved || token))) return kept;
  let stored: Draft;
  if (token) {
    stored = newDraft(await ask(api.GET("/api/v1/shared-analyses/{id}", { params: { path: { id: token } } })));
  } else {
    const { analysis, ...saved } = await ask(api.GET("/api/v1/analyses/{id}", { params: { path: { id } } }));
    stored = { id, analysis, saved, at: 0, home: 0 };
  }
  return kept && kept.at < stored.analysis.nodes.length ? { ...stored, at: kept.at, home: kept.home } : stored;
}

/** Opens a draft, one of my saved analyses or a shared one. */
export default function BoardPage(): ReactElement {
  const { pathname } = useLocation();
  const params = useParams<{ id?: string; token?: string }>();
  const me = useMe();
  const [opened, setOpened] = useState<{ draft: Draft; by: number | undefined }>();
  const { data, error, refetch } = useQuery({
    queryKey: ["analysis", pathname, me?.id],
    queryFn: () => load(pathname, params),
    enabled: !opened,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  if (data && !opened) setOpened({ draft: data, by: me?.id });
  // A visitor who becomes a guest carries on undisturbed. After any other change of login, it is opened afresh.
  if (opened && opened.by !== me?.id) setOpened(opened.by === undefined ? { ...opened, by: me?.id } : undefined);
  if (opened) return <Opened path={pathname} draft={opened.draft} />;
  if (error?.code === "login_required" && !me) return <Redirect replace to={loginPath(pathname)} />;
  return (
    <>
      <PageTitle hidden>{t("analysis.title")}</PageTitle>
      {error?.code === "not_found" ? <Gone /> : <Pending error={error} onRetry={refetch} />}
    </>
  );
}

function Opened({ path, draft }: { path: string; draft: Draft }): ReactElement {
  const editor = useEditor(path, draft);
  const { game, title } = editor.draft.analysis;
  const [kit, Board] = [analysisKits[game], findGame(game)?.PositionBoard];
  return (
    <>
      <PageTitle hidden>{title?.trim() || t("analysis.title")}</PageTitle>
      {!kit || !Board ? (
        <Gone />
      ) : editor.position ? (
        <Screen editor={editor} position={editor.position} kit={kit} Board={Board} />
      ) : (
        <Pending error={editor.problem} onRetry={editor.retry} />
      )}
    </>
  );
}

function Gone(): ReactElement {
  return (
    <Empty title={t("analysis.goneTitle")} text={t("analysis.goneText")} mood="puzzled">
      <ButtonLink variant="primary" to="/learn/analysis">
        {t("analysis.another")}
      </ButtonLink>
    </Empty>
  );
}
