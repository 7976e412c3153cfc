import type { ReactElement } from "react";
import { Glyph } from "../../../features/replay/Tool";
import { SoundSwitch } from "../../../features/sound/SoundSwitch";
import { t } from "../../../lib/i18n";
import { usePreference } from "../../../lib/preference";
import { Button } from "../../../ui/Button";
import { Switch } from "../../../ui/Switch";
import { LookButton } from "../look/LookPicker";
import { SizeControl } from "./SizeControl";
import { switches } from "./switches";
import type { Purpose } from "./usePlayFromHere";

interface Props {
  size: number;
  onSize: (size: number) => void;
  onFen: () => void;
  onPlayFromHere?: (purpose: Purpose) => void;
}

/** The lesser controls: beside the board where there is room, and otherwise under More. */
export function Settings({ size, onSize, onFen, onPlayFromHere }: Props): ReactElement {
  return (
    <div className="free-settings">
      <SizeControl size={size} onChange={onSize} />
      <Remembered name="large" />
      <Remembered name="perspective" />
      <Remembered name="flipped" />
      <Remembered name="preciseGrab" />
      <SoundSwitch />
      <LookButton game="freeboard" />
      <Button aria-haspopup="dialog" onClick={onFen}>
        {t("freeboard.fen")}
      </Button>
      <Button icon="play" disabled={!onPlayFromHere} onClick={() => onPlayFromHere?.("play")}>
        {onPlayFromHere ? t("freeboard.playFromHere") : t("freeboard.playNeedsSize")}
      </Button>
      {onPlayFromHere && (
        <Button onClick={() => onPlayFromHere("analyse")}>
          <Glyph name="lens" />
          {t("analysis.analyse")}
        </Button>
      )}
    </div>
  );
}

function Remembered({ name }: { name: keyof typeof switches }): ReactElement {
  const [on, setOn] = usePreference(switches[name]);
  return <Switch label={t(`freeboard.switches.${name}`)} checked={on} onChange={setOn} />;
}
