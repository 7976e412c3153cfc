import type { ReactElement } from "react";
import { words } from "./strings";
import { Tool } from "./Tool";
import { type Playback, speeds } from "./usePlayback";

/** The slider and the buttons. At either end a button is only `aria-disabled`, so that it keeps the focus. */
export function Transport({ playback }: { playback: Playback }): ReactElement {
  const { step, last, playing, speed, seek, toggle, setSpeed } = playback;
  const progress = words.progress(step, last);
  return (
    <div className="replay-transport">
      <div className="replay-slider">
        <input
          type="range"
          aria-label={words.slider}
          aria-valuetext={progress}
          max={last}
          value={step}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <span style={{ width: `${words.progress(last, last).length - 1}ch` }} aria-hidden="true">
          {progress}
        </span>
      </div>
      <div className="replay-buttons">
        <Tool label={words.first} glyph="first" aria-disabled={step === 0} onClick={() => seek(0)} />
        <Tool label={words.back} icon="back" aria-disabled={step === 0} onClick={() => seek(step - 1)} />
        <Tool
          variant="primary"
          {...(playing ? { label: words.pause, glyph: "pause" } : { label: words.play, icon: "play" })}
          disabled={last === 0}
          onClick={toggle}
        />
        <Tool label={words.forward} icon="next" aria-disabled={step === last} onClick={() => seek(step + 1)} />
        <Tool label={words.last} glyph="last" aria-disabled={step === last} onClick={() => seek(last)} />
        <select
          className="button"
          aria-label={words.speed}
          title={words.speed}
          value={speed}
          onChange={({ target }) => setSpeed(Number(target.value))}
        >
          {speeds.map((choice) => (
            <option key={choice} value={choice}>
              {words.times(choice)}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
