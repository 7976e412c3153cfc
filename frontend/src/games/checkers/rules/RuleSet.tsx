import { type ReactElement, useState } from "react";
import { shadeOf } from "../../../features/table/sides";
import { t } from "../../../lib/i18n";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Diagram, type SceneName } from "./Diagram";
import { facts, type Variant } from "./variants";
import "./RuleSet.css";

interface Props {
  variant: Variant;
  optionalCaptures?: boolean;
}

/** The name of a rule set, as a button that explains it. */
export function RuleSet({ variant, optionalCaptures = false }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const { mirrored, jumps, kingsSafeFromMen, priority, king, crowning } = facts[variant];
  const ways = jumps === "forward" ? t("rules.jumpsForward") : t("rules.jumpsAnyWay");
  const duty = t(`rules.duty.${optionalCaptures ? "optional" : priority}`);
  const capture = priority === "free" || optionalCaptures ? jumps : priority;
  const rule = (scene: SceneName, title: string, text: string): ReactElement => (
    <li>
      <Diagram scene={scene} mirrored={mirrored} />
      <h3>{title}</h3>
      <p>{text}</p>
    </li>
  );
  return (
    <>
      <Button className="rule-set" variant="quiet" icon="info" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{t("checkers.rules", { variant, optionalCaptures })}</span>
      </Button>
      <Dialog
        open={open}
        title={t("checkers.rules", { variant, optionalCaptures: false })}
        onClose={() => setOpen(false)}
      >
        <BoardRule variant={variant} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ul className="rules" tabIndex={0}>
          {rule(capture, t("rules.capturing"), `${ways} ${duty}`)}
          {rule(king, t("rules.kings"), t(`rules.king.${king}`))}
          {kingsSafeFromMen && rule("safe", t("rules.safeKings"), t("rules.safeKingsText"))}
          {rule(crowning, t("rules.crowning"), t(`rules.crown.${crowning}`))}
          {rule("draw", t("rules.draws"), t(`rules.draw.${variant}`))}
        </ul>
      </Dialog>
    </>
  );
}

/** A rule set's board, and who starts on it. */
export function BoardRule({ variant }: Pick<Props, "variant">): ReactElement {
  const { size, mirrored, first } = facts[variant];
  return (
    <p>
      {t("rules.board", { size, color: shadeOf("checkers", first) })} {mirrored && t("rules.mirrored")}
    </p>
  );
}
