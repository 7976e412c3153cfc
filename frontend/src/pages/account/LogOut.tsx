import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { api, ask } from "../../api/client";
import { useMe } from "../../api/site";
import { Button } from "../../ui/Button";
import { Complaint } from "../../ui/Field";
import { useConfirm } from "../../ui/useConfirm";
import { forgetAccount } from "./forget";
import { words } from "./strings";
import { useLeave } from "./useLeave";

export function LogOut(): ReactElement {
  const me = useMe();
  const leave = useLeave();
  const { confirm, dialog } = useConfirm();
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => ask(api.DELETE("/api/v1/session")),
    onSuccess: () => {
      if (me?.guest) forgetAccount(me.id);
      leave();
    },
  });

  async function logOut(): Promise<void> {
    if (!me?.guest || (await confirm({ ...words.guest.logOut, danger: true }))) mutate();
  }

  return (
    <>
      <Complaint>{error?.message}</Complaint>
      <Button busy={isPending} onClick={logOut}>
        {words.logOut}
      </Button>
      {dialog}
    </>
  );
}
