import { type ReactElement, type ReactNode, useState } from "react";
import { Tool } from "../../../features/replay/Tool";
import { shadeOf } from "../../../features/table/sides";
import { analysisKits } from "../../../games/analysisKits";
import { t } from "../../../lib/i18n";
import { useMe } from "../../../session/site";
import { useAnnounced } from "../../../ui/announce";
import { ButtonLink } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { Puzzle } from "./queries";
import "./Heading.css";

export interface HeadingProps {
  puzzle: Puzzle;
  rating: Puzzle["rating"];
  /** A few words on where the puzzle is from. */
  caption: string;
  /** Where its back button leads, if not to all puzzles. */
  back?: { to: string; label: string };
  /** Goes first in the panel of options. */
  choices?: ReactNode;
}

/** Says which side the solver plays, in a word and with its piece. */
export function Heading({ puzzle: { position }, rating, caption, back, choices }: HeadingProps): ReactElement {
  const [open, setOpen] = useState(false);
  const kit = analysisKits[position.game];
  const color = kit?.colors(position)[position.turn ?? 0];
  const side = color && t("puzzle.youPlay", { color: shadeOf(position.game, color) });
  useAnnounced(side);
  return (
    <div className="puzzle-heading">
      <ButtonLink
        className="button-round"
        variant="quiet"
        icon="back"
        to={back?.to ?? "/learn/puzzles"}
        aria-label={back?.label ?? t("puzzle.more")}
      />
      <span className="puzzle-side">{color && <kit.Piece color={color} />}</span>
      <div>
        <strong>{side}</strong>
        <p>
          <span>{caption}</span>
          {rating && <Rating {...rating} />}
        </p>
      </div>
      {kit?.tools && (
        <>
          <Tool label={t("puzzle.options")} icon="sliders" aria-haspopup="dialog" onClick={() => setOpen(true)} />
          <Dialog open={open} title={t("puzzle.options")} onClose={() => setOpen(false)}>
            {choices}
            {kit.tools(position)}
          </Dialog>
        </>
      )}
    </div>
  );
}

/** A first miss costs well over a hundred points, which a group's player is spared reading. */
function Rating({ rating, change = 0 }: NonNullable<Puzzle["rating"]>): ReactElement {
  const spared = useMe()?.managed && change < 0;
  const signed = change && !spared ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : "";
  const label = `${t("puzzle.rating", { rating: String(rating) })} ${signed}`;
  return (
    <span className="puzzle-rating" role="img" aria-label={label} title={label}>
      <Icon name="star" />
      {rating}
      {signed && <b data-up={signed.startsWith("+")}>{signed}</b>}
    </span>
  );
}
