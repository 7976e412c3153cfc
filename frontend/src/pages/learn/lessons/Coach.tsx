import { type ReactElement, type ReactNode, useEffect } from "react";
import { useSpoken } from "../../../features/sound/speech";
import { NewSticker } from "../../../features/sticker/NewSticker";
import type { Sticker } from "../../../features/sticker/queries";
import { t } from "../../../lib/i18n";
import { announce } from "../../../ui/announce";
import { Button } from "../../../ui/Button";
import { Mascot, type Mood } from "../../../ui/Mascot";
import "./Coach.css";

export interface Remark {
  text: string;
  /** Its face tells a child who cannot read how things stand. */
  mood: Mood;
}

interface CoachProps extends Remark {
  occasion: number;
  /** Give it once the deed is stored. A new sticker that it picks out takes the mascot's place. */
  earnedHere?: (sticker: Sticker) => boolean;
  /** Goes under the words, and is not read aloud. */
  children?: ReactNode;
}

/** The mascot and what it says, which is read aloud whenever it or the occasion changes. */
export function Coach({ text, mood, occasion, earnedHere, children }: CoachProps): ReactElement {
  const sayAgain = useSpoken(text, occasion);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same words are said again on a new occasion
  useEffect(() => announce(text), [text, occasion]);
  const mascot = <Mascot key={`${mood} ${occasion}`} mood={mood} />;
  return (
    <div className="coach" data-mood={mood}>
      {earnedHere ? <NewSticker earnedHere={earnedHere}>{mascot}</NewSticker> : mascot}
      <div>
        <p data-testid="prompt">{text}</p>
        {children}
      </div>
      {sayAgain && <Button variant="quiet" icon="sound" aria-label={t("lesson.sayAgain")} onClick={sayAgain} />}
    </div>
  );
}
