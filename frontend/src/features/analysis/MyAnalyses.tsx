import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { t } from "../../lib/i18n";
import { Link } from "../../lib/router";
import { api, ask } from "../../session/client";
import { useMe } from "../../session/site";
import type { GameName } from "../../session/types";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { useConfirm } from "../../ui/useConfirm";
import { allDrafts, keepDraft, pathOf } from "./drafts";
import "./MyAnalyses.css";

const nameOf = ({ title, game }: { title?: string; game: GameName }): string => title || t(`${game}.title`);

/** The analyses that I have saved, after those that this tab has yet to save. With none, it takes no room. */
export function MyAnalyses(): ReactElement | null {
  const me = useMe();
  const { confirm, dialog } = useConfirm();
  const list = useQuery({
    queryKey: ["analyses", me?.id],
    queryFn: async () => (await ask(api.GET("/api/v1/analyses"))).items,
    enabled: Boolean(me),
    gcTime: 0,
  });
  const removal = useMutation({
    mutationFn: (id: string) => ask(api.DELETE("/api/v1/analyses/{id}", { params: { path: { id } } })),
    onSuccess(_, id) {
      keepDraft(pathOf(id), undefined);
      return list.refetch();
    },
  });
  const saved = list.data ?? [];
  const unsaved = allDrafts().filter(([, draft]) => draft.changed && !draft.saved);
  if (saved.length + unsaved.length === 0 && !list.error) return null;

  async function remove(id: string, name: string): Promise<void> {
    const question = { title: t("analysis.deleteTitle", { name }), text: t("analysis.deleteText") };
    if (await confirm({ ...question, action: t("analysis.delete"), danger: true })) removal.mutate(id);
  }

  return (
    <section className="card my-analyses">
      <h2>{t("analysis.mine")}</h2>
      <ErrorText>{(list.error ?? removal.error)?.message}</ErrorText>
      <ul>
        {unsaved.map(([path, { analysis }]) => (
          <li key={path}>
            <Link to={path}>
              <b>
                <bdi>{nameOf(analysis)}</bdi>
              </b>{" "}
              <small>{t("analysis.unsavedRow", { moves: analysis.nodes.length - 1 })}</small>
            </Link>
          </li>
        ))}
        {saved.map((each) => (
          <li key={each.id}>
            <Link to={pathOf(each.id)}>
              <b>
                <bdi>{nameOf(each)}</bdi>
              </b>{" "}
              <small>
                {t("analysis.savedRow", { moves: each.moves, at: new Date(each.savedAt), shared: each.token !== null })}
              </small>
            </Link>
            <Button
              variant="quiet"
              icon="trash"
              aria-label={t("analysis.deleteNamed", { name: nameOf(each) })}
              onClick={() => remove(each.id, nameOf(each))}
            />
          </li>
        ))}
      </ul>
      {dialog}
    </section>
  );
}
