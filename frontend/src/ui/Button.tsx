import type { ComponentProps, ReactElement } from "react";
import { Link, type LinkProps } from "react-router";
import { Icon, type IconName } from "./Icon";
import "./Button.css";

interface Look {
  variant?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
}

interface ButtonProps extends Look, ComponentProps<"button"> {
  /** Shows that work is under way and ignores presses. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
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
  return (
    <button
      type="button"
      className={`button button-${variant} ${children ? "" : "button-round"} ${className}`}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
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
}: Look & LinkProps): ReactElement {
  return (
    <Link className={`button button-${variant} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
