import type { ReactElement } from "react";
import { Pending } from "../../../features/request/Failure";
import { findGame } from "../../../games/registry";
import { t } from "../../../lib/i18n";
import { Empty } from "../../../ui/States";
import { Tile } from "../../play/Tile";
import { SectionTitle } from "../SectionTitle";
import { DailyArt, MistakesArt, PuzzleArt } from "./Art";
import { type PuzzleSet, useOverview } from "./queries";
import { SetChoice } from "./SetChoice";
import { useFirstChoices } from "./sets";
import "./PuzzlesPage.css";

export default function PuzzlesPage(): ReactElement {
  const { data, error, refetch } = useOverview();
  const sets = useFirstChoices(data?.sets);
  return (
    <>
      <SectionTitle>{t("puzzle.all")}</SectionTitle>
      {data ? <Ways sets={sets} mistakesDue={data.mistakesDue} /> : <Pending error={error} onRetry={refetch} />}
    </>
  );
}

/** A tile for each game, and the daily puzzle. My mistakes have one only while some are due. */
function Ways({ sets, mistakesDue }: { sets: PuzzleSet[]; mistakesDue: boolean }): ReactElement {
  const [first] = sets;
  if (!first) return <Empty title={t("puzzle.noneTitle")} text={t("puzzle.noneText")} />;
  return (
    <div className="puzzle-ways">
      <div className="tiles">
        {sets.map(({ id, game }) => (
          <Tile
            key={game}
            to={`/learn/puzzles/next/${id}`}
            title={t("puzzle.ofGame", { game })}
            blurb={t("puzzle.blurb")}
            Art={() => <PuzzleArt Behind={findGame(game)?.Art} />}
          />
        ))}
        <Tile
          to={`/learn/puzzles/daily/${first.id}`}
          title={t("puzzle.daily")}
          blurb={t("puzzle.dailyBlurb")}
          Art={DailyArt}
        />
        {mistakesDue && (
          <Tile
            to="/learn/puzzles/mistakes"
            title={t("puzzle.mistakes")}
            blurb={t("puzzle.mistakesBlurb")}
            Art={MistakesArt}
          />
        )}
      </div>
      {sets.map((set) => (
        <SetChoice key={set.game} current={set} />
      ))}
    </div>
  );
}
