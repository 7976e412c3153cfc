import type { ReactElement } from "react";
import { t } from "../../lib/i18n";
import { useMe, useSite } from "../../session/site";
import { useStartMatch } from "../../session/useMatch";
import { Button } from "../../ui/Button";
import { characterOf, isLevel, type Level, levelOf } from "../computer/levels";
import { sameAgain } from "./result";
import type { TableState } from "./useTable";

/** The level above the character whom I have just beaten, one against one, in a game that I can start again. */
export function useNextRung({ match, own }: TableState): Level | undefined {
  const { game, seats, result, tournament, rematch } = match;
  const offered = useSite((site) => site.games.includes(game));
  const won = seats.length === 2 && own.some((seat) => seat === result?.winner);
  const beaten = levelOf(seats.find(({ kind }) => kind === "computer"));
  const next = beaten && beaten + 1;
  return offered && won && !tournament && !rematch && isLevel(next) ? next : undefined;
}

/** Starts the same game against the next character, or against the same one again. */
export function NextRung({ table: { match, setError }, level }: { table: TableState; level: Level }): ReactElement {
  const same = sameAgain(match, useMe());
  const harder = { ...same, seats: same.seats.map((seat) => (seat.kind === "computer" ? { ...seat, level } : seat)) };
  const { mutate, isPending } = useStartMatch();
  const start = (setup: typeof same): void => mutate(setup, { onError: ({ message }) => setError(message) });
  return (
    <>
      <Button variant="primary" icon="next" busy={isPending} onClick={() => start(harder)}>
        {t("ladder.next", { name: characterOf(level).name })}
      </Button>
      <Button
        icon="restart"
        aria-label={t("table.playAgain")}
        title={t("table.playAgain")}
        busy={isPending}
        onClick={() => start(same)}
      />
    </>
  );
}
