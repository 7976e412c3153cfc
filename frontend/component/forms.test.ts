import { screen, waitFor, within } from "@testing-library/react";
import { beforeEach, describe, expect, test } from "vitest";
import {
  address,
  button,
  dialog,
  fill,
  follow,
  matchOnPage,
  me,
  open,
  password,
  press,
  see,
  serveWith,
  someoneElse,
  user,
} from "./site.kit";

const field = (label: string) => screen.getByLabelText(label, { selector: "input" });
const expectComplaint = (label: string, text: string | RegExp) =>
  waitFor(() => expect(field(label)).toHaveAccessibleDescription(text));
const expectAddress = (path: string) => waitFor(() => expect(address()).toBe(path));

describe("the account's forms", () => {
  async function submit(name: string, secret: string) {
    await fill("Name", name);
    await fill("Password", secret);
    await user.keyboard("{Enter}");
  }

  test("mistakes are told beside their field, and nothing typed is lost", async () => {
    await someoneElse("Ada");
    open("/register");
    await submit("", password);
    await expectComplaint("Name", "Please fill this in.");
    await submit("ADA", password);
    await expectComplaint("Name", /already has that name/);
    expect(field("Name")).toHaveFocus();
    await submit("Bo", "short");
    await expectComplaint("Password", "Use 8 to 128 characters.");
    await submit("Bo", "password");
    await expectComplaint("Password", /too easy to guess/);

    await press("Show password");
    expect(field("Password")).toHaveAttribute("type", "text");
    expect(field("Password")).toHaveValue("password");
    expect(field("Name")).toHaveValue("Bo");
  });

  test("a form's good news goes when it is used again", async () => {
    async function change() {
      await fill("New password", "green-badger-sings");
      await fill("Current password", password);
      await user.keyboard("{Enter}");
    }
    await me.register("Ada");
    open("/account");
    await change();
    await see("Your password is changed.");
    await change();
    await expectComplaint("Current password", /not your password/);
    expect(screen.queryByText("Your password is changed.")).toBeNull();
  });

  test.each(["/?size=16", "/index.html?size=16"])("%s leads through registering to the free board", async (start) => {
    open(start);
    await follow("Make an account");
    await submit("Ada", password);
    await expectAddress("/play/board?size=16");
  });

  test("a login link that points off the site leads to Play", async () => {
    await me.register("Ada");
    open("/login?next=//elsewhere.invalid");
    await expectAddress("/play");
  });

  test("a visitor's link to a game that is gone says so", async () => {
    open("/match/nothing");
    await screen.findByText(/We could not find that game/);
  });

  test("with guests on, one walks in from the login page, and is warned before logging out", async () => {
    await serveWith({ PARLOR_GUESTS: "on" });
    open("/account");
    await press("Play as a guest", "Log out");
    expect(dialog()).toHaveTextContent("A guest cannot log back in");
    expect(screen.getByRole("link", { name: "Make an account" })).toBeVisible();
    await press("Log out for good");
    await expectAddress("/login");
  });

  test("with guests and registration off, the pages offer only logging in", async () => {
    await serveWith({ PARLOR_GUESTS: "off", PARLOR_REGISTRATION: "off" });
    open("/match/any");
    await expectAddress("/login?next=%2Fmatch%2Fany");
    expect(button("Log in")).toBeEnabled();
    expect(screen.queryByText(/guest|Make an account|kiosk/)).toBeNull();
    open("/register");
    await screen.findByRole("heading", { name: "No new accounts" });
  });
});

describe("Connect-X's setup", () => {
  const choice = (group: string, name: string) => within(screen.getByLabelText(group)).getByRole("radio", { name });
  let accountId: number;

  beforeEach(async () => {
    accountId = (await me.register("Ada")).id;
    open("/play/connectx");
    await waitFor(() => expect(screen.getByTestId("setup")).toHaveAttribute("data-phase", "options"));
  });

  test("seats of every kind mix in one match, and are kept under the account", async () => {
    await fill("Players", "3");
    await user.click(choice("Who plays Player 2", "Me"));
    await user.click(choice("Who plays Player 3", "Open"));
    await user.click(screen.getByRole("switch", { name: "Anyone here can join" }));
    await see("Games at one screen are not rated.");
    await press("Start");
    expect(await matchOnPage()).toMatchObject({
      status: "waiting",
      public: true,
      seats: [{ kind: "local" }, { kind: "me" }, { kind: "open" }],
    });
    expect(JSON.parse(localStorage.getItem("parlor.connectx.setup"))).toMatchObject({ accountId });
  });
});
