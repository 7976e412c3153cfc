import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { forgetAccount } from "../../features/account/forget";
import { useFreshCode } from "../../features/account/freshCode";
import { t } from "../../lib/i18n";
import { api, ask } from "../../session/client";
import { useMe } from "../../session/site";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { useConfirm } from "../../ui/useConfirm";
import { useGuestHasOtherLogins } from "./logins/useLogins";
import { useLeave } from "./useLeave";

export function LogOut(): ReactElement {
  const me = useMe();
  const leave = useLeave();
  const code = useFreshCode();
  const staysElsewhere = useGuestHasOtherLogins();
  const { confirm, dialog } = useConfirm();
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => ask(api.DELETE("/api/v1/session")),
    onSuccess: () => {
      if (me?.guest) forgetAccount(me.id);
      leave();
    },
  });

  async function logOut(): Promise<void> {
    const aboutCode = code && {
      title: t("recovery.logOut.title"),
      text: t("recovery.logOut.text", { code }),
      action: t("recovery.logOut.action"),
    };
    const aboutGuest = {
      title: t("account.guest.logOut.title"),
      text: t("account.guest.logOut.text"),
      action: t("account.guest.logOut.action"),
    };
    const loss = me?.guest && !staysElsewhere ? aboutGuest : aboutCode;
    if (!loss || (await confirm({ ...loss, danger: true }))) mutate();
  }

  return (
    <>
      <ErrorText>{error?.message}</ErrorText>
      <Button busy={isPending} onClick={logOut}>
        {t("account.logOut")}
      </Button>
      {dialog}
    </>
  );
}
