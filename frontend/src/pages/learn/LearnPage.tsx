import type { ReactElement } from "react";
import { PageTitle } from "../../features/page/PageTitle";
import { t } from "../../lib/i18n";
import { Tile } from "../play/Tile";
import { AnalysisArt } from "./analysis/Art";
import { BookArt, LadderArt, LessonsArt } from "./art";
import { NextStep } from "./NextStep";
import { PuzzlesArt } from "./puzzles/Art";
import "./LearnPage.css";

/** One next step and the ways in, which together fit a phone's first screen. */
export function LearnPage(): ReactElement {
  return (
    <div className="learn">
      <PageTitle hidden>{t("frame.learn")}</PageTitle>
      <NextStep />
      <div className="learn-ways">
        <Tile to="/learn/lessons" title={t("learn.lessons")} blurb={t("learn.lessonsBlurb")} Art={LessonsArt} />
        <Tile to="/learn/puzzles" title={t("puzzle.all")} blurb={t("puzzle.allBlurb")} Art={PuzzlesArt} />
        <Tile to="/learn/ladder" title={t("ladder.title")} blurb={t("ladder.blurb")} Art={LadderArt} />
        <Tile to="/learn/stickers" title={t("sticker.title")} blurb={t("sticker.blurb")} Art={BookArt} />
        <Tile to="/learn/analysis" title={t("learn.analysis")} blurb={t("analysis.blurb")} Art={AnalysisArt} />
      </div>
    </div>
  );
}
