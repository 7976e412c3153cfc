import type { ReactElement } from "react";
import { wordsOf } from "../../../features/analysis/useAnalyse";
import Opponents from "../../../features/computer/Opponents";
import { shadeOf } from "../../../features/table/sides";
import type { AnalysisKit } from "../../../games/analysisKit";
import { t } from "../../../lib/i18n";
import type { Position } from "../../../session/types";
import { useStartMatch } from "../../../session/useMatch";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ErrorText } from "../../../ui/Field";
import { LoginFirst } from "../LoginFirst";

interface PlayDialogProps {
  position: Position;
  kit: AnalysisKit;
  open: boolean;
  onClose: () => void;
}

/** Starts an unrated match from a position, in which I have the side on turn. */
export function PlayDialog({ position, kit, ...dialog }: PlayDialogProps): ReactElement {
  const { mutate, isPending, error } = useStartMatch();
  const setup = { game: position.game, options: kit.optionsAt(position), rated: false };
  const mine = position.turn === 1 ? 1 : 0;
  const invite = (kind: "open" | "local"): void =>
    mutate({ ...setup, seats: [0, 1].map((seat) => ({ kind: seat === mine ? "me" : kind })) });
  return (
    <Dialog {...dialog} title={t("checkers.replay.playFromHere")}>
      <LoginFirst why={t("analysis.loginFirst")}>
        <p>{t("analysis.youPlay", { color: shadeOf(position.game, kit.colors(position)[mine]) })}</p>
        <Opponents setup={setup} seat={mine} />
        <Button icon="person" busy={isPending} onClick={() => invite("open")}>
          {t("analysis.inviteFriend")}
        </Button>
        <Button icon="screen" busy={isPending} onClick={() => invite("local")}>
          {t("analysis.oneScreen")}
        </Button>
        <ErrorText>{wordsOf(error)}</ErrorText>
      </LoginFirst>
    </Dialog>
  );
}
