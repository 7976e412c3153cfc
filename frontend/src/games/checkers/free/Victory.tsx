import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { shadeOf } from "../../../features/table/sides";
import { t } from "../../../lib/i18n";
import { Button, ButtonLink } from "../../../ui/Button";
import { Confetti } from "../../../ui/Confetti";
import type { Color } from "../board/model";
import { ColorDialog } from "./ColorDialog";
import { MAX_STEPS } from "./changes";
import { Disc } from "./Disc";
import type { Finished, FreeBoard } from "./freeboard";
import { recordGame } from "./record";

/** Names the winner and offers to record the game. */
export function Victory({ free, game }: { free: FreeBoard; game: Finished }): ReactElement {
  const { ticket } = game;
  const [celebrates] = useState(!ticket);
  const [asking, setAsking] = useState(false);
  const recording = useMutation({ mutationFn: (color: Color) => recordGame(free, game, color) });

  return (
    <>
      <div className="free-note free-victory">
        <Disc color={game.winner} king />
        <strong role="alert">{t("side.wins", { color: shadeOf("freeboard", game.winner) })}</strong>
        {ticket?.recorded ? (
          <ButtonLink to="/scores">{t("freeboard.recorded")}</ButtonLink>
        ) : game.steps.length > MAX_STEPS ? (
          t("freeboard.tooLong")
        ) : (
          <Button variant="primary" icon="trophy" onClick={() => setAsking(true)}>
            {t("freeboard.record")}
          </Button>
        )}
      </div>
      <ColorDialog
        open={asking && !ticket?.recorded}
        title={t("freeboard.recordTitle")}
        text={t("freeboard.recordText")}
        label={(color) => t("freeboard.played", { color: shadeOf("freeboard", color) })}
        only={ticket?.color}
        busy={recording.isPending}
        error={recording.error ? `${recording.error.message} ${t("freeboard.recordKept")}` : undefined}
        onChoose={recording.mutate}
        onClose={() => setAsking(false)}
      />
      {celebrates && <Confetti />}
    </>
  );
}
