import { type CSSProperties, type ReactElement, type ReactNode, useState } from "react";
import { t } from "../../lib/i18n";
import { usePreference } from "../../lib/preference";
import type { Color } from "../../session/types";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { Review } from "../review/useReview";
import { SoundSwitch } from "../sound/SoundSwitch";
import { soundOn } from "../sound/sound";
import { Moves } from "./Moves";
import { PlaybackControls } from "./PlaybackControls";
import { Share } from "./Share";
import type { GameSummary } from "./summary";
import { Tool } from "./Tool";
import { useKeys } from "./useKeys";
import type { Playback } from "./usePlayback";
import "./Player.css";

interface PlayerProps {
  playback: Playback;
  summary: GameSummary;
  /** A few words under each player's name, as of this step. */
  standings: readonly string[];
  /** Draws a side's piece, filling its parent. */
  piece: (color: Color) => ReactNode;
  /** How many moves share a row of the list. */
  columns: number;
  /** The board's width over its height. */
  aspect?: number;
  /** Left out for a board that has only one way up. */
  onFlip?: () => void;
  /** In place of the plain list of moves. */
  list?: ReactNode;
  /** In place of the result, while the board shows something other than the game. */
  detour?: ReactNode;
  /** The game's own lesser controls, for a panel that then takes in the sound's too. */
  more?: ReactNode;
  /** One more button for the row at the top. */
  tool?: ReactNode;
  /** Nobody else can open it, so there is no link to share. */
  personal?: boolean;
  /** Left out for a game that has none. */
  review?: Review;
  /** The board at this step. It sits in a size container. */
  children: ReactNode;
}

/** The screen of every replay. It knows no game: it is handed frames and a board. */
export function Player(props: PlayerProps): ReactElement {
  const { playback, summary, standings, piece, columns, aspect = 1, onFlip, list, detour, more, review } = props;
  const [sounding, setSounding] = usePreference(soundOn);
  useKeys(playback);

  return (
    <div className="replay" style={{ "--aspect": aspect } as CSSProperties}>
      <div className="replay-head">
        <div className="replay-result">
          {detour ?? (
            <>
              <h2>{summary.headline}</h2>
              <p>{summary.reason}</p>
            </>
          )}
        </div>
        {props.tool}
        {onFlip && <Tool label={t("replay.flip")} icon="flip" onClick={onFlip} />}
        {!more && (
          <Tool
            label={t("replay.sound")}
            icon={sounding ? "sound" : "mute"}
            aria-pressed={sounding}
            onClick={() => setSounding(!sounding)}
          />
        )}
        {!props.personal && <Share playback={playback} />}
        {more && <MoreControls playback={playback}>{more}</MoreControls>}
      </div>
      <ul className="replay-players" aria-label={t("replay.players")}>
        {summary.players.map(({ name, color, won }, seat) => (
          <li key={color} className={won ? "replay-winner" : undefined}>
            <span className="replay-piece">{piece(color)}</span>
            <div>
              <b title={name}>
                <bdi>{name}</bdi>
              </b>
              <span>{standings[seat]}</span>
            </div>
            {won && (
              <span className="replay-trophy" role="img" aria-label={t("replay.winner")}>
                <Icon name="trophy" />
              </span>
            )}
          </li>
        ))}
      </ul>
      <div className="replay-board">
        <div className="stage">{props.children}</div>
      </div>
      {list ?? <Moves playback={playback} columns={columns} piece={piece} mistakes={review?.mistakes} />}
      <PlaybackControls playback={playback} review={review} />
    </div>
  );
}

/** A button that stops autoplay and opens the lesser controls, some of which act on the position shown. */
function MoreControls({ playback, children }: { playback: Playback; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);

  function show(): void {
    playback.seek(playback.step);
    setOpen(true);
  }

  return (
    <>
      <Tool label={t("replay.more")} icon="more" aria-haspopup="dialog" onClick={show} />
      <Dialog open={open} title={t("replay.more")} onClose={() => setOpen(false)}>
        {children}
        <SoundSwitch />
      </Dialog>
    </>
  );
}
