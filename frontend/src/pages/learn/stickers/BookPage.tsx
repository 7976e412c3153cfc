import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { characterOf, isLevel } from "../../../features/computer/levels";
import { Pending } from "../../../features/request/Failure";
import { isEarned, type Sticker, stickersQuery, useMarkShown } from "../../../features/sticker/queries";
import StickerArt from "../../../features/sticker/StickerArt";
import { useLadderKits } from "../../../games/ladderKits";
import { t } from "../../../lib/i18n";
import { Link } from "../../../lib/router";
import { useMe } from "../../../session/site";
import { LoginFirst } from "../LoginFirst";
import { chapterTitle, lessonTitle } from "../lessons/words";
import { SectionTitle } from "../SectionTitle";
import "./BookPage.css";

export default function BookPage(): ReactElement {
  const me = useMe();
  const { data, error, refetch } = useQuery({ ...stickersQuery, queryKey: ["stickers", String(me?.id)] });
  return (
    <>
      <SectionTitle>{t("sticker.title")}</SectionTitle>
      {!me && (
        <div className="sticker-login">
          <LoginFirst why={t("sticker.loginFirst")} />
        </div>
      )}
      {data ? <Book key={me?.id} stickers={data} /> : <Pending error={error} onRetry={refetch} />}
    </>
  );
}

function Book({ stickers }: { stickers: Sticker[] }): ReactElement {
  // They keep their tags for this visit, though the server hears at once that they have been seen.
  const [fresh] = useState(stickers.filter((sticker) => sticker.new));
  useMarkShown(fresh);
  const kits = useLadderKits();

  function pageOf({ kind, chapter = "", game }: Sticker): string {
    if (kind === "lesson") return chapterTitle(chapter);
    const kit = game && kits[game];
    return t("sticker.page", { kind, game: kit ? t(kit.title) : "" });
  }

  // Pages with a sticker come first, so that a child's only one is not lost under the outlines.
  const titles = new Set([...stickers.filter(isEarned), ...stickers].map(pageOf));
  return (
    <div className="sticker-book">
      {[...titles].map((title) => {
        const places = stickers.filter((sticker) => pageOf(sticker) === title);
        return (
          <section key={title} className="sticker-page">
            <header>
              <h2>{title}</h2>
              <p>{t("sticker.progress", { have: places.filter(isEarned).length, need: places.length })}</p>
            </header>
            <ul>
              {places.map((sticker) => (
                <Place key={sticker.id} sticker={sticker} fresh={fresh.some(({ id }) => id === sticker.id)} />
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

/** A sticker or its outline, with what earns it. A press leads there. */
function Place({ sticker, fresh }: { sticker: Sticker; fresh: boolean }): ReactElement {
  const { have, need } = sticker;
  const { to, deed } = wayTo(sticker);
  const earned = isEarned(sticker);
  return (
    <li>
      <Link className="sticker-place" to={to} data-earned={earned} data-new={fresh}>
        <StickerArt sticker={sticker} />
        <span>{deed}</span> {fresh && <b className="sticker-tag">{t("sticker.new")}</b>}
        {have > 0 && !earned && <small>{t("sticker.progress", { have, need })}</small>}{" "}
        <span className="visually-hidden">{t(earned ? "sticker.have" : "sticker.notYet")}</span>
      </Link>
    </li>
  );
}

function wayTo({ kind, lesson = "", level, need }: Sticker): { to: string; deed: string } {
  switch (kind) {
    case "lesson":
      return { to: `/learn/lessons/${lesson}`, deed: lessonTitle(lesson) };
    case "rung":
      return { to: "/learn/ladder", deed: t("sticker.beat", { name: isLevel(level) ? characterOf(level).name : "" }) };
    case "brushing":
      return { to: "/brush", deed: t("sticker.brush", { count: need }) };
    default:
      return { to: "/learn/puzzles", deed: t("sticker.solve", { count: need }) };
  }
}
