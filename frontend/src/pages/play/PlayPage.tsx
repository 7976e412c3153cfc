import type { ReactElement } from "react";
import { PageTitle } from "../../app/PageTitle";
import type { Game } from "../../games/game";
import { games } from "../../games/registry";
import { TeethCounter } from "../../ui/TeethCounter";
import { GameArt } from "../GameArt";
import { CarryOn } from "./CarryOn";
import { Lobby } from "./Lobby";
import { Starts } from "./Starts";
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
      <Lobby />
    </>
  );
}

function GameCard({ game }: { game: Game }): ReactElement {
  return (
    <section className="game-card card" aria-label={game.title}>
      <GameArt game={game} />
      <CarryOn game={game} />
      <div className="game-card-body">
        <h2>{game.title}</h2>
        <p>{game.blurb}</p>
        <Starts title={game.title} starts={game.starts} />
      </div>
    </section>
  );
}
