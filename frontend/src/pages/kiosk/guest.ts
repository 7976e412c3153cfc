import { cache, setMe } from "../../api/cache";
import { api, ask } from "../../api/client";
import { Problem } from "../../api/problem";
import { siteQuery } from "../../api/site";
import { hasKeptRun, sendKept } from "../../games/plaque/kept";
import { forgetAccount } from "../account/forget";

let queue: Promise<unknown> = Promise.resolve();

/** A quick child must not be deleted by the goodbye to the one before. */
function inTurn(step: () => Promise<void>): Promise<void> {
  const done = queue.then(step);
  queue = done.catch(() => undefined);
  return done;
}

/** Deletes the kiosk's guest, if any, once their finished brushing has been counted. */
async function dismiss(): Promise<void> {
  const { me } = await cache.ensureQueryData(siteQuery);
  if (!me) return;
  await sendKept();
  if (hasKeptRun()) throw new Problem("network");
  await ask(api.DELETE("/api/v1/session"));
  forgetAccount(me.id);
  setMe(null);
  cache.getMutationCache().clear();
}

/** Logs in as a fresh guest. It fails for as long as the last one cannot be seen out. */
export function welcomeChild(): Promise<void> {
  return inTurn(async () => {
    await dismiss();
    setMe(await ask(api.POST("/api/v1/guests", { body: {} })));
  });
}

/** If this fails, the next welcome tries again. */
export function seeChildOut(): Promise<void> {
  return inTurn(dismiss).catch(() => undefined);
}

/** For a page that is closing, and cannot wait. A guest with a run to hand in stays until the kiosk next opens. */
export function abandonChild(): void {
  if (!hasKeptRun()) api.DELETE("/api/v1/session", { keepalive: true }).catch(() => undefined);
}
