import type { ReactElement } from "react";
import { t } from "../../../lib/i18n";
import { Icon } from "../../../ui/Icon";
import type { Lesson } from "./queries";
import "./Pips.css";

/** A star for each step, which is filled once it is done. */
export function Pips({ lesson: { steps, done }, current }: { lesson: Lesson; current?: string }): ReactElement {
  return (
    <span className="pips" role="img" aria-label={t("lesson.progress", { done: done.length, steps: steps.length })}>
      {steps.map((step) => (
        <span key={step} data-done={done.includes(step)} data-current={step === current}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
