import type { ReactElement } from "react";
import { useSpeechUnlock } from "../../features/sound/speech";
import { Route, Switch } from "../../lib/router";
import { lazy } from "../../ui/lazy";
import { NotFoundPage } from "../NotFoundPage";
import { LearnPage } from "./LearnPage";
import { LessonPage } from "./lessons/LessonPage";
import { LessonsPage } from "./lessons/LessonsPage";

const AssignmentsPage = lazy(() => import("./assignments/AssignmentsPage"));
const AssignedPuzzlePage = lazy(() => import("./assignments/AssignedPuzzlePage"));
const LadderPage = lazy(() => import("./ladder/LadderPage"));
const BookPage = lazy(() => import("./stickers/BookPage"));
const PuzzlesPage = lazy(() => import("./puzzles/PuzzlesPage"));
const PuzzlePages = lazy(() => import("./puzzles/PuzzlePages"));
const AnalysisStartPage = lazy(() => import("./analysis/StartPage"));
const AnalysisBoardPage = lazy(() => import("./analysis/BoardPage"));

/** Every address of Learn, kept out of the first script. `App` says which of them scroll. */
export default function LearnPages(): ReactElement {
  useSpeechUnlock();
  return (
    <Switch>
      <Route path="/learn" component={LearnPage} />
      <Route path="/learn/assignments" component={AssignmentsPage} />
      <Route path="/learn/assignments/:id/:item" component={AssignedPuzzlePage} />
      <Route path="/learn/ladder" component={LadderPage} />
      <Route path="/learn/stickers" component={BookPage} />
      <Route path="/learn/lessons" component={LessonsPage} />
      <Route path="/learn/lessons/:id" component={LessonPage} />
      <Route path="/learn/puzzles" component={PuzzlesPage} />
      <Route path="/learn/puzzles/*" component={PuzzlePages} />
      <Route path="/learn/analysis" component={AnalysisStartPage} />
      <Route path="/learn/analysis/shared/:token" component={AnalysisBoardPage} />
      <Route path="/learn/analysis/:id" component={AnalysisBoardPage} />
      <Route component={NotFoundPage} />
    </Switch>
  );
}
