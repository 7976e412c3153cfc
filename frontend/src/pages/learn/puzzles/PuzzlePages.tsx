import type { ReactElement } from "react";
import { PageTitle } from "../../../features/page/PageTitle";
import { Pending } from "../../../features/request/Failure";
import { t } from "../../../lib/i18n";
import { Redirect, Route, Switch, useNavigate } from "../../../lib/router";
import type { Problem } from "../../../session/problem";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/States";
import { NotFoundPage } from "../../NotFoundPage";
import { Onwards, pathOf } from "./Onwards";
import { libraryGameOf, usePick, usePuzzle, type Way } from "./queries";
import { SetChoice } from "./SetChoice";
import { Solver } from "./Solver";
import { nameOf } from "./sets";

/** The addresses under /learn/puzzles, each of which comes to one puzzle. */
export default function PuzzlePages(): ReactElement {
  return (
    <Switch>
      <Route path="/learn/puzzles/next/:set">{({ set }) => <Picked way={{ kind: "next", set }} />}</Route>
      <Route path="/learn/puzzles/daily/:set">{({ set }) => <Picked way={{ kind: "daily", set }} />}</Route>
      <Route path="/learn/puzzles/after/:after">{({ after }) => <Picked way={{ kind: "problem", after }} />}</Route>
      <Route path="/learn/puzzles/mistakes">{() => <Picked way={{ kind: "mistake" }} />}</Route>
      <Route path="/learn/puzzles/:id">{({ id }) => <PuzzlePage id={id} />}</Route>
      <Route component={NotFoundPage} />
    </Switch>
  );
}

/** Goes on to the picked puzzle's own address, so that a reload or a link keeps it. The daily one stays where it is. */
function Picked({ way }: { way: Way }): ReactElement {
  const { data, error, refetch } = usePick(way);
  if (!data) return <Missing error={error} onRetry={refetch} />;
  if (data.id && way.kind === "daily") return <PuzzlePage id={data.id} daily />;
  if (data.id) return <Redirect replace to={`/learn/puzzles/${data.id}`} />;
  if (way.kind === "problem") return <Redirect replace to="/library" />;
  return (
    <Empty title={t("puzzle.noMistakesTitle")} text={t("puzzle.noMistakesText")} mood="happy">
      <ToPuzzles />
    </Empty>
  );
}

function PuzzlePage({ id, daily }: { id: string; daily?: boolean }): ReactElement {
  const { data: puzzle, error, refetch } = usePuzzle(id);
  const navigate = useNavigate();
  const changeSet = (set: string): void => navigate(pathOf({ kind: daily ? "daily" : "next", set }), { replace: true });
  const game = libraryGameOf(id);
  if (game && error && unsuitable.includes(error.code)) {
    return (
      <Empty title={t("puzzle.cannotTitle")} text={error.message} mood="puzzled">
        <Onwards puzzle={{ id, source: "library" }} />
        <ButtonLink icon="eye" to={`/library/${game}`}>
          {t("puzzle.seeGame")}
        </ButtonLink>
      </Empty>
    );
  }
  if (!puzzle) return <Missing error={error} onRetry={refetch} />;

  const { set, title, source } = puzzle;
  const name = daily ? t("puzzle.daily") : source === "mistake" ? t("puzzle.mistakes") : title;
  return (
    <>
      <PageTitle hidden>{name || t("puzzle.title")}</PageTitle>
      <Solver
        key={id}
        puzzle={puzzle}
        caption={name || (set ? nameOf(set) : t("puzzle.title"))}
        back={game ? { to: `/library/${game}`, label: t("puzzle.seeGame") } : undefined}
        choices={set && <SetChoice current={set} onChosen={changeSet} />}
        onwards={<Onwards puzzle={puzzle} />}
      />
    </>
  );
}

const unsuitable: Problem["code"][] = ["not_a_problem", "nothing_to_find", "game_in_play"];

function Missing({ error, onRetry }: { error: Problem | null; onRetry: () => void }): ReactElement {
  if (error?.code !== "not_found") return <Pending error={error} onRetry={onRetry} />;
  return (
    <Empty title={t("puzzle.goneTitle")} text={t("puzzle.goneText")} mood="puzzled">
      <ToPuzzles />
    </Empty>
  );
}

function ToPuzzles(): ReactElement {
  return (
    <ButtonLink variant="primary" icon="play" to="/learn/puzzles">
      {t("puzzle.more")}
    </ButtonLink>
  );
}
