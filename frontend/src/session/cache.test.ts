import { expect, test } from "vitest";
import { cache, setMe, siteKey } from "./cache";
import type { Me } from "./types";

test("someone's groups are forgotten with their login, so that no page asks for them again", () => {
  const me = { id: 1 } as Me;
  cache.setQueryData(siteKey, { me, inGroup: true });
  setMe({ ...me, username: "Renamed" });
  expect(cache.getQueryData(siteKey)).toMatchObject({ inGroup: true });
  setMe(null);
  expect(cache.getQueryData(siteKey)).toMatchObject({ me: null, inGroup: false });
});
