import { type ReactElement, useEffect } from "react";
import { siteName } from "../api/site";
import { words } from "./strings";

interface PageTitleProps {
  children: string;
  /** For screen readers and the tab alone, where a board needs the room. */
  hidden?: boolean;
}

/** A page's one top heading, which also names the tab. */
export function PageTitle({ children, hidden }: PageTitleProps): ReactElement {
  useEffect(() => {
    document.title = words.pageTitle(children, siteName);
    return () => {
      document.title = siteName;
    };
  }, [children]);
  return <h1 className={hidden ? "visually-hidden" : "page-title"}>{children}</h1>;
}
