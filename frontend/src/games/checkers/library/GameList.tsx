import { type ReactElement, useRef } from "react";
import { Pending } from "../../../features/request/Failure";
import { formatScore, t } from "../../../lib/i18n";
import { Link } from "../../../lib/router";
import type { Schemas } from "../../../session/types";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { isImporting, type LibraryFile } from "./queries";
import { eventAndDate, known, playersOf } from "./summary";
import { useBrowse } from "./useBrowse";

export function GameList({ files }: { files: LibraryFile[] }): ReactElement {
  const { query, text, file, page, search, previous, next } = useBrowse(files);
  const heading = useRef<HTMLHeadingElement>(null);

  // The new page is read from its top, and the button that was pressed may be about to go.
  function turn(go: (() => void) | undefined): void {
    go?.();
    heading.current?.focus();
  }

  function body(): ReactElement {
    if (!query.data) return <Pending error={query.error} onRetry={query.refetch} />;
    if (query.data.items.length === 0) {
      const why = text
        ? t("library.noneMatch")
        : files.some(isImporting)
          ? t("library.status.importing")
          : t("library.noGames");
      return <p role="status">{why}</p>;
    }
    return (
      <ul className="library-games" aria-label={t("library.games")} aria-busy={query.isPlaceholderData}>
        {query.data.items.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ul>
    );
  }

  return (
    <section className="card">
      <h2 ref={heading} tabIndex={-1}>
        {t("library.games")}
      </h2>
      <Field
        type="search"
        label={t("library.search")}
        placeholder={t("library.searchHint")}
        maxLength={200}
        value={text}
        onChange={({ target }) => search(target.value, file)}
      />
      {files.length > 1 && (
        <select aria-label={t("library.file")} value={file} onChange={({ target }) => search(text, target.value)}>
          <option value="">{t("library.allFiles")}</option>
          {files.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {body()}
      {(previous || next) && (
        <nav aria-label={t("library.pages")}>
          <Button icon="back" aria-label={t("library.previous")} disabled={!previous} onClick={() => turn(previous)} />
          <span role="status">{t("library.page", { page })}</span>
          <Button icon="next" aria-label={t("library.next")} disabled={!next} onClick={() => turn(next)} />
        </nav>
      )}
    </section>
  );
}

function Row({ game }: { game: Schemas["LibraryGameSummary"] }): ReactElement {
  const [first, second] = playersOf(game);
  // Collections of positions call their players "White" and "Black".
  const named = [game.white, game.black].some((name) => !/^(white|black|)$/i.test(known(name)));
  const pairing = t("library.versus", { first: first.name, second: second.name });
  const [title, occasion] = named ? [pairing, eventAndDate(game)] : [eventAndDate(game) || pairing, ""];
  const facts = [
    t("library.number", { number: game.number }),
    t(`checkers.variants.${game.variant}`),
    t("library.length", { count: Math.ceil(game.plies / 2) }),
  ];
  return (
    <li>
      <Link to={`/library/${game.id}`}>
        <div>
          <b>{title}</b>
          <span>
            <bdi>{occasion}</bdi>
          </span>
          <small>{facts.join(" · ")}</small>
        </div>
        {game.result !== "*" && game.result && (
          <span className="library-result">{formatScore(game.result.replaceAll("1/2", "½").split("-"))}</span>
        )}
        <Icon name="next" />
      </Link>
    </li>
  );
}
