import { lazy, type ReactElement } from "react";
import { useMe } from "../../api/site";
import { useFreshCode } from "./freshCode";

const CodePanel = lazy(() => import("./CodePanel"));

/** Shows a new recovery code until its owner has put it away. */
export function UnsavedCode(): ReactElement | null {
  const me = useMe();
  const code = useFreshCode();
  return me && code ? <CodePanel username={me.username} code={code} /> : null;
}
