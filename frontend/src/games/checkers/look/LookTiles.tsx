import { type ReactElement, useId } from "react";
import type { Look } from "./look";
import { Sample } from "./Sample";
import "./LookTiles.css";

interface Props<Name extends string> {
  label: string;
  names: readonly Name[];
  chosen: string;
  wordsFor: (name: Name) => string;
  lookWith: (name: Name) => Look;
  /** The position on each tile, as `Sample` takes it. */
  rows: readonly string[];
  onChange: (name: Name) => void;
}

/** Radio buttons that each show what choosing them would look like. */
export function LookTiles<Name extends string>(props: Props<Name>): ReactElement {
  const { label, names, chosen, wordsFor, lookWith, rows, onChange } = props;
  const group = useId();
  return (
    <fieldset className="look-tiles">
      <legend>{label}</legend>
      {names.map((name) => (
        <label key={name}>
          <input
            className="covering"
            type="radio"
            name={group}
            checked={name === chosen}
            onChange={() => onChange(name)}
          />
          <Sample look={lookWith(name)} rows={rows} />
          {wordsFor(name)}
        </label>
      ))}
    </fieldset>
  );
}
