import type { ReactElement } from "react";
import { ButtonLink } from "../../ui/Button";
import { useAdmission } from "../entry/useAdmission";
import { words } from "./strings";

/** Tells a guest how long they last, and invites them to stay. */
export function GuestAccount(): ReactElement {
  const { registration } = useAdmission();
  return (
    <section className="card">
      <h2>{words.guest.title}</h2>
      <p>{words.guest.text}</p>
      {registration && (
        <>
          <p>{words.guest.invitation}</p>
          <ButtonLink variant="primary" icon="star" to="/register">
            {words.guest.register}
          </ButtonLink>
        </>
      )}
    </section>
  );
}
