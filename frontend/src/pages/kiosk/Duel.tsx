import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Character } from "../../features/computer/Character";
import { Outage } from "../../features/request/Outage";
import type { Game, KioskDuel } from "../../games/game";
import { t } from "../../lib/i18n";
import { createMatch } from "../../session/matches";
import type { NewMatch } from "../../session/types";
import { Loading } from "../../ui/States";
import { Child } from "./Child";
import { Choice } from "./Choice";
import { DuelTable } from "./DuelTable";

const easyLevels = [1, 2] as const;

/** A game for two: first whom to play, then the board. */
export function Duel({ game, rules: { options, Piece } }: { game: Game; rules: KioskDuel }): ReactElement {
  const start = useMutation({
    mutationFn: (rival: NewMatch["seats"][number]) =>
      createMatch({ game: game.name, options, seats: [{ kind: "me" }, rival] }),
  });
  if (start.isPending) return <Loading />;
  if (start.isError) return <Outage error={start.error} onRetry={() => start.mutate(start.variables)} />;
  if (start.isSuccess) {
    return <DuelTable id={start.data.id} game={game} Piece={Piece} onAgain={() => start.mutate(start.variables)} />;
  }
  return (
    <>
      <h2 className="kiosk-question">{t("kiosk.pickRival")}</h2>
      <div className="kiosk-choices kiosk-rivals">
        {easyLevels.map((level) => (
          <Choice
            key={level}
            label={t(`character.${level}.name`)}
            onPick={() => start.mutate({ kind: "computer", level })}
          >
            <Character level={level} />
          </Choice>
        ))}
        <Choice label={t("kiosk.friend")} onPick={() => start.mutate({ kind: "local" })}>
          <Child />
          <Child friend />
        </Choice>
      </div>
    </>
  );
}
