import type { ComponentProps, ReactElement } from "react";
import { Field } from "../../ui/Field";

type FieldProps = ComponentProps<typeof Field>;

/** An account's name, which a password manager fills in and a phone's keyboard leaves as it is typed. */
export function UsernameField(props: FieldProps): ReactElement {
  return <Field name="username" autoComplete="username" autoCapitalize="none" spellCheck={false} {...props} />;
}

/** The code on a player's card or a tournament's screen. */
export function CodeField(props: FieldProps): ReactElement {
  return (
    <Field
      name="code"
      dir="ltr"
      placeholder="•••-•••-•••"
      autoComplete="off"
      autoCapitalize="characters"
      autoCorrect="off"
      spellCheck={false}
      enterKeyHint="go"
      {...props}
    />
  );
}
