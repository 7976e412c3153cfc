import type { ReactElement } from "react";
import { Character } from "../../features/computer/Character";
import { levels } from "../../features/computer/levels";
import { GameArt } from "../../games/GameArt";
import { GameLinkButton } from "../../games/GameLinkButton";
import type { ScoreCardProps } from "../../games/game";
import { games } from "../../games/registry";
import { formatNumber, t } from "../../lib/i18n";
import type { Total } from "../../session/types";
import { Icon } from "../../ui/Icon";
import "./Totals.css";

const counts = ["played", "won", "drawn", "lost"] as const;

/** The wide cards that games fill for themselves come last, so that the others can share a row. */
const ordered = games.toSorted((a, b) => Number("ScoreCard" in a) - Number("ScoreCard" in b));

/** A card for each game that has been played. Cards of noughts would bury the history. */
export function Totals({ totals }: { totals: Total[] }): ReactElement {
  return (
    <div className="totals">
      {ordered.map((game) => {
        const Figures = game.ScoreCard ?? Results;
        const total = totals.find((total) => total.game === game.name);
        if (!total) return null;
        const links = game.scoreLinks?.() ?? [];
        return (
          <section key={game.name} className={game.ScoreCard ? "card totals-own" : "card"} aria-label={t(game.title)}>
            <GameArt game={game} small />
            <h2>{t(game.title)}</h2>
            <Figures total={total} />
            {total.computer.length > 0 && <ComputerWins total={total} />}
            {links.length > 0 && (
              <div className="totals-links">
                {links.map((link) => (
                  <GameLinkButton key={link.label} link={link}>
                    {link.label}
                  </GameLinkButton>
                ))}
              </div>
            )}
          </section>
        );
      })}
    </div>
  );
}

function Results({ total }: ScoreCardProps): ReactElement {
  return (
    <dl>
      {counts.map((count) => (
        <div key={count} className={`totals-${count}`}>
          <dt>{t(`scores.counts.${count}`)}</dt>
          <dd>{formatNumber(total[count])}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The computer's characters, with my wins over each. One that I have not beaten yet is pale. */
function ComputerWins({ total }: ScoreCardProps): ReactElement {
  return (
    <ul className="computer-wins" aria-label={t("scores.computerWins")}>
      {levels.map((level) => {
        const { won = 0, played = 0 } = total.computer.find((record) => record.level === level) ?? {};

        return (
          <li key={level} data-beaten={won > 0}>
            <Character level={level} mood={won > 0 ? "amazed" : "happy"} />
            {t(`character.${level}.name`)}
            <b aria-hidden="true">
              {won > 0 && <Icon name="crown" />}
              {formatNumber(won)}
            </b>
            <span className="visually-hidden">{t("scores.winsOver", { won, played })}</span>
          </li>
        );
      })}
    </ul>
  );
}
