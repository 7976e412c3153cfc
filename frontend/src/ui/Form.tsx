import { useMutation } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Problem } from "../api/problem";
import { fieldWords } from "../api/strings";
import { Button } from "./Button";
import { Complaint } from "./Field";
import "./Form.css";

interface FormProps<Name extends string> {
  /** The `name` of each field, as the API calls it. None may be left empty. */
  names: readonly Name[];
  /** Sends the values. A `Problem` that it throws is shown beside its field, or else over the button. */
  send: (values: Record<Name, string>) => Promise<void>;
  action: string;
  danger?: boolean;
  children: (errors: Partial<Record<Name, string>>) => ReactNode;
}

/** A form whose values stay in its inputs, so that whatever a password manager fills in is what gets sent. */
export function Form<Name extends string>({ names, send, action, danger, children }: FormProps<Name>): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const { mutate, error, isPending } = useMutation({
    mutationFn: async (data: FormData) => send(filledIn(names, data)),
    onSuccess: () => form.current?.reset(),
    // The cache would keep the password.
    gcTime: 0,
  });

  useEffect(() => {
    if (error) form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [error]);

  const errors = (error?.fields ?? {}) as Partial<Record<Name, string>>;
  return (
    <form
      ref={form}
      className="form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        mutate(new FormData(event.currentTarget));
      }}
    >
      {children(errors)}
      {!names.some((name) => errors[name]) && <Complaint>{error?.message}</Complaint>}
      <Button type="submit" variant={danger ? "danger" : "primary"} busy={isPending}>
        {action}
      </Button>
    </form>
  );
}

function filledIn<Name extends string>(names: readonly Name[], data: FormData): Record<Name, string> {
  const empty = names.filter((name) => !data.get(name));
  if (empty.length > 0)
    throw new Problem("invalid", Object.fromEntries(empty.map((name) => [name, fieldWords.required])));
  return Object.fromEntries(names.map((name) => [name, data.get(name)])) as Record<Name, string>;
}
