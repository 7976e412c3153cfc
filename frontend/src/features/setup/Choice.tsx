import { type ReactElement, useId } from "react";
import "./Choice.css";

interface ChoiceProps<Value extends string> {
  label: string;
  values: readonly Value[];
  nameOf: (value: Value) => string;
  chosen: Value;
  onChange: (value: Value) => void;
}

/** A few short alternatives, side by side. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactElement {
  const { label, values, nameOf, chosen, onChange } = props;
  const name = useId();
  return (
    <div className="choice" role="radiogroup" aria-label={label}>
      {values.map((value) => (
        <label key={value}>
          <input
            className="covering"
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => onChange(value)}
          />
          {nameOf(value)}
        </label>
      ))}
    </div>
  );
}
