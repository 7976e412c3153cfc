import type { ReactElement } from "react";
import { dayChoices } from "../../../features/setup/DaysChoice";
import { describeClock } from "../../../features/setup/describeClock";
import { QuickStarts } from "../../../features/setup/QuickStarts";
import { t } from "../../../lib/i18n";
import { preference, usePreference } from "../../../lib/preference";
import type { QuickMatch } from "../../../session/lobby";
import { ButtonLink } from "../../../ui/Button";
import { type Option, Select } from "../../../ui/Select";
import { useChosenRules } from "../rules/useChosenRules";
import { useOffered } from "../rules/useOffered";
import type { Variant } from "../rules/variants";
import { presets } from "./draft";

/** No limit, a clock, or a number of days for each move. */
type Pace = "none" | keyof typeof presets | `${(typeof dayChoices)[number]}`;
const paces = ["none", ...Object.keys(presets), ...dayChoices.map(String)] as Pace[];
const chosenPace = preference<Pace>("checkers.pace", "none", (stored) => paces.includes(stored as Pace));

/** What the tile on Play opens. The rules and the clock are those last chosen. */
export default function PlayOptions(): ReactElement {
  const [rules, setRules] = useChosenRules();
  const variants = useOffered();
  const [pace, setPace] = usePreference(chosenPace);
  const [game, time] = ["checkers", timeOf(pace)] as const;
  return (
    <QuickStarts
      setups={{
        computer: { game, options: rules },
        friend: { game, options: rules, ...time },
        // Quick match leaves the house rule out, since the opponent would not see it before the game began.
        stranger: { game, options: { variant: rules.variant }, ...time },
      }}
      forPeople={
        <Select
          label={t("checkers.setup.clock")}
          value={pace}
          options={paces.map((pace): Option<Pace> => [pace, nameOf(pace)])}
          onChange={setPace}
        />
      }
      rules={
        <Select
          label={t("rules.ruleSet")}
          value={rules.variant}
          options={variants.map(
            (variant): Option<Variant> => [
              variant,
              rules.optionalCaptures ? t("checkers.rules", { ...rules, variant }) : t(`checkers.variants.${variant}`),
            ],
          )}
          onChange={(variant) => setRules({ ...rules, variant })}
        />
      }
    >
      <ButtonLink to="/play/checkers">{t("setup.setUp")}</ButtonLink>
    </QuickStarts>
  );
}

function timeOf(pace: Pace): Pick<QuickMatch, "clock" | "daysPerMove"> {
  if (pace === "none") return {};
  return pace in presets ? { clock: presets[pace as keyof typeof presets] } : { daysPerMove: Number(pace) };
}

function nameOf(pace: Pace): string {
  const { clock, daysPerMove } = timeOf(pace);
  return daysPerMove ? t("setup.days", { days: daysPerMove }) : describeClock(clock, true);
}
