import type { ReactElement } from "react";
import { PageTitle } from "../../features/page/PageTitle";
import { t } from "../../lib/i18n";

export function LearnPage(): ReactElement {
  return (
    <>
      <PageTitle>{t("frame.learn")}</PageTitle>
      <div className="tiles" />
    </>
  );
}
