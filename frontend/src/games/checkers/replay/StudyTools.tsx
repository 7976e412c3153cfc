import type { ReactElement } from "react";
import { AnalyseButton } from "../../../features/analysis/AnalyseButton";
import type { Source } from "../../../features/analysis/useAnalyse";
import type { GameSummary } from "../../../features/replay/summary";
import { DownloadButton } from "../../../features/request/DownloadButton";
import { t } from "../../../lib/i18n";
import { fetchFile } from "../../../session/client";
import { Button } from "../../../ui/Button";
import { ErrorText } from "../../../ui/Field";
import { LookButton } from "../look/LookPicker";
import { SquareNumbersSwitch } from "../look/SquareNumbersSwitch";
import { CopyFen } from "../rules/CopyFen";
import { RuleSet } from "../rules/RuleSet";
import type { Rules } from "../rules/rulesOf";
import { useStartFrom } from "../rules/useStartFrom";

interface StudyToolsProps {
  rules: Rules;
  /** The position shown. */
  fen: string;
  /** Where the whole game is downloaded from. */
  pdn: string;
  /** The whole game, for the analysis board. */
  analysis: Source;
}

/** What a club player does with a replay, whether it was played here or imported. */
export function StudyTools({ rules, fen, pdn, analysis }: StudyToolsProps): ReactElement {
  const { start, busy, error } = useStartFrom();
  return (
    <>
      <RuleSet {...rules} />
      <Button variant="primary" icon="play" busy={busy} onClick={() => start(rules, fen)}>
        {t("checkers.replay.playFromHere")}
      </Button>
      <ErrorText>{error}</ErrorText>
      <AnalyseButton source={analysis} />
      <CopyFen fen={fen} />
      <DownloadButton file={() => fetchFile(pdn)}>{t("checkers.replay.download")}</DownloadButton>
      <LookButton game="checkers" />
      <SquareNumbersSwitch />
    </>
  );
}

/** Names the rule set under the result. */
export function underRules(summary: GameSummary, { variant, optionalCaptures }: Rules): GameSummary {
  return {
    ...summary,
    reason: [t("checkers.rules", { variant, optionalCaptures }), summary.reason].filter(Boolean).join(" · "),
  };
}
