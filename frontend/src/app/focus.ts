/**
 * Catches the focus when its control is removed or disabled, which a browser answers by dropping it. It goes to the
 * page's last `data-focus-home` (a result, or else the board), or to the nearest thing around the control that is left.
 */
export function catchDroppedFocus(): void {
  let held: HTMLElement | undefined;
  let around: HTMLElement[] = [];

  addEventListener("focusin", (event) => {
    [held, ...around] = event.composedPath().filter((target) => target instanceof HTMLElement);
  });

  new MutationObserver(() => {
    if (!held || (held.isConnected && !held.matches(":disabled"))) return;
    // The board would take one press too many of a button that has run out, such as Undo, for a move.
    const main = held.isConnected ? undefined : around.find((element) => element.matches("main"));
    const homes = [...(main?.querySelectorAll<HTMLElement>("[data-focus-home]") ?? [])].reverse();
    const dropped = [held, document.body].some((element) => element === document.activeElement);
    held = undefined;
    if (dropped) [...homes, ...around].some(takesFocus);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

function takesFocus(element: HTMLElement): boolean {
  const lent = element.tabIndex < 0 && !element.hasAttribute("tabindex");
  const takeBack = (): void => element.removeAttribute("tabindex");
  if (lent) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  const taken = document.activeElement === element;
  if (lent && taken) element.addEventListener("blur", takeBack, { once: true });
  else if (lent) takeBack();
  return taken;
}
