import { useEffect, useEffectEvent, useRef } from "react";
import { childrenOf, endOf, type Place } from "./tree";

/** Where a key leads: back and forward, to either end, or to another move from the same position. */
function targetOf(key: string, place: Place): number | undefined {
  const { nodes, at } = place;
  const children = childrenOf(nodes);
  const parent = nodes[at]?.parent ?? 0;
  const siblings = at > 0 ? (children[parent] ?? []) : [];
  const targets: Record<string, number> = {
    ArrowLeft: parent,
    ArrowRight: children[at]?.[0] ?? at,
    ArrowUp: siblings[siblings.indexOf(at) - 1] ?? at,
    ArrowDown: siblings[siblings.indexOf(at) + 1] ?? at,
    Home: 0,
    End: endOf(place),
  };
  return targets[key];
}

/**
 * Steps through the moves from anywhere on the page. The board has its own use for the arrow keys, but keeps them only
 * for someone who is getting about with Tab: a move made with the mouse leaves the focus there too.
 */
export function useKeys(place: Place, show: (at: number) => void): void {
  const tabbing = useRef(false);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    tabbing.current ||= key === "Tab";
    if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
    if (target.closest("dialog, select, input") || (tabbing.current && target.closest(".analysis-board"))) return;
    const to = targetOf(key, place);
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    show(to);
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("keydown", (event) => onKey(event), options);
    addEventListener("pointerdown", () => (tabbing.current = false), options);
    return () => listening.abort();
  }, []);
}
