import type { ReactElement } from "react";
import { t } from "../../../lib/i18n";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { useConfirm } from "../../../ui/useConfirm";
import { annotate, childrenOf, cut, isMainLine, promote } from "./tree";
import type { Editor } from "./useEditor";
import "./text.css";

const marks = { brilliant: "!!", good: "!", interesting: "!?", dubious: "?!", mistake: "?", blunder: "??" } as const;
const maxComment = 4000;

interface NotesDialogProps {
  editor: Editor;
  open: boolean;
  onClose: () => void;
}

/** What can be said about the move that is shown, or done to it. Each change holds at once. */
export function NotesDialog({ editor: { place, edit }, open, onClose }: NotesDialogProps): ReactElement {
  const { confirm, dialog } = useConfirm();
  const { move = "", mark, before, comment = "" } = place.nodes[place.at] ?? {};

  async function remove(): Promise<void> {
    const alone = !comment && childrenOf(place.nodes)[place.at]?.length === 0;
    const question = { title: t("analysis.cutTitle", { move }), action: t("analysis.delete"), danger: true };
    if (!alone && !(await confirm(question))) return;
    edit(cut);
    onClose();
  }

  const text = (field: "before" | "comment", value: string): ReactElement => (
    <label className="analysis-text">
      {t(`analysis.notes.${field}`)}
      <textarea
        rows={3}
        maxLength={maxComment}
        value={value}
        onChange={({ target }) => edit((now) => annotate(now, { [field]: target.value }))}
      />
    </label>
  );

  return (
    <Dialog open={open} title={move ? t("analysis.notesOn", { move }) : t("analysis.notesOnStart")} onClose={onClose}>
      {move && (
        <div className="analysis-marks">
          {(Object.keys(marks) as (keyof typeof marks)[]).map((name) => (
            <Button
              key={name}
              variant={mark === marks[name] ? "primary" : "plain"}
              aria-label={t(`analysis.marks.${name}`)}
              title={t(`analysis.marks.${name}`)}
              aria-pressed={mark === marks[name]}
              onClick={() => edit((now) => annotate(now, { mark: mark === marks[name] ? undefined : marks[name] }))}
            >
              {marks[name]}
            </Button>
          ))}
        </div>
      )}
      {before !== undefined && text("before", before)}
      {text("comment", comment)}
      <Button variant="primary" icon="check" onClick={onClose}>
        {t("analysis.done")}
      </Button>
      {open && !isMainLine(place) && (
        <Button icon="star" onClick={() => [edit(promote), onClose()]}>
          {t("analysis.promote")}
        </Button>
      )}
      {move && (
        <Button variant="danger" icon="trash" onClick={remove}>
          {t("analysis.cut")}
        </Button>
      )}
      {dialog}
    </Dialog>
  );
}
