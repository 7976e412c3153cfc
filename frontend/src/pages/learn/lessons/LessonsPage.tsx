import type { ReactElement } from "react";
import { Pending } from "../../../features/request/Failure";
import { t } from "../../../lib/i18n";
import { SectionTitle } from "../SectionTitle";
import { Chapters, NextLesson } from "./Chapters";
import { useOfferedLessons } from "./queries";

export function LessonsPage(): ReactElement {
  const { lessons, error, retry } = useOfferedLessons();
  return (
    <>
      <SectionTitle>{t("learn.lessons")}</SectionTitle>
      {lessons ? (
        <>
          <NextLesson lessons={lessons} />
          <Chapters lessons={lessons} />
        </>
      ) : (
        <Pending error={error} onRetry={retry} />
      )}
    </>
  );
}
