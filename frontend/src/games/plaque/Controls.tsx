import type { ReactElement } from "react";
import { soundOn } from "../../features/sound/sound";
import { t } from "../../lib/i18n";
import { usePreference } from "../../lib/preference";
import { Button } from "../../ui/Button";
import { type Pace, paces } from "./run";
import type { Plaque } from "./usePlaque";

/** A snail, a hare and a bolt of lightning, for those who cannot read the names. */
const pictures: Record<Pace, string> = {
  gentle: "M2 20h15q4 0 4-5v-4l1.5-3M21 11l-2.5-3M10 20a6.5 6.5 0 1 1 6.5-6.5 4.5 4.5 0 0 1-9 .5 2.2 2.2 0 0 1 4-1",
  normal: "M8.5 11C4 1 12-1 11 10h2c-1-11 7-9 2.5 1 6 4 3 11-3.5 11S2.5 15 8.5 11zM9.5 15.5h.1M14.5 15.5h.1M12 18.5h.1",
  quick: "M14 2 5 14h6l-1 8 9-12h-6z",
};

export function Controls({ game }: { game: Plaque }): ReactElement {
  const [sound, setSound] = usePreference(soundOn);
  return (
    <div className="plaque-controls">
      <div className="plaque-buttons">
        <Button icon="restart" aria-label={t("plaque.reset")} title={t("plaque.reset")} onClick={game.reset} />
        <Button variant="primary" icon="play" className={`plaque-play plaque-play-${game.phase}`} onClick={game.play}>
          {t("plaque.play")}
        </Button>
        <Button
          icon={sound ? "sound" : "mute"}
          aria-label={t("plaque.sound")}
          aria-pressed={sound}
          title={t("plaque.sound")}
          onClick={() => setSound(!sound)}
        />
      </div>
      <fieldset className="plaque-paces" aria-label={t("plaque.pace")}>
        {paces.map((pace) => (
          <label key={pace}>
            <input
              className="covering"
              type="radio"
              name="pace"
              checked={pace === game.pace}
              onChange={() => game.choosePace(pace)}
            />
            <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={pictures[pace]} />
            </svg>
            {t(`plaque.paces.${pace}`)}
          </label>
        ))}
      </fieldset>
    </div>
  );
}
