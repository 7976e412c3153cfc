import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { type Draft, keepDraft, newDraft, pathOf } from "../../../features/analysis/drafts";
import { wordsOf } from "../../../features/analysis/useAnalyse";
import { useLink } from "../../../features/join/useLink";
import { DownloadButton } from "../../../features/request/DownloadButton";
import { t } from "../../../lib/i18n";
import { useLocation, useNavigate } from "../../../lib/router";
import { api, ask } from "../../../session/client";
import { useNicknameOnly } from "../../../session/site";
import { Button } from "../../../ui/Button";
import { CopyButton } from "../../../ui/CopyButton";
import { Dialog } from "../../../ui/Dialog";
import { ErrorText, Field } from "../../../ui/Field";
import { LoginFirst } from "../LoginFirst";
import type { Editor } from "./useEditor";

const maxTitle = 200;

/** Every way to keep an analysis or hand it on: the library, a link and a file. */
export function SaveDialog({
  editor,
  ...dialog
}: {
  editor: Editor;
  open: boolean;
  onClose: () => void;
}): ReactElement {
  async function file(): Promise<File> {
    const body = editor.draft.analysis;
    const text = await ask(api.POST("/api/v1/pdn/write", { body, parseAs: "text" }));
    return new File([text], `${body.title?.trim() || t("analysis.title")}.pdn`, { type: "application/octet-stream" });
  }
  return (
    <Dialog {...dialog} title={t("analysis.saveAndShare")}>
      <LoginFirst why={t("analysis.loginFirst")}>
        <SaveForm editor={editor} />
        <Sharing editor={editor} />
      </LoginFirst>
      <DownloadButton icon="download" file={file}>
        {t("checkers.replay.download")}
      </DownloadButton>
    </Dialog>
  );
}

function SaveForm({ editor: { draft, update } }: { editor: Editor }): ReactElement {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const { mutate, error, isPending } = useMutation({
    mutationFn: ({ id, analysis, saved }: Draft) =>
      ask(
        api.PUT("/api/v1/analyses/{id}", {
          params: { path: { id } },
          body: { version: saved?.version ?? 0, analysis },
        }),
      ),
    onSuccess(saved, sent) {
      if (pathOf(saved.id) === pathname)
        return update((now) => ({ ...now, saved, changed: now.analysis !== sent.analysis }));
      // A copy, of a shared analysis or of one that was saved elsewhere meanwhile, has an address of its own.
      keepDraft(pathname, undefined);
      keepDraft(pathOf(saved.id), { ...sent, saved, changed: false });
      navigate(pathOf(saved.id), { replace: true });
    },
  });
  const overtaken = error?.code === "stale" || error?.code === "not_found";
  const upToDate = draft.saved && !draft.changed;
  return (
    <form
      className="analysis-save"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(overtaken ? newDraft(draft.analysis, draft.at, draft.home) : draft);
      }}
    >
      <Field
        label={t("analysis.name")}
        value={draft.analysis.title ?? ""}
        maxLength={maxTitle}
        autoComplete="off"
        onChange={({ target: { value: title } }) =>
          update((now) => ({ ...now, analysis: { ...now.analysis, title }, changed: true }))
        }
      />
      <ErrorText>{overtaken ? t("analysis.overtaken") : wordsOf(error)}</ErrorText>
      <Button type="submit" variant={upToDate ? "plain" : "primary"} icon={upToDate ? "check" : "box"} busy={isPending}>
        <span aria-live="polite">
          {t(overtaken ? "analysis.saveCopy" : upToDate ? "analysis.saved" : "analysis.save")}
        </span>
      </Button>
    </form>
  );
}

/** Its button is there before the first save too, or it would arrive under the finger that saved. */
function Sharing({ editor: { draft, update } }: { editor: Editor }): ReactElement {
  const token = draft.saved?.token;
  const path = "/api/v1/analyses/{id}/link";
  const request = { params: { path: { id: draft.id } } };
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => ask(token ? api.DELETE(path, request) : api.PUT(path, request)),
    // Only the token is taken: a newer version would let this page save over changes that it has not seen.
    onSuccess: ({ token }) => update((now) => ({ ...now, saved: now.saved && { ...now.saved, token } })),
  });
  return (
    <>
      {token && <SharedLink token={token} />}
      <Button icon={token ? "lock" : "globe"} disabled={!draft.saved} busy={isPending} onClick={() => mutate()}>
        {t(token ? "analysis.withdraw" : "analysis.share")}
      </Button>
      <ErrorText>{error?.message}</ErrorText>
    </>
  );
}

function SharedLink({ token }: { token: string }): ReactElement {
  const { href } = useLink(`learn/analysis/shared/${token}`);
  return (
    <>
      <Field
        label={t("replay.link")}
        hint={t(useNicknameOnly() ? "analysis.linkWithoutWords" : "analysis.linkHint")}
        value={href}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <CopyButton variant="primary" text={href}>
        {t("replay.copy")}
      </CopyButton>
    </>
  );
}
