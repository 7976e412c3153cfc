import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { Pending } from "../../features/request/Failure";
import { t } from "../../lib/i18n";
import { useKidMode } from "../../session/site";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import type { Task } from "./requests";
import { type Person, peopleQuery } from "./requests";
import { Tags } from "./Tags";
import { TaskDialog } from "./TaskDialog";
import "./People.css";

export function People(): ReactElement {
  const [{ text, page }, setSearch] = useState({ text: "", page: 1 });
  const [task, setTask] = useState<Task>();
  const { data, error, refetch, isPlaceholderData } = useQuery(peopleQuery(text, page));
  // Deleting someone may have emptied the last page.
  if (data && !isPlaceholderData && page > Math.max(1, data.pages)) setSearch({ text, page: Math.max(1, data.pages) });

  return (
    <section className="card people">
      <header>
        <h2>{t("admin.list.title")}</h2>
        <Button variant="primary" icon="plus" onClick={() => setTask({ step: "add" })}>
          {t("admin.list.add")}
        </Button>
      </header>
      <Field
        type="search"
        label={t("admin.list.search")}
        autoComplete="off"
        maxLength={100}
        value={text}
        onChange={({ target }) => setSearch({ text: target.value, page: 1 })}
      />
      {!data && <Pending error={error} onRetry={refetch} />}
      {data?.pages === 0 && <p role="status">{t("admin.list.nobody")}</p>}
      <ul>
        {data?.items.map((person) => (
          <Row key={person.id} person={person} onOpen={() => setTask({ step: "choose", person })} />
        ))}
      </ul>
      {data && data.pages > 1 && (
        <Pager page={page} pages={data.pages} onTurn={(to) => setSearch({ text, page: to })} />
      )}
      <TaskDialog task={task} onTask={setTask} />
    </section>
  );
}

function Row({ person, onOpen }: { person: Person; onOpen: () => void }): ReactElement {
  const nicknamed = useKidMode() && person.username !== person.nickname;
  return (
    <li>
      <button type="button" className="people-row" aria-haspopup="dialog" onClick={onOpen}>
        <span className="people-names">
          <strong>
            <bdi>{person.username}</bdi>
          </strong>{" "}
          {nicknamed && <small>{t("admin.nickname", { nickname: person.nickname })}</small>}
        </span>
        <Tags person={person} />
        <Icon name="next" />
      </button>
    </li>
  );
}

function Pager({ page, pages, onTurn }: { page: number; pages: number; onTurn: (to: number) => void }): ReactElement {
  return (
    <footer>
      <Button icon="back" aria-label={t("admin.list.previous")} disabled={page <= 1} onClick={() => onTurn(page - 1)} />
      <span role="status">{t("admin.list.page", { page, pages })}</span>
      <Button icon="next" aria-label={t("admin.list.next")} disabled={page >= pages} onClick={() => onTurn(page + 1)} />
    </footer>
  );
}
