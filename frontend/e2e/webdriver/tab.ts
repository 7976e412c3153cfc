import { writeFile } from "node:fs/promises";
import { By, type WebDriver, type WebElement } from "selenium-webdriver";
import { placeOf, project } from "../board";
import { expect } from "../fixtures";

/** A page as a person uses it. Each step waits for what it needs, and presses go through the browser's own input. */
export class Tab {
  readonly #browser: WebDriver;
  readonly #site: string;
  readonly #faults: string[];

  constructor(browser: WebDriver, site: string, faults: string[]) {
    this.#browser = browser;
    this.#site = site;
    this.#faults = faults;
  }

  /** Loads a path of the site, or a whole address. */
  async open(path: string): Promise<void> {
    await this.collectFaults();
    await this.#browser.get(new URL(path, this.#site).href);
    await this.run(() => {
      const faults: string[] = [];
      Object.assign(window, { faults });
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
      addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(`CSP refused ${blockedURI}`));
    });
  }

  /** Runs a function in the page. It can use nothing from outside itself but its arguments. */
  run<Result>(script: (...values: never[]) => Result, ...values: unknown[]): Promise<Awaited<Result>> {
    return this.#browser.executeScript(script, ...values);
  }

  /** Clicks the button, link or label whose name begins with these words, once it is enabled. */
  press(name: string): Promise<void> {
    const named = `starts-with(normalize-space(@aria-label), "${name}") or starts-with(normalize-space(), "${name}")`;
    const enabled = 'not(@disabled or @aria-disabled="true")';
    return this.#use(By.xpath(`(//button | //a | //label)[${named}][${enabled}]`), (control) => control.click());
  }

  click(selector: string): Promise<void> {
    return this.#use(By.css(selector), (element) => element.click());
  }

  type(selector: string, keys: string): Promise<void> {
    return this.#use(By.css(selector), (field) => field.sendKeys(keys));
  }

  /** Types in the field that has this label. */
  fill(label: string, keys: string): Promise<void> {
    const labelled = `//*[@id = //label[normalize-space() = "${label}"]/@for]`;
    return this.#use(By.xpath(labelled), (field) => field.sendKeys(keys));
  }

  async see(text: string): Promise<void> {
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
    await expect.poll(() => this.run(() => document.body.innerText), { intervals: [100] }).toContain(text);
  }

  async count(selector: string, wanted: number): Promise<void> {
    const found = async () => (await this.#browser.findElements(By.css(selector))).length;
    await expect.poll(found, { message: selector, intervals: [100] }).toBe(wanted);
  }

  /** Takes a checker along cells of an 8×8 board, with a click on each or with one drag. */
  async move(how: "click" | "drag", cells: number[], { flipped = false } = {}): Promise<void> {
    await this.count(`[data-testid=board] img[data-cell="${cells[0]}"]`, 1);
    const board = await this.#browser.findElement(By.css("[data-testid=board]"));
    const mouse = this.#browser.actions({ async: true });
    for (const [step, cell] of cells.entries()) {
      const { x, y } = await this.run(project, board, placeOf(cell, 8, flipped));
      mouse.move({ x: Math.round(x), y: Math.round(y) });
      if (how === "click" || step === 0) mouse.press();
      if (how === "click" || step === cells.length - 1) mouse.release();
    }
    await mouse.perform();
  }

  async photograph(path: string): Promise<void> {
    await writeFile(path, await this.#browser.takeScreenshot(), "base64");
  }

  /** Takes the uncaught errors and CSP violations since the page loaded, which then fail the test. */
  async collectFaults(): Promise<void> {
    this.#faults.push(...(await this.run(() => (window as { faults?: string[] }).faults ?? [])));
  }

  /** Acts on the first match that is displayed, trying again while there is none or it is covered or replaced. */
  #use(locator: By, act: (element: WebElement) => Promise<void>): Promise<void> {
    return expect(async () => {
      for (const element of await this.#browser.findElements(locator)) {
        if (await element.isDisplayed()) return act(element);
      }
      throw new Error(`nothing is displayed for ${locator}`);
    }).toPass({ intervals: [100], timeout: 20_000 });
  }
}
