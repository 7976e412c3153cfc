import type { ReactElement } from "react";
import { CopyButton } from "../../ui/CopyButton";
import { Field } from "../../ui/Field";
import { isLoopback } from "../match/invitation";
import QrCode from "../match/QrCode";
import type { ResetLink } from "./requests";
import { words } from "./strings";

/** A reset link, to scan across the desk or to copy. */
export function Handout({ name, link }: { name: string; link: ResetLink }): ReactElement {
  const { href, hostname } = new URL(link.path, document.baseURI);
  return (
    <>
      <p>{words.link.give(name)}</p>
      <div className="people-code">
        <QrCode text={href} />
      </div>
      <Field
        readOnly
        label={words.link.label}
        hint={words.link.until(new Date(link.expiresAt))}
        value={href}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton variant="primary" text={href} autoFocus>
        {words.link.copy}
      </CopyButton>
      {isLoopback(hostname) && <p className="admin-note">{words.link.onlyHere}</p>}
    </>
  );
}
