import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import {
  address,
  fill,
  follow,
  me,
  open,
  password,
  press,
  see,
  server,
  serveWith,
  someoneElse,
  user,
} from "./site.kit";

async function openLink(): Promise<void> {
  open((await server.setupLink()).replace(server.url, "/"));
}

test("someone who has registered logs in with the link, and stays on its page after a wrong password", async () => {
  await someoneElse("Ana");
  await openLink();
  await press("I have an account here");
  await fill("Name", "Ana");
  await fill("Password", "not her password");
  await press("Log in");
  await see("don’t go together");
  await fill("Password", password);
  await press("Log in");
  await see("The crown is yours, Ana!");
  expect(address()).toBe("/setup");
});

test("someone who is logged in takes the site with one press, and locked settings stay", async () => {
  await serveWith({ PARLOR_SITE_NAME: "Smiles", PARLOR_KID_MODE: "off" });
  await me.register("Ana");
  await openLink();
  await press("Run it as Ana");
  await follow("Next");
  await user.click(await screen.findByRole("radio", { name: /Waiting room/ }));
  await see("Fixed by PARLOR_SITE_NAME.");
  await press("Next");
  await see("Open the kiosk");
  await see("Pin it with Guided Access");
  expect(await me.get("/site")).toMatchObject({ name: "Smiles", kidMode: false, kiosk: true });
});

test("a link that is used while its form is open says so", async () => {
  await openLink();
  await fill("Name", "Ana");
  await fill("Password", password);
  server.command("admin", "grant", "Ben");
  await press("Make my account");
  await see("This site is set up");
});

test("a club's members are added with no more questions, to one group however often it is asked", async () => {
  await serveWith({ PARLOR_SITE_NAME: "De Schijf" });
  await me.register("Ana");
  await openLink();
  await press("Run it as Ana");
  await see("The crown is yours");
  for (let visit = 0; visit < 2; visit++) {
    open("/setup/devices", { purpose: "club" });
    await screen.findByRole("link", { name: "Hold a tournament" });
    await press("Add your club’s members");
    await screen.findByLabelText("Names");
  }
  expect((await me.get("/me/groups")).groups).toMatchObject([{ name: "De Schijf", kind: "club" }]);
});
