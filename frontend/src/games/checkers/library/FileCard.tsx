import { type ReactElement, useState } from "react";
import { formatBytes } from "../../../lib/bytes";
import { t } from "../../../lib/i18n";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ErrorText } from "../../../ui/Field";
import { useConfirm } from "../../../ui/useConfirm";
import { useOffered } from "../rules/useOffered";
import { isImporting, type LibraryFile, useDelete, useReread } from "./queries";
import { Refusals } from "./Refusals";

export function FileCard({ file }: { file: LibraryFile }): ReactElement {
  const { confirm, dialog } = useConfirm();
  const removal = useDelete(file.id);

  async function remove(): Promise<void> {
    const question = {
      title: t("library.deleteTitle", { name: file.name }),
      text: t("library.deleteText"),
      action: t("library.delete"),
    };
    if (await confirm({ ...question, danger: true })) removal.mutate();
  }

  return (
    <li>
      <header>
        <h3>
          <bdi>{file.name}</bdi>
        </h3>
        <Button
          variant="quiet"
          icon="trash"
          aria-label={t("library.deleteFile", { name: file.name })}
          busy={removal.isPending}
          onClick={remove}
        />
      </header>
      <p role="status">
        {isImporting(file) ? t(`library.status.${file.status}`) : <b>{t("library.read", { count: file.games })}</b>}{" "}
        <small>{formatBytes(file.bytes)}</small>
      </p>
      {isImporting(file) ? (
        <label className="library-progress">
          <small>{t("library.read", { count: file.games })}</small>
          <progress value={file.progress} />
        </label>
      ) : (
        <Outcome file={file} />
      )}
      <ErrorText>{removal.error?.message}</ErrorText>
      {dialog}
    </li>
  );
}

/** What came of an import, and the ways to look into it or do it otherwise. */
function Outcome({ file }: { file: LibraryFile }): ReactElement {
  const [open, setOpen] = useState<"rules" | "refusals">();
  const close = (): void => setOpen(undefined);
  const reread = useReread(file.id);
  const variants = useOffered();
  return (
    <>
      {file.variants.map(({ variant, inferred, games }) => (
        <p key={`${variant} ${inferred}`}>
          {t("library.taken", {
            rules: t("checkers.rules", { variant, optionalCaptures: false }),
            inferred,
            count: file.variants.length > 1 ? games : 0,
          })}
        </p>
      ))}
      <ErrorText>{file.status === "done" ? undefined : t(`library.status.${file.status}`)}</ErrorText>
      <div className="library-actions">
        <Button aria-haspopup="dialog" onClick={() => setOpen("rules")}>
          {file.status === "done" ? t("library.otherRules") : t("library.readAgain")}
        </Button>
        {file.refused > 0 && (
          <Button variant="danger" icon="alert" aria-haspopup="dialog" onClick={() => setOpen("refusals")}>
            {t("library.refused", { count: file.refused })}
          </Button>
        )}
      </div>
      <Dialog open={open === "rules"} title={t("library.rulesTitle")} onClose={close}>
        <p>{t("library.rulesText")}</p>
        {[undefined, ...variants].map((variant) => (
          <Button
            key={variant ?? ""}
            icon={variant === (file.variant ?? undefined) ? "check" : undefined}
            aria-current={variant === (file.variant ?? undefined)}
            busy={reread.isPending}
            onClick={() => reread.mutate(variant, { onSuccess: close })}
          >
            {variant ? t("checkers.rules", { variant, optionalCaptures: false }) : t("library.infer")}
          </Button>
        ))}
        <ErrorText>{reread.error?.message}</ErrorText>
      </Dialog>
      <Dialog open={open === "refusals"} title={t("library.refusalsTitle")} onClose={close}>
        <Refusals file={file} />
      </Dialog>
    </>
  );
}
