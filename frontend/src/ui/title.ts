import { useEffect } from "react";
import { siteName } from "../api/site";

const parts = { alert: "", page: "" };

/** Fills one part of the tab's title while the component is mounted. An alert leads, since a narrow tab cuts the rest. */
export function useTitle(part: keyof typeof parts, text: string): void {
  useEffect(() => {
    write(part, text);
    return () => write(part, "");
  }, [part, text]);
}

function write(part: keyof typeof parts, text: string): void {
  parts[part] = text;
  document.title = [parts.alert, parts.page, siteName].filter(Boolean).join(" · ");
}
