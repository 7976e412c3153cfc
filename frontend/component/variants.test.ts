import { screen, waitFor, within } from "@testing-library/react";
import { describe, expect, onTestFinished, test } from "vitest";
import { squareNames, type Variant } from "../src/games/checkers/rules/variants";
import { pointer, surface } from "./board.kit";
import { me, open, openMatch, see, serveWith, textsOf } from "./site.kit";

// It reads the page's address as it loads, which the kit has set by now.
const { borrowLanguage } = await import("../src/lib/language");

const { tap } = pointer();

/** Taps the squares of a move, such as "30x21". */
function play(variant: Variant, move: string): void {
  const cells = new Map([...squareNames(variant)].map(([cell, name]) => [name, cell]));
  tap(...move.split(/[-x]/).map((name) => cells.get(name)));
}

test.each([
  ["italian", "W:W30:BK26", "30x21", "Only a king may capture a king", "30-27"],
  ["italian", "W:WK21,31:B10,18,27", "21", "the most that you can: 3", "31x22x13x6"],
  ["italian", "W:WK21,32:B18,28", "32", "so a king must", "21x14"],
  ["italian", "W:WK23:B19,K28", "23x14", "takes more kings", "23x32"],
  ["italian", "W:WK30:B10,12,18,K20,K26,27", "30x23", "takes a king sooner", "30x21x14x5"],
  ["spanish", "W:W10:B13,K14", "10x17", "takes more kings", "10x19"],
  ["czech", "W:WKa1,g3:Bg7,f4", "g3", "so a king must", "a1xh8"],
] as const)("%s %s refuses %s, and says “%s”", async (variant, fen, tried, reason, allowed) => {
  await me.register("Ada");
  await openMatch("checkers", { variant, fen });
  await screen.findByTestId("prompt");
  expect(surface().querySelector(".board-play").parentElement.hasAttribute("transform")).toBe(variant !== "czech");
  play(variant, tried);
  await see(reason, "prompt");
  // A checker that is still selected would be put down by another tap.
  play(variant, surface().querySelector(".board-selected") ? allowed.replace(/^\w+?[-x]/, "") : allowed);
  await waitFor(() => expect(textsOf(".table-side .checkers-moves span")).toEqual([allowed]));
});

describe("on a page in Spanish", () => {
  async function expectFirst(name: string): Promise<void> {
    await me.register("Ada");
    open("/play/checkers");
    await screen.findByRole("combobox", { name: "Rule set" });
    await borrowLanguage("es");
    onTestFinished(async () => void (await borrowLanguage("en")));
    const choice = await screen.findByRole("combobox", { name: "Modalidad" });
    expect(within(choice).getAllByRole("option")[0]).toHaveTextContent(name);
    expect(choice).toHaveDisplayValue(name);
  }

  test("Spanish rules are offered first", () => expectFirst("Españolas"));

  test.each([
    ["czech", "Checas"],
    ["english", "Inglesas"],
  ])("the site’s choice of %s comes before the language’s", async (rules, name) => {
    await serveWith({ PARLOR_DEFAULT_RULES: rules });
    await expectFirst(name);
  });
});

test("a French page explains the rules that it offers, and calls the sides as French players do", async () => {
  await me.register("Ada");
  open("/about");
  await see("8×8 squares. Black moves first.");
  await borrowLanguage("fr");
  onTestFinished(async () => void (await borrowLanguage("en")));
  await see(/10×10 cases\. Les (Blancs|Rouges) commencent\./);
  expect(screen.getByRole("button", { name: "Règles internationales" })).toBeVisible();

  const id = await openMatch("checkers", { variant: "international" });
  await me.act(id, "32-28");
  await see("Trait aux Noirs.", "prompt");
  await me.act(id, "17-21", { type: "resign", seat: 0 });
  await see(/Les Noirs gagnent/, "result");
});
