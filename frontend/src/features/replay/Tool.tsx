import type { ComponentProps, ReactElement } from "react";
import { Button } from "../../ui/Button";

const outlines = {
  first: "M6.5 5.5v13M17.5 5.5 11 12l6.5 6.5",
  last: "M17.5 5.5v13M6.5 5.5 13 12l-6.5 6.5",
  lens: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5l5 5",
  pen: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12.5V18a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5.5",
  speech: "M7.5 4.5h9a4 4 0 0 1 4 4v4a4 4 0 0 1-4 4H12l-4.5 4v-4a4 4 0 0 1-4-4v-4a4 4 0 0 1 4-4z",
};

interface ToolProps extends ComponentProps<typeof Button> {
  label: string;
  /** In place of `icon`: a picture that the first pages never need. */
  glyph?: keyof typeof outlines;
}

/** A button that is only a picture. */
export function Tool({ label, glyph, ...rest }: ToolProps): ReactElement {
  return (
    <Button className="button-round" aria-label={label} title={label} {...rest}>
      {glyph && <Glyph name={glyph} />}
    </Button>
  );
}

/** Like an `Icon`, but kept out of the first script. */
export function Glyph({ name }: { name: keyof typeof outlines }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}
