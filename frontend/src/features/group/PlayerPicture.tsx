import type { ReactElement } from "react";
import { t } from "../../lib/i18n";
import { type Drawing, drawings } from "./drawings";
import "./PlayerPicture.css";

const subjects = Object.keys(drawings) as (keyof typeof drawings)[];

/** Once every drawing is taken, they come round again in a frame of each of these colours. */
const frames = ["red", "blue", "yellow", "green", "purple", "black"] as const;

/** How many drawings there are, and how many pictures look different. A higher number starts again. */
export const drawingCount = subjects.length;
export const pictureCount = drawingCount * (frames.length + 1);

const grounds = ["sky", "sunny", "gum", "mint", "seat-purple"];

function partsOf(picture: number): { subject: keyof typeof drawings; frame: (typeof frames)[number] | undefined } {
  const round = Math.floor((picture % pictureCount) / drawingCount);
  return { subject: subjects[picture % drawingCount] ?? "cat", frame: frames[round - 1] };
}

/** What to call a picture aloud, such as "Frog" or "Frog in a red frame". */
function pictureName(picture: number): string {
  const { subject, frame } = partsOf(picture);
  const name = t(`picture.${subject}`);
  return frame ? t("group.framedPicture", { name, frame }) : name;
}

interface PlayerPictureProps {
  /** From 0. */
  picture: number;
  /** Pixels, or any length of CSS. Without it, the picture is as wide as its parent. */
  size?: number | string;
  /** A screen reader says its name. Otherwise it is decorative, as it should be beside the player's name. */
  named?: boolean;
}

/** The picture by which a player who cannot read yet finds their card and their place. */
export function PlayerPicture({ picture, size, named }: PlayerPictureProps): ReactElement {
  const { subject, frame } = partsOf(picture);
  const { art, face, ownMouth }: Drawing = drawings[subject];
  const [x, y, scale] = face;
  const ground = grounds[(picture % drawingCount) % grounds.length];
  return (
    <svg
      className="player-picture"
      viewBox="-6 -6 112 112"
      style={{ inlineSize: size }}
      role="img"
      aria-label={named ? pictureName(picture) : undefined}
      aria-hidden={!named}
    >
      <rect
        x="-2"
        y="-2"
        width="104"
        height="104"
        rx="28"
        strokeWidth="8"
        style={{
          color: `color-mix(in srgb, var(--${frame ? `seat-${frame}` : ground}) 28%, var(--enamel))`,
          fill: "currentColor",
          stroke: frame ? `var(--seat-${frame})` : "currentColor",
        }}
      />
      {art}
      <g transform={`translate(${x} ${y}) scale(${scale})`}>
        <path d="M-21 9h3M18 9h3" stroke="var(--berry)" strokeOpacity=".35" strokeWidth="6" />
        <path d="M-12-2v4M12-2v4" strokeWidth="6" />
        {!ownMouth && <path d="M-7 10q7 8 14 0" strokeWidth="3.2" />}
      </g>
    </svg>
  );
}
