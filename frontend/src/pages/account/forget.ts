/** Removes what games keep in this browser for an account: every key that begins `parlor.<game>.<account id>`. */
export function forgetAccount(id: number): void {
  const theirs = new RegExp(`^parlor\\.[^.]+\\.${id}(\\D|$)`);
  try {
    for (const key of Object.keys(localStorage)) {
      if (theirs.test(key)) localStorage.removeItem(key);
    }
  } catch {
    // Storage that is blocked holds nothing.
  }
}
