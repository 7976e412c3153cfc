import type { ReactElement } from "react";
import { CopyButton } from "../../../ui/CopyButton";
import { words } from "./strings";
import "./CopyFen.css";

/** The FEN is shown too, for a browser that refuses to copy. */
export function CopyFen({ fen }: { fen: string }): ReactElement {
  return (
    <div className="copy-fen">
      <input readOnly aria-label={words.fen} value={fen} onFocus={({ target }) => target.select()} />
      <CopyButton text={fen}>{words.copyFen}</CopyButton>
    </div>
  );
}
