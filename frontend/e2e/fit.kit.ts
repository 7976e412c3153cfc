import type { Page } from "@playwright/test";

/** A window's width and height, and the text size that the reader has chosen in the browser if it is not 16 px. */
export type Screen = readonly [width: number, height: number, textSize?: number];

/** Shows the loaded page on each screen in turn, and lists whatever does not fit. A game may not scroll at all. */
export async function misfitsOn(page: Page, screens: readonly Screen[]): Promise<string[]> {
  const before = page.viewportSize();
  const browser = await page.context().newCDPSession(page);
  const show = async ([width, height, standard = 16]: Screen): Promise<void> => {
    await browser.send("Page.setFontSizes", { fontSizes: { standard } });
    await page.setViewportSize({ width, height });
  };
  const found: string[] = [];
  for (const screen of screens) {
    await show(screen);
    for (const misfit of await page.evaluate(findMisfits)) found.push(`${screen.join("×")}: ${misfit}`);
  }
  await show([before.width, before.height]);
  await browser.detach();
  return found;
}

/** Runs in the page, so it holds all that it needs. */
function findMisfits(): string[] {
  for (const animation of document.getAnimations()) {
    if (Number(animation.effect?.getComputedTiming().endTime) < 2000) animation.finish();
  }
  const found = new Set<string>();
  const report = (element: Element, fault: string): void => {
    found.add(`<${element.localName} class="${element.className}"> "${element.textContent.slice(0, 30)}" ${fault}`);
  };
  const root = document.documentElement;
  const board = document.querySelector("[data-testid=board], [data-testid=rack], .plaque-mouth");
  const oneScreen = board?.closest(".frame-in-game, .kiosk");
  if (root.scrollWidth > root.clientWidth) found.add(`the page is ${root.scrollWidth} px wide`);
  if (oneScreen && root.scrollHeight > root.clientHeight) found.add(`the page is ${root.scrollHeight} px high`);

  /** Follows a box up through its ancestors to the window, or to a list that is meant to scroll. */
  function faultOf(element: Element, box: DOMRect, from: Element): string | undefined {
    const within = (left: number, right: number): boolean => box.left > left - 1.5 && box.right < right + 1.5;
    // Letters' boxes are taller than a tight line of them.
    const slack = from === element ? box.height / 4 : 1.5;
    const between = (top: number, bottom: number): boolean => box.top > top - slack && box.bottom < bottom + slack;
    for (let around = from; around !== document.body; around = around.parentElement) {
      const { overflowX, overflowY, clipPath } = getComputedStyle(around);
      if (clipPath === "inset(50%)" || around.closest(".visually-hidden")) return;
      const { left, right, top, bottom } = around.getBoundingClientRect();
      const bounds = overflowX !== "visible" || around.matches(".button, .card, li");
      if (overflowX === "auto" && !around.matches("dialog")) return;
      if (bounds && !within(left, right)) return `is wider than its ${around.localName}`;
      if (overflowY === "auto") return;
      if (overflowY !== "visible" && !between(top, bottom)) return "is clipped";
    }
    const inWindow = within(0, root.clientWidth) && (!oneScreen || between(0, root.clientHeight));
    return inWindow ? undefined : "is outside the window";
  }

  function check(element: Element, box: DOMRect, from: Element): void {
    const fault = faultOf(element, box, from);
    if (fault) report(element, fault);
  }

  /** A name or enlarged text may have to break, but an everyday word that does has been squeezed. */
  function checkWords(element: Element, text: Text): void {
    const enlarged = Number.parseFloat(getComputedStyle(root).fontSize) > 16;
    if (enlarged || element.closest("bdi, .visually-hidden") || getComputedStyle(element).hyphens === "auto") return;
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)\p{L}{2,10}(?!\S)/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const tops = [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top);
      if (new Set(tops).size > 1) report(element, `breaks "${word}"`);
    }
  }

  const scope = document.querySelector("dialog[open]") ?? document.body;
  const shown = [...scope.querySelectorAll("*:not(svg, svg *, option)")].filter((element) =>
    element.checkVisibility({ visibilityProperty: true }),
  );
  const range = document.createRange();
  const ruler = new OffscreenCanvas(0, 0).getContext("2d");
  for (const element of shown) {
    if (element === board || element.matches("button, a, input, select")) {
      if (getComputedStyle(element).clipPath === "none") {
        check(element, element.getBoundingClientRect(), element.parentElement);
      }
    }
    for (const text of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
      range.selectNode(text);
      const lines = range.getClientRects();
      for (const line of lines) check(element, line, element);
      if (lines.length > 1) checkWords(element, text as Text);
    }
    if (element instanceof HTMLSelectElement) {
      const { font, paddingLeft, appearance } = getComputedStyle(element);
      ruler.font = font;
      const room = element.clientWidth - 2 * Number.parseFloat(paddingLeft) - (appearance === "none" ? 0 : 20);
      if (ruler.measureText(element.selectedOptions[0]?.text).width > room) report(element, "cuts its choice");
    }
  }

  if (oneScreen && scope === document.body) {
    const area = (element: Element): number => element.clientWidth * element.clientHeight;
    for (const panel of document.querySelectorAll(".result, .question, .tallies, .free-bar, .plaque-controls")) {
      if (area(panel) > area(board)) report(panel, "is larger than the board");
    }
  }
  return [...found];
}
