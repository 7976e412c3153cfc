/** The board takes no more moves, so Enter should lead on. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
