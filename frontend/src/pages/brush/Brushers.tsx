import type { ReactElement } from "react";
import { t } from "../../lib/i18n";
import { Icon } from "../../ui/Icon";
import type { Chart } from "./charts";
import { Portrait } from "./Portrait";
import "./Brushers.css";

interface BrushersProps {
  charts: Chart[];
  chosen: number[];
  onChange: (chosen: number[]) => void;
}

/** The pictures by which a parent says who is brushing. */
export function Brushers({ charts, chosen, onChange }: BrushersProps): ReactElement {
  return (
    <fieldset className="brushers" aria-label={t("brushing.who")}>
      {charts.map((chart) => (
        <label key={chart.id}>
          <input
            className="covering"
            type="checkbox"
            checked={chosen.includes(chart.id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, chart.id] : chosen.filter((id) => id !== chart.id))
            }
          />
          <Portrait chart={chart} />
          <Icon name="check" />
          <bdi className="brushers-name">{chart.name}</bdi>
        </label>
      ))}
    </fieldset>
  );
}
