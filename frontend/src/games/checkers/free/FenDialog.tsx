import { type FormEvent, type ReactElement, useState } from "react";
import { Choice } from "../../../features/setup/Choice";
import { shadeOf } from "../../../features/table/sides";
import { t } from "../../../lib/i18n";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Field } from "../../../ui/Field";
import { type Option, Select } from "../../../ui/Select";
import type { Piece } from "../board/model";
import { CopyFen } from "../rules/CopyFen";
import { facts } from "../rules/variants";
import { COLORS } from "./positions";
import { isRefereed, misplaced, toFen } from "./refereed";
import { type Fen, type Numbering, numberings } from "./useFen";

export function FenDialog({ fen, pieces, size }: { fen: Fen; pieces: readonly Piece[]; size: number }): ReactElement {
  return (
    <Dialog open={fen.open} title={t("freeboard.fen")} onClose={() => fen.setOpen(false)}>
      {size !== 10 && (
        <Select
          label={t("freeboard.numbering")}
          value={fen.numbering}
          options={numberings.map((each): Option<Numbering> => [each, t(`freeboard.numberings.${each}`)])}
          onChange={fen.setNumbering}
        />
      )}
      {size !== 10 && facts[fen.numbering].mirrored && <p>{t("freeboard.mirrored")}</p>}
      {!isRefereed(size) ? (
        <p>{t("freeboard.fenNeedsSize")}</p>
      ) : misplaced(pieces, size).length > 0 ? (
        <p>{t("freeboard.fenMisplaced")}</p>
      ) : (
        <>
          <Choice
            label={t("freeboard.turn")}
            values={COLORS}
            nameOf={(color) => t("freeboard.moves", { color: shadeOf("freeboard", color) })}
            chosen={fen.turn}
            onChange={fen.setTurn}
          />
          <CopyFen fen={toFen(pieces, fen.turn, size === 8 ? fen.numbering : "international")} />
        </>
      )}
      <PasteForm fen={fen} />
    </Dialog>
  );
}

function PasteForm({ fen: { paste, busy, error, readings, choose, reset } }: { fen: Fen }): ReactElement {
  const [text, setText] = useState("");
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!busy) paste(text);
  }
  return (
    <form className="free-paste" onSubmit={submit}>
      <Field
        label={t("freeboard.paste")}
        hint={t("freeboard.pasteHint")}
        error={error}
        value={text}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => {
          setText(target.value);
          reset();
        }}
      />
      {readings.length > 1 ? (
        <>
          <p role="alert">{t("freeboard.whichBoard")}</p>
          <div className="dialog-actions">
            {readings.map((reading, index) => (
              <Button key={reading.size} variant="primary" autoFocus={index === 0} onClick={() => choose(reading)}>
                {`${reading.size}×${reading.size}`}
              </Button>
            ))}
          </div>
        </>
      ) : (
        <Button type="submit" variant="primary" busy={busy}>
          {t("freeboard.setUp")}
        </Button>
      )}
    </form>
  );
}
