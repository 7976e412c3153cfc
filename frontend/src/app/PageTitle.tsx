import type { ReactElement } from "react";
import { useTitle } from "../ui/title";

interface PageTitleProps {
  children: string;
  /** For screen readers and the tab alone, where a board needs the room. */
  hidden?: boolean;
}

/** A page's one top heading, which also names the tab. */
export function PageTitle({ children, hidden }: PageTitleProps): ReactElement {
  useTitle("page", children);
  return <h1 className={hidden ? "visually-hidden" : "page-title"}>{children}</h1>;
}
