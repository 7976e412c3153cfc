import type { ReactElement } from "react";
import { useStartMatch } from "../../api/useStartMatch";
import { PageTitle } from "../../app/PageTitle";
import type { Game } from "../../games/game";
import { games } from "../../games/registry";
import { Button, ButtonLink } from "../../ui/Button";
import { Complaint } from "../../ui/Field";
import { TeethCounter } from "../../ui/TeethCounter";
import { GameArt } from "../GameArt";
import { words } from "./strings";
import { Unfinished } from "./Unfinished";
import "./PlayPage.css";

export function PlayPage(): ReactElement {
  return (
    <>
      <PageTitle>{words.title}</PageTitle>
      <TeethCounter />
      <div className="game-cards">
        {games.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
      <Unfinished />
    </>
  );
}

function GameCard({ game }: { game: Game }): ReactElement {
  const starting = useStartMatch();
  return (
    <section className="game-card card" aria-label={game.title}>
      <GameArt game={game} />
      <div className="game-card-body">
        <h2>{game.title}</h2>
        <p>{game.blurb}</p>
        <Complaint>{starting.error?.message}</Complaint>
        <div className="game-card-starts">
          {game.starts.map((start, i) => {
            const look = i === 0 ? ({ variant: "primary", icon: "play" } as const) : {};
            return "to" in start ? (
              <ButtonLink key={start.label} {...look} to={start.to}>
                {start.label}
              </ButtonLink>
            ) : (
              <Button
                key={start.label}
                {...look}
                busy={starting.isPending}
                onClick={() => starting.mutate(start.match)}
              >
                {start.label}
              </Button>
            );
          })}
        </div>
      </div>
    </section>
  );
}
