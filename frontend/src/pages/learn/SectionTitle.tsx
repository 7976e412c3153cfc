import type { ReactElement } from "react";
import { PageTitle } from "../../features/page/PageTitle";
import { t } from "../../lib/i18n";
import { ButtonLink } from "../../ui/Button";
import "./SectionTitle.css";

/** The heading of a page that Learn leads to, with the way back. */
export function SectionTitle({ children }: { children: string }): ReactElement {
  return (
    <div className="section-title">
      <ButtonLink className="button-round" icon="back" to="/learn" aria-label={t("learn.back")} />
      <PageTitle>{children}</PageTitle>
    </div>
  );
}
