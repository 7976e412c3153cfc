import { type ReactElement, useRef } from "react";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { Face } from "./Face";
import { asKnown, useBlocks, useSetBlocked } from "./people";
import "./challenge.css";

/** A card for the account page. It is left out for someone who has blocked nobody. */
export function Blocks(): ReactElement | null {
  const blocked = useBlocks().data ?? [];
  const { mutate, error, isPending, isIdle, variables } = useSetBlocked();
  const heading = useRef<HTMLHeadingElement>(null);
  if (blocked.length === 0 && isIdle) return null;

  // The button goes with its row, so the focus needs another place.
  const unblock = (id: number): void =>
    mutate({ id, blocked: false }, { onSuccess: () => heading.current?.focus({ preventScroll: true }) });

  return (
    <section className="card">
      <h2 ref={heading} tabIndex={-1}>
        {t("challenge.blocks.title")}
      </h2>
      <p role="status">{blocked.length > 0 ? t("challenge.blocks.text") : t("challenge.blocks.nobody")}</p>
      <ul className="blocks">
        {blocked.map(asKnown).map((person) => (
          <li key={person.id}>
            <Face person={person} size="2.5rem" />
            <strong>
              <bdi>{person.name}</bdi>
            </strong>
            <Button
              aria-label={t("challenge.blocks.undoFor", { name: person.name })}
              busy={isPending && variables.id === person.id}
              onClick={() => unblock(person.id)}
            >
              {t("challenge.blocks.undo")}
            </Button>
          </li>
        ))}
      </ul>
      <ErrorText>{error?.message}</ErrorText>
    </section>
  );
}
