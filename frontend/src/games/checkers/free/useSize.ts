import { useSearchParams } from "react-router";
import { DEFAULT_SIZE, parseSize } from "./size";

interface Size {
  size: number;
  /** What the address asked for, when that is no size. */
  refused: string | null;
  setSize: (size: number) => void;
}

/** The size lives in the address, so that a link or a reload keeps it. */
export function useSize(): Size {
  const [query, setQuery] = useSearchParams();
  const asked = query.get("size");
  const size = asked === null ? DEFAULT_SIZE : parseSize(asked);
  return {
    size: size ?? DEFAULT_SIZE,
    refused: size === null ? asked : null,
    setSize: (next) => setQuery({ size: String(next) }, { replace: true }),
  };
}
