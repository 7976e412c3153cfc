import type { ReactElement } from "react";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { Graph } from "../review/Graph";
import { Remarks } from "../review/Remarks";
import type { Review } from "../review/useReview";
import { Tool } from "./Tool";
import { type Playback, speeds } from "./usePlayback";

interface PlaybackControlsProps {
  playback: Playback;
  review: Review | undefined;
}

/**
 * The slider, or a review's graph in its place, and the buttons. At either end a button is only `aria-disabled`, so
 * that it keeps the focus.
 */
export function PlaybackControls({ playback, review }: PlaybackControlsProps): ReactElement {
  const { step, last, playing, speed, seek, toggle, setSpeed } = playback;
  return (
    <div className="replay-transport">
      {review && review.status !== "none" ? (
        <>
          <Remarks review={review} />
          <Graph review={review} />
        </>
      ) : (
        <Slider playback={playback} review={review} />
      )}
      <div className="replay-buttons">
        <Tool label={t("replay.first")} glyph="first" aria-disabled={step === 0} onClick={() => seek(0)} />
        <Tool label={t("replay.back")} icon="back" aria-disabled={step === 0} onClick={() => seek(step - 1)} />
        <Tool
          variant="primary"
          {...(playing ? { label: t("replay.pause"), glyph: "pause" } : { label: t("replay.play"), icon: "play" })}
          disabled={last === 0}
          onClick={toggle}
        />
        <Tool label={t("replay.forward")} icon="next" aria-disabled={step === last} onClick={() => seek(step + 1)} />
        <Tool label={t("replay.last")} glyph="last" aria-disabled={step === last} onClick={() => seek(last)} />
        <select
          className="button"
          aria-label={t("replay.speed")}
          title={t("replay.speed")}
          value={speed}
          onChange={({ target }) => setSpeed(Number(target.value))}
        >
          {speeds.map((choice) => (
            <option key={choice} value={choice}>
              {t("replay.times", { speed: choice })}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

function Slider({ playback: { step, last, seek }, review }: PlaybackControlsProps): ReactElement {
  const progress = t("replay.progress", { step, last });
  return (
    <>
      <ErrorText>{review?.refusal}</ErrorText>
      <div className="replay-slider">
        <input
          type="range"
          aria-label={t("replay.slider")}
          aria-valuetext={progress}
          max={last}
          value={step}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <span
          style={{ width: `${t("replay.progress", { step: last, last }).length - 1}ch` }}
          dir="auto"
          aria-hidden="true"
        >
          {progress}
        </span>
        {review && (
          <Button icon="bulb" busy={review.starting} onClick={review.start}>
            {t("review.review")}
          </Button>
        )}
      </div>
    </>
  );
}
