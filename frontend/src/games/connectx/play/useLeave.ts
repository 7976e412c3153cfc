import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { t } from "../../../lib/i18n";
import { useNavigate } from "../../../lib/router";
import { abortMatch } from "../../../session/actions";
import type { MatchOf } from "../../../session/types";
import { useConfirm } from "../../../ui/useConfirm";

interface Leaving {
  leave: () => void;
  leaving: boolean;
  failure: string | undefined;
  dialog: ReactElement;
}

/** The way back to the options from a match at one screen, which is called off first. */
export function useLeave({ id, status, state }: MatchOf<"connectx">): Leaving {
  const navigate = useNavigate();
  const { confirm, dialog } = useConfirm();
  const abort = useMutation({ mutationFn: abortMatch });
  const toOptions = (): void => navigate("/play/connectx", { state: { splash: false } });

  async function leave(): Promise<void> {
    if (status === "finished") return toOptions();
    const begun = state.round > 1 || state.last !== null;
    const question = {
      title: t("connectx.play.leaveTitle"),
      text: t("connectx.play.leaveText"),
      action: t("connectx.play.leave"),
      danger: true,
    };
    if (!begun || (await confirm(question))) abort.mutate(id, { onSuccess: toOptions });
  }

  return { leave, leaving: abort.isPending || abort.isSuccess, failure: abort.error?.message, dialog };
}
