import type { ReactElement, ReactNode } from "react";
import { Navigate, useLocation } from "react-router";
import { setMe } from "../../api/cache";
import { api, ask } from "../../api/client";
import { useMe } from "../../api/site";
import type { Schemas } from "../../api/types";
import { destinationOf } from "../../app/destination";
import { PageTitle } from "../../app/PageTitle";
import { ButtonLink } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { words } from "./strings";
import { ToyShelf } from "./ToyShelf";
import "./EntryPages.css";

const names = ["username", "password"] as const;

const nameInput = {
  name: "username",
  autoComplete: "username",
  autoCapitalize: "none",
  spellCheck: false,
  required: true,
};
const passwordInput = { name: "password", type: "password", required: true };

async function logIn(body: Schemas["Credentials"]): Promise<void> {
  setMe(await ask(api.POST("/api/v1/session", { body })));
}

async function register(body: Schemas["Credentials"]): Promise<void> {
  setMe(await ask(api.POST("/api/v1/accounts", { body })));
}

export function LoginPage(): ReactElement {
  return (
    <Entry page={words.login} otherPath="/register">
      <Form names={names} send={logIn} action={words.login.action}>
        {(errors) => (
          <>
            <Field {...nameInput} label={words.name} error={errors.username} />
            <Field {...passwordInput} label={words.password} autoComplete="current-password" error={errors.password} />
          </>
        )}
      </Form>
    </Entry>
  );
}

export function RegisterPage(): ReactElement {
  return (
    <Entry page={words.register} otherPath="/login">
      <Form names={names} send={register} action={words.register.action}>
        {(errors) => (
          <>
            <Field {...nameInput} label={words.name} hint={words.nameHint} error={errors.username} />
            <Field
              {...passwordInput}
              label={words.password}
              hint={words.passwordHint}
              autoComplete="new-password"
              error={errors.password}
            />
          </>
        )}
      </Form>
    </Entry>
  );
}

interface EntryProps {
  page: typeof words.login;
  otherPath: string;
  children: ReactNode;
}

/** The doorway that both forms stand in. Whoever is logged in passes straight through. */
function Entry({ page, otherPath, children }: EntryProps): ReactElement {
  const { search } = useLocation();
  if (useMe()) return <Navigate replace to={destinationOf(search)} />;
  return (
    <div className="entry card">
      <div className="entry-art">
        <ToyShelf />
      </div>
      <div className="entry-form">
        <PageTitle>{page.title}</PageTitle>
        {children}
        <p className="entry-other">
          {page.otherText}
          <ButtonLink to={otherPath + search}>{page.otherLink}</ButtonLink>
        </p>
      </div>
    </div>
  );
}
