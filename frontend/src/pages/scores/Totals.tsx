import type { ReactElement } from "react";
import type { Schemas } from "../../api/types";
import { games } from "../../games/registry";
import { GameArt } from "../GameArt";
import { words } from "./strings";
import "./Totals.css";

const counts = ["played", "won", "drawn", "lost"] as const;

/** A card for every game, played yet or not. */
export function Totals({ totals }: { totals: Schemas["Total"][] }): ReactElement {
  return (
    <div className="totals">
      {games.map((game) => {
        const total = totals.find((each) => each.game === game.name);
        return (
          <section key={game.name} className="card" aria-label={game.title}>
            <GameArt game={game} small />
            <h2>{game.title}</h2>
            <dl>
              {counts.map((count) => (
                <div key={count} className={`totals-${count}`}>
                  <dt>{words.counts[count]}</dt>
                  <dd>{(total?.[count] ?? 0).toLocaleString()}</dd>
                </div>
              ))}
            </dl>
          </section>
        );
      })}
    </div>
  );
}
