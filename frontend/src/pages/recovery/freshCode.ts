import { useSyncExternalStore } from "react";
import { cache, setMe, siteKey } from "../../api/cache";
import { channel } from "../../api/channel";
import type { Me, Site } from "../../api/types";

// The server shows a recovery code only once, so this tab holds it until it is dismissed or its owner logs out.

interface FreshCode {
  accountId: number;
  code: string;
}

const key = "parlor.recoveryCode";
const changes = channel();
let fresh = read();

cache.getQueryCache().subscribe(() => {
  const site = fresh && cache.getQueryData<Site>(siteKey);
  if (site && site.me?.id !== fresh?.accountId) dismissCode();
});

/** Records who is logged in, and the code to show them. */
export function setMeWithCode({ recoveryCode, ...me }: Me & { recoveryCode: string }): void {
  setMe(me);
  hold({ accountId: me.id, code: recoveryCode });
}

export function dismissCode(): void {
  hold(null);
}

export function useFreshCode(): string | undefined {
  return useSyncExternalStore(changes.subscribe, () => fresh?.code);
}

function read(): FreshCode | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function hold(next: FreshCode | null): void {
  fresh = next;
  changes.send();
  try {
    if (next) sessionStorage.setItem(key, JSON.stringify(next));
    else sessionStorage.removeItem(key);
  } catch {
    // Where storage is blocked, the code lasts until the page is left.
  }
}
