import type { ReactElement } from "react";
import { PageTitle } from "../../features/page/PageTitle";
import { Pending } from "../../features/request/Failure";
import { t } from "../../lib/i18n";
import { useSite } from "../../session/site";
import { Tile } from "../play/Tile";
import { AnalysisArt } from "./analysis/Art";
import { Chapters, NextLesson } from "./lessons/Chapters";
import { useLessons } from "./lessons/queries";

export function LearnPage(): ReactElement {
  const { lessons: all, error, retry } = useLessons();
  const offered = useSite((site) => site.games);
  const lessons = all?.filter(({ first }) => offered?.includes(first.position.game));
  return (
    <>
      <PageTitle>{t("frame.learn")}</PageTitle>
      {lessons ? (
        <>
          <NextLesson lessons={lessons} />
          <Chapters lessons={lessons} />
        </>
      ) : (
        <Pending error={error} onRetry={retry} />
      )}
      <div className="tiles">
        <Tile to="/learn/analysis" title={t("analysis.title")} blurb={t("analysis.blurb")} Art={AnalysisArt} />
      </div>
    </>
  );
}
