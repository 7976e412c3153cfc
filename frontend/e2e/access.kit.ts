import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import type Axe from "axe-core";
import { expect } from "./fixtures";

declare const axe: typeof Axe;

const axeScript = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const colorRules = ["color-contrast", "link-in-text-block"];

/** Runs all of axe in the light theme, and in the dark one the rules that a change of colours can break. */
export async function expectAccessible(page: Page): Promise<void> {
  if (await page.evaluate(() => typeof axe === "undefined")) await page.evaluate(axeScript);
  await page.emulateMedia({ colorScheme: "dark" });
  expect.soft(await violations(page, colorRules), "axe, in the dark theme").toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  expect.soft(await violations(page), "axe, in the light theme").toEqual([]);
}

function violations(page: Page, runOnly?: string[]): Promise<string[]> {
  return page.evaluate(async (runOnly) => {
    // Something half faded in has not got its colours yet.
    for (const animation of document.getAnimations()) {
      if (Number(animation.effect?.getComputedTiming().endTime) < 2000) animation.finish();
    }
    const { violations } = await axe.run({ ...(runOnly && { runOnly }), resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, runOnly);
}

/** The controls that a finger has less than 44 px of, but for a board's columns and links inside sentences. */
export function smallTargets(page: Page): Promise<string[]> {
  const controls = page.locator("a[href], button, input, select, textarea, summary, [role=option]");
  return controls.evaluateAll((controls) => {
    const isLarge = (element: Element): boolean => {
      const { width, height } = element.getBoundingClientRect();
      return Math.round(Math.min(width, height)) >= 44;
    };
    const inSentence = (control: Element): boolean =>
      getComputedStyle(control).display === "inline" &&
      [control.previousSibling, control.nextSibling].some((node) => node instanceof Text && node.data.trim());
    return controls
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => !control.closest(".hand-columns, .visually-hidden") && !inSentence(control))
      .filter((control) => ![control, ...((control as HTMLInputElement).labels ?? [])].some(isLarge))
      .map((control) => {
        const { width, height } = control.getBoundingClientRect();
        return `${Math.round(width)}×${Math.round(height)} ${control.outerHTML.slice(0, 120)}`;
      });
  });
}

/** Whatever invites a click but is not, and is not in, something that the keyboard can reach. A review's graph only repeats its moves. */
export function pointerOnly(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll("body *")]
      .filter((element) => element.checkVisibility() && getComputedStyle(element).cursor === "pointer")
      .filter(
        (element) => !element.closest("a[href], button, input, select, summary, [tabindex='0'], [data-testid=graph]"),
      )
      .filter((element) => !element.closest("label")?.control)
      .map((element) => element.outerHTML.slice(0, 120)),
  );
}

/** Passes axe, has no small targets, and needs no scrolling sideways. */
export async function expectUsable(page: Page): Promise<void> {
  await expectAccessible(page);
  expect.soft(await smallTargets(page), "touch targets under 44 px").toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}
