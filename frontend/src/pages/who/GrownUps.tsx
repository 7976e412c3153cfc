import { type ReactElement, useState } from "react";
import { UsernameField } from "../../features/account/fields";
import { Form } from "../../features/request/Form";
import { lastParent, rememberParent } from "../../features/screen/queries";
import { t } from "../../lib/i18n";
import { Link } from "../../lib/router";
import { setMe } from "../../session/cache";
import { api, ask } from "../../session/client";
import type { Schemas } from "../../session/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";

/** The way for a leader to get the device back. It takes their password, since the screen has none of their powers. */
export function GrownUps({ groupKind }: { groupKind: string }): ReactElement {
  const [open, setOpen] = useState(false);
  const name = lastParent.get()?.name;

  async function logIn(body: Schemas["Credentials"]): Promise<void> {
    const me = await ask(api.POST("/api/v1/session", { body }));
    rememberParent(groupKind, me);
    setMe(me);
  }

  return (
    <>
      <Button icon="lock" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("screen.grownUps")}
      </Button>
      <Dialog open={open} title={t("screen.grownUps")} onClose={() => setOpen(false)}>
        <Form names={["username", "password"]} send={logIn} action={t("entry.login.action")}>
          {(errors) => (
            <>
              <UsernameField label={t("entry.name")} defaultValue={name} error={errors.username} />
              <Field
                name="password"
                type="password"
                label={t("entry.password")}
                autoComplete="current-password"
                error={errors.password}
                // A dialog that opens looks for the attribute, which React's `autoFocus` does not write.
                ref={(input) => void input?.toggleAttribute("autofocus", name !== undefined)}
              />
            </>
          )}
        </Form>
        <Link to="/recover">{t("entry.login.forgot")}</Link>
      </Dialog>
    </>
  );
}
