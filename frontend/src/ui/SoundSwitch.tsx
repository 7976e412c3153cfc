import type { ReactElement } from "react";
import { usePreference } from "./preference";
import { Switch } from "./Switch";
import { soundOn } from "./sound";
import { words } from "./strings";

export function SoundSwitch(): ReactElement {
  const [on, setOn] = usePreference(soundOn);
  return <Switch label={words.sound} checked={on} onChange={setOn} />;
}
