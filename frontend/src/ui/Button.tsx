import { type ComponentProps, type MouseEvent, type ReactElement, useRef } from "react";
import { Link, type LinkProps } from "../lib/router";
import { Icon, type IconName } from "./Icon";
import "./Button.css";

interface ButtonStyle {
  variant?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
}

interface ButtonProps extends ButtonStyle, Omit<ComponentProps<"button">, "onClick"> {
  /**
   * Shows that work is under way and ignores presses. Unlike `disabled`, it keeps the focus. Give it, true or false, to
   * every button that sends a request: a double click on such a button is one press.
   */
  busy?: boolean;
  /** If it returns a promise, presses are ignored until that settles. */
  onClick?: (event: MouseEvent<HTMLButtonElement>) => unknown;
}

/** A button with an icon and no children needs an `aria-label`. */
export function Button({
  variant = "plain",
  icon,
  busy,
  className = "",
  children,
  onClick,
  ...rest
}: ButtonProps): ReactElement {
  const working = useRef(false);

  function press(event: MouseEvent<HTMLButtonElement>): void {
    if (busy || working.current) {
      event.preventDefault();
      return;
    }
    const work = onClick?.(event);
    if (busy === undefined && !(work instanceof Promise)) return;
    working.current = true;
    // The timer covers the moment before `busy` is drawn.
    void Promise.resolve(work).finally(() => setTimeout(() => (working.current = false)));
  }

  return (
    <button
      type="button"
      className={`button button-${variant} ${children ? "" : "button-round"} ${className}`}
      aria-busy={busy}
      aria-disabled={busy}
      onClick={press}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant = "plain",
  icon,
  className = "",
  children,
  ...rest
}: ButtonStyle & LinkProps): ReactElement {
  return (
    <Link className={`button button-${variant} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
