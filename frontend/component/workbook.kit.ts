import { waitFor } from "@testing-library/react";
import { unzipSync } from "fflate";
import { expect, vi } from "vitest";
import { press } from "./site.kit";

/** Presses a button, and gives the different texts and all the numbers in the workbook that it saves. */
export async function downloadWorkbook(name: string): Promise<{ texts: unknown[]; numbers: number[] }> {
  const saved = vi.spyOn(URL, "createObjectURL");
  // This DOM would go to the file in place of saving it.
  vi.spyOn(HTMLAnchorElement.prototype, "click").mockReturnValue();
  await press(name);
  const [file] = await waitFor(() => saved.mock.lastCall ?? expect.fail("Nothing was saved."));
  const parts = unzipSync(new Uint8Array(await (file as Blob).arrayBuffer()));
  const find = (part: string, pattern: RegExp) =>
    [...new TextDecoder().decode(parts[`xl/${part}.xml`]).matchAll(pattern)].map(([, found]) => found);
  return {
    texts: find("sharedStrings", /<t\b[^>]*>(.*?)<\/t>/g),
    numbers: find("worksheets/sheet1", /<c (?![^>]*t="s")[^>]*><v>(.*?)<\/v>/g).map(Number),
  };
}
