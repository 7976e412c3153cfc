import { type ReactElement, useState } from "react";
import { Button } from "../Button";
import Opponents from "../computer/Opponents";
import { words as computerWords } from "../computer/strings";
import { Dialog } from "../Dialog";
import { retryOf } from "./findings";
import { words } from "./strings";
import type { Review } from "./useReview";

/** Starts a match against the computer from the position shown, or from before the mistake that led to it. */
export function TryAgain({ review: { subject, steps } }: { review: Review }): ReactElement {
  const { players, own, step, astray, seek, turnAt, setupAt } = subject;
  const [open, setOpen] = useState(false);
  const retry = astray ? undefined : retryOf(steps, step, turnAt, own);

  function ask(): void {
    // Autoplay would move the position on behind the dialog.
    seek(step);
    setOpen(true);
  }

  return (
    <>
      <Button className="review-retry" icon="restart" aria-haspopup="dialog" disabled={!retry} onClick={ask}>
        {words.tryAgain}
      </Button>
      <Dialog open={open} title={computerWords.pick} onClose={() => setOpen(false)}>
        {open && retry && (
          <Opponents setup={setupAt(retry.step)} seat={retry.seat} colors={players.map(({ color }) => color)} />
        )}
      </Dialog>
    </>
  );
}
