import type { ReactNode } from "react";
import { loginPath } from "../../features/account/destination";
import { t } from "../../lib/i18n";
import { useLocation } from "../../lib/router";
import { useAdmission, useMe, useSite } from "../../session/site";
import { Button, ButtonLink } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { useBecomeGuest } from "../entry/useBecomeGuest";

/** Shows its children to someone who is logged in, and anyone else why they should be and the ways in. */
export function LoginFirst({ why, children }: { why: string; children?: ReactNode }): ReactNode {
  const me = useMe();
  const { guests } = useAdmission();
  const sharedScreen = useSite((site) => site.screen);
  const { pathname } = useLocation();
  const { mutate, isPending, error } = useBecomeGuest();
  if (me) return children;
  return (
    <>
      <p>{why}</p>
      {guests === "on" && !sharedScreen && (
        <Button variant="primary" busy={isPending} onClick={() => mutate()}>
          {t("analysis.asGuest")}
        </Button>
      )}
      <ErrorText>{error?.message}</ErrorText>
      <ButtonLink icon="person" to={loginPath(pathname, sharedScreen ? "/who" : "/login")}>
        {t("frame.logIn")}
      </ButtonLink>
    </>
  );
}
