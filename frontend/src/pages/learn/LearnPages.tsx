import type { ReactElement } from "react";
import { Route, Switch } from "../../lib/router";
import { NotFoundPage } from "../NotFoundPage";
import { LearnPage } from "./LearnPage";
import { LessonPage } from "./lessons/LessonPage";

/** Every address of Learn, kept out of the first script. None needs a login, and all but the first are one screen. */
export default function LearnPages(): ReactElement {
  return (
    <Switch>
      <Route path="/learn" component={LearnPage} />
      <Route path="/learn/lessons/:id" component={LessonPage} />
      <Route component={NotFoundPage} />
    </Switch>
  );
}
