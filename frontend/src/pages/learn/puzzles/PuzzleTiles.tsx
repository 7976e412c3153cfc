import type { ReactElement } from "react";
import { findGame } from "../../../games/registry";
import { t } from "../../../lib/i18n";
import { Tile } from "../../play/Tile";
import { DailyArt, MistakesArt, PuzzleArt } from "./Art";
import { useOverview } from "./queries";
import { useFirstChoices } from "./sets";

/** The tiles that lead to puzzles, for a `.tiles` list. My mistakes have one only while some are due. */
export function PuzzleTiles(): ReactElement {
  const { data } = useOverview();
  const sets = useFirstChoices(data?.sets);
  const [first] = sets;
  return (
    <>
      {sets.map(({ id, game }) => (
        <Tile
          key={game}
          to={`/learn/puzzles/next/${id}`}
          title={t("puzzle.ofGame", { game })}
          blurb={t("puzzle.blurb")}
          Art={() => <PuzzleArt Behind={findGame(game)?.Art} />}
        />
      ))}
      {first && (
        <Tile
          to={`/learn/puzzles/daily/${first.id}`}
          title={t("puzzle.daily")}
          blurb={t("puzzle.dailyBlurb")}
          Art={DailyArt}
        />
      )}
      {data?.mistakesDue && (
        <Tile
          to="/learn/puzzles/mistakes"
          title={t("puzzle.mistakes")}
          blurb={t("puzzle.mistakesBlurb")}
          Art={MistakesArt}
        />
      )}
    </>
  );
}
