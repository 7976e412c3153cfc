import { type ReactElement, useState } from "react";
import { t } from "../../../lib/i18n";
import { Button } from "../../../ui/Button";
import { ErrorText } from "../../../ui/Field";
import { Select } from "../../../ui/Select";
import { type AnalysisKit, defineKit, type NewAnalysisProps } from "../../analysisKit";
import { openingOf } from "../play/grid";
import { ranges } from "../setup/settings";
import { Token } from "../Token";

export const kit: AnalysisKit = defineKit<"connectx">({
  NewAnalysis,
  colors: () => ["red", "yellow"],
  Piece: Token,
  aspect: ({ options }) => (options.columns + 0.5) / (options.rows + 1.8),
  optionsAt: ({ options, state, turn }) => ({
    ...options,
    firstSeat: turn ?? 0,
    opening: openingOf(state.cells, options.columns),
  }),
});

function NewAnalysis({ onStart, busy, error }: NewAnalysisProps): ReactElement {
  const [board, setBoard] = useState({ columns: 7, rows: 6, connect: 4 });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onStart(board);
      }}
    >
      <div>
        {(["columns", "rows", "connect"] as const).map((setting) => {
          const { min, max } = ranges[setting];
          const numbers = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
          return (
            <Select
              key={setting}
              label={t(`connectx.setup.settings.${setting}.label`)}
              value={String(board[setting])}
              options={numbers.map((number) => [number, number])}
              onChange={(number) => setBoard({ ...board, [setting]: Number(number) })}
            />
          );
        })}
      </div>
      <ErrorText>{error}</ErrorText>
      <Button type="submit" variant="primary" busy={busy}>
        {t("analysis.analyse")}
      </Button>
    </form>
  );
}
