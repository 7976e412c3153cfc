import { expect, test } from "vitest";
import { readFilters, writeFilters } from "./filters";

test.each([
  ["game=checkers&outcome=won&rated=false&opponent=7", "game=checkers&outcome=won&rated=false&opponent=7"],
  ["game=chess&outcome=best&rated=1&opponent=-1", ""],
  ["opponent=1e99&from=tablet&rated=true", "rated=true"],
])("the address %s asks the server for %j", (search, asked) => {
  expect(String(writeFilters(readFilters(new URLSearchParams(search), ["checkers"])))).toBe(asked);
});
