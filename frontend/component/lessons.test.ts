import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { at, pointer, position } from "./board.kit";
import { address, button, follow, intercept, me, open, press, reload, see, textsOf } from "./site.kit";

// It reads the page's storage as it loads, which the kit has set up by now.
const { soundOn } = await import("../src/features/sound/sound");

const { tap } = pointer();

async function begin(lesson: string, task: string): Promise<void> {
  open(`/learn/lessons/${lesson}`);
  await see(task, "prompt");
}

/** Clicks as a screen reader does, since a pointer would need a layout. */
async function drop(column: number): Promise<void> {
  await screen.findByTestId("hand");
  fireEvent.click(button(new RegExp(`^Column ${column}`)));
}

test("a wrong move is punished on the board and taken back, and then the way is shown", async () => {
  await me.register("Ada");
  await me.post("/lessons/safety/steps/lookFirst", { moves: ["23-19"] });
  await begin("safety", "in danger");
  expect(screen.queryByTestId("hint")).toBeNull();

  tap(at(28), at(24));
  await see("they can jump you", "prompt");
  expect(screen.getByTestId("hint")).toHaveAttribute("data-danger", "true");
  await waitFor(() => expect(position()).toHaveProperty(String(at(23))));
  await waitFor(() => expect(screen.getByTestId("hint")).not.toHaveAttribute("data-danger"));
  tap(at(18), at(15));
  await see("Well done", "prompt");

  open("/learn");
  await follow("Next lesson Staying safe");
  await see("Fill the square behind it", "prompt");
});

test("a move that does not reach the server is put back, and can be made again", async () => {
  await begin("jumping", "Jump over");
  intercept("/steps/jump", () => Promise.reject(new TypeError("offline")));
  const before = position();
  tap(at(22), at(15));
  await waitFor(() => expect(document.querySelector(".coach")).toHaveAttribute("data-mood", "asleep"));
  await waitFor(() => expect(position()).toEqual(before));
  tap(at(22), at(15));
  await see("Well done", "prompt");
});

test("with no login this browser remembers the steps, and a chapter's end leads to a game", async () => {
  await begin("centre", "Start there");
  await drop(4);
  await see("Well done", "prompt");
  reload();
  await see("Take more of it", "prompt");
  await drop(4);
  await press("Next");
  await see("win in two moves", "prompt");
  await drop(4);
  await see("Keep going", "prompt");
  await drop(5);
  await follow("Play a game");
  await waitFor(() => expect(decodeURIComponent(address())).toContain("/play?game=connectx"));
});

test("the words are read aloud by a local voice, while sound is on", async () => {
  const spoken: string[] = [];
  vi.stubGlobal("SpeechSynthesisUtterance", String);
  vi.stubGlobal("speechSynthesis", {
    getVoices: () => [{ lang: "en-US", localService: true }],
    speak: (words: object) => spoken.push(String(words)),
    cancel: () => {},
  });
  vi.stubGlobal("navigator", Object.create(navigator, { userActivation: { value: { isActive: false } } }));
  await begin("kings", "A king can go backward");
  expect(spoken).toEqual([]);

  soundOn.set(true);
  onTestFinished(() => {
    soundOn.set(false);
    vi.unstubAllGlobals();
  });
  await press("Say it again");
  // The empty text is spoken inside the first press, which iOS needs before it speaks by itself.
  const task = "A king can go backward too. Go to the flag.";
  expect(spoken).toEqual([task, "", task]);
});

test("the sticker book opens on the page that has a sticker", async () => {
  await me.register("Ada");
  const { id, steps } = (await me.get("/lessons")).items.at(-1);
  for (const step of steps) await me.finishStep(id, step);
  open("/learn/stickers");
  await waitFor(() => expect(textsOf(".sticker-page header p")[0]).toMatch(/^1 of/));
});
