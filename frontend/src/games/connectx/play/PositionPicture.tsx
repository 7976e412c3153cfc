import type { ReactElement } from "react";
import { Flags } from "../../Flags";
import type { PositionPictureProps } from "../../game";
import { landingOf, usualColors } from "./grid";
import { Rack } from "./Rack";

/** The rack, with a flag where the move lands. */
export default function PositionPicture({
  position,
  move,
  flags = [],
}: PositionPictureProps<"connectx">): ReactElement {
  const { columns, rows } = position.options;
  const { cells } = position.state;
  const landing = move ? landingOf(cells, columns, Number(move) - 1) : undefined;
  return (
    <Rack columns={columns} cells={cells} colors={usualColors}>
      <svg width={columns} height={rows} aria-hidden="true">
        <Flags cells={landing === undefined ? flags : [landing]} columns={columns} rows={rows} />
      </svg>
    </Rack>
  );
}
