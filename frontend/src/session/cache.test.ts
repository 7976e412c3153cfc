import { QueryObserver } from "@tanstack/react-query";
import { expect, onTestFinished, test, vi } from "vitest";
import { cache, reread, setMe, siteKey } from "./cache";
import type { Me } from "./types";

test("someone's groups are forgotten with their login, so that no page asks for them again", () => {
  const me = { id: 1 } as Me;
  cache.setQueryData(siteKey, { me, inGroup: true });
  setMe({ ...me, username: "Renamed" });
  expect(cache.getQueryData(siteKey)).toMatchObject({ inGroup: true });
  setMe(null);
  expect(cache.getQueryData(siteKey)).toMatchObject({ me: null, inGroup: false });
});

test.each(["groups", "groups 7"])("a reread that one of %s overtakes ends with the newer answer", async (other) => {
  const queryKey = ["groups", "7"];
  const answers = [];
  const queryFn = () => new Promise((resolve) => answers.push(resolve));
  onTestFinished(
    new QueryObserver(cache, { queryKey, queryFn, initialData: "old", staleTime: Infinity }).subscribe(() => {}),
  );
  onTestFinished(() => cache.clear());

  const seen = reread("groups").then(() => cache.getQueryData(queryKey));
  await vi.waitFor(() => expect(answers).toHaveLength(1));
  void reread(...other.split(" "));
  await vi.waitFor(() => expect(answers).toHaveLength(2));
  answers[0]("overtaken");
  setTimeout(answers[1], 0, "new");
  expect(await seen).toBe("new");
});

test("a first read that is on its way does not pass for a reread", async () => {
  const queryKey = ["groups"];
  const answers = [];
  const queryFn = () => new Promise((resolve) => answers.push(resolve));
  onTestFinished(new QueryObserver(cache, { queryKey, queryFn }).subscribe(() => {}));
  onTestFinished(() => cache.clear());

  const seen = reread("groups").then(() => cache.getQueryData(queryKey));
  await vi.waitFor(() => expect(answers).toHaveLength(2));
  answers[0]("old");
  answers[1]("new");
  expect(await seen).toBe("new");
});
