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
