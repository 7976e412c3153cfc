import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, Key } from "selenium-webdriver";
import { test as base, expect, password } from "../fixtures";
import { freePort } from "../server";
import { Tab } from "./tab";

const engines = {
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
  firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
};

interface Fixtures {
  engine: keyof typeof engines;
  /** A fresh browser on the test's server. Whoever else takes part uses `request`, which has its own login. */
  tab: Tab;
}

export const test = base.extend<Fixtures>({
  engine: ["webkit", { option: true }],

  tab: async ({ engine, server, faults }, use, testInfo) => {
    const { driver, capabilities } = engines[engine];
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    await once(child, "spawn");
    try {
      await expect(() => fetch(`${url}/status`)).toPass({ intervals: [50], timeout: 20_000 });
      const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
      const browser = await builder.withCapabilities(capabilities).build();
      try {
        await browser.manage().window().setRect({ width: 1280, height: 900 });
        const tab = new Tab(browser, server.url, faults);
        await use(tab);
        await tab.collectFaults();
        await tab.photograph(testInfo.outputPath("last.png"));
      } finally {
        await browser.quit();
      }
    } finally {
      child.kill();
    }
  },
});

export async function register(tab: Tab): Promise<void> {
  await tab.open("register");
  await tab.type("input[autocomplete=username]", "Zoë");
  await tab.type("input[type=password]", password + Key.ENTER);
  await tab.see("Logged in as Zoë");
}
