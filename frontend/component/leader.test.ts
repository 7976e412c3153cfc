import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import {
  address,
  button,
  fill,
  follow,
  intercept,
  me,
  open,
  password,
  press,
  reload,
  see,
  serveWith,
  someoneElse,
  textsOf,
  user,
} from "./site.kit";
import { downloadWorkbook } from "./workbook.kit";

/** Makes me the leader of a class with these players. */
async function lead(list?: string) {
  await me.register("Teacher");
  const { id } = await me.post("/groups", { name: "Class 3B" });
  const cards = list ? (await me.post(`/groups/${id}/players`, { list })).items : [];
  return { id, cards };
}

async function namesIn(id: string): Promise<string[]> {
  return (await me.get(`/groups/${id}/cards`)).items.map(({ name }: { name: string }) => name);
}

const choose = async (name: string | RegExp) => user.click(await screen.findByRole("radio", { name }));

test("a newcomer says what kind of group it is, and the header then leads to it until there is another", async () => {
  await me.register("Parent");
  open("/groups");
  expect(await screen.findAllByRole("radio", { checked: false })).toHaveLength(3);
  await choose("Family");
  await fill("Name of the group", "Home");
  await press("Make the family");
  await fill("Names", "Lily\nTom");
  await press("Add 2 players");
  await screen.findByRole("button", { name: "Share this device" });
  const [{ id }] = (await me.get("/me/groups")).groups;
  await follow("My group");
  expect(address()).toBe(`/groups/${id}`);

  open("/groups");
  await fill("Name of the group", "Cousins");
  await press("Make the family");
  await screen.findByLabelText("Names");
  await follow("Groups");
  expect(address()).toBe("/groups");
});

test("a file's doubts are asked about, outlive a reload, and a lost answer adds nobody twice", async () => {
  const { id } = await lead("Ana Ruiz");
  open(`/groups/${id}/players?task=add`);
  await screen.findByLabelText("Names");
  const latin1 = Uint8Array.from("Ruiz;Ana\r\nMuñoz;José\r\nBerg;Ben\r\n", (letter) => letter.charCodeAt(0));
  const picker = document.querySelector<HTMLInputElement>("input[type=file]") ?? expect.fail("There is no file input.");
  await user.upload(picker, new File([latin1], "class.csv", { type: "text/csv" }));
  await choose(/^Ana Ruiz\s*, José Muñoz/);
  await see("1 of these names is in the group already");
  expect(button(/^Add/)).toBeDisabled();
  reload();
  await choose(/leave them out/);
  await see("We found 2 names");

  intercept("/players", async (request, send) => {
    await send(request);
    throw new TypeError("The answer was lost.");
  });
  await press("Add 2 players");
  await see("We can’t reach the site");
  await press("Add 2 players");
  await see("Print 2 cards");
  expect(await namesIn(id)).toEqual(["Ana Ruiz", "Ben Berg", "José Muñoz"]);
});

test("the results download as a workbook", async () => {
  const { id } = await lead("=Ana");
  open(`/groups/${id}/results`);
  const { texts, numbers } = await downloadWorkbook("Download");
  expect(texts).toEqual(["Name", "Games", "Won", "Drawn", "Lost", "Last visit", "=Ana"]);
  expect(numbers).toEqual([0, 0, 0, 0]);
});

test("a leader renames a player, changes a picture and a setting", async () => {
  const { id } = await lead("Ana\nBen");
  open(`/groups/${id}/players`);
  await press("Ana", "Change the name");
  await fill("Name", "ben");
  await press("Save");
  await see("Another player has this name");
  await fill("Name", "Anabel");
  await press("Save", "Change the picture", "Whale");
  await screen.findByRole("button", { name: "Change the picture" });
  await screen.findByRole("img", { name: "Whale" });
  expect(await namesIn(id)).toEqual(["Anabel", "Ben"]);

  open(`/groups/${id}/settings`);
  await user.click(await screen.findByRole("switch", { name: "Let them play anyone" }));
  await see("Players with cards can play anyone");
  expect(await me.get(`/groups/${id}`)).toMatchObject({ openPlay: true, showNames: false });
});

test("at the year's end players are moved, released and deleted, and then the group", async () => {
  const { id, cards } = await lead("Ana\nBen\nCleo\nDev\nEmma");
  const next = await me.post("/groups", { name: "Class 4B" });
  open(`/groups/${id}/players`);
  await follow("Move, release or delete");
  await press("Ana", "Ben", "Move", "Move");
  await see("2 players were moved.");
  await press("Cleo", "Release", "Release");
  await see("1 player was released.");
  await press("Dev", "Delete", "Delete");
  await see("1 player was deleted.");
  await see(`reset#${cards[2].code}`);
  expect([await namesIn(id), await namesIn(next.id)]).toEqual([["Emma"], ["Ana", "Ben"]]);

  await follow("Settings");
  await press("Delete the group");
  await fill("Type the group’s name", "Class 4B");
  await press("Delete the group");
  await see("That is not the group’s name.");
  await fill("Type the group’s name", "class 3b");
  await press("Delete the group");
  await waitFor(() => expect(textsOf(".group-list bdi")).toEqual(["Class 4B"]));

  open("/card");
  await fill("The code on your card", cards[2].code.toLowerCase().replaceAll("-", " "));
  await press("Go!");
  await waitFor(() => expect(address()).toBe(`/reset#${cards[2].code}`));
});

test("a scanned card asks before it logs an account out, but follows another card at once", async () => {
  const { cards } = await lead("Ana\nBen");
  open(`/card#${cards[0].code}`);
  await see("Teacher is logged in here.");
  expect((await me.get("/me")).username).toBe("Teacher");
  await press("Use the card");
  await see("Hello, Ana!");
  expect(address()).toBe("/card");

  open(`/card#${cards[1].code}`);
  await see("Hello, Ben!");
  open("/card#000-000-000");
  await see("This card doesn’t work");
  expect((await me.get("/me")).username).toBe("Ben");
});

test("a newcomer follows a group's link through registering, and leaves again", async () => {
  const coach = await someoneElse("Coach");
  const { id } = await coach.post("/groups", { name: "Tuesday club", kind: "club" });
  open(`/${(await coach.post(`/groups/${id}/link`, {})).joinPath}`);
  await follow("Make an account to join");
  await fill("Name", "Kim");
  await fill("Password", password);
  await press("Make my account", "Join as Kim");
  await see("Led by Coach.");
  await waitFor(async () => expect((await coach.get(`/groups/${id}/report`)).rows[0].lastVisit).not.toBeNull());

  await press("Leave the group", "Leave the group");
  await waitFor(() => expect(address()).toBe("/groups"));
  open(`/groups/${id}`);
  await see("You are not in this group");
});

test("a guest follows a group's link by logging in to the account that they have", async () => {
  await serveWith({ PARLOR_GUESTS: "on" });
  const coach = await someoneElse("Coach");
  await someoneElse("Kim");
  const { id } = await coach.post("/groups", { name: "Tuesday club", kind: "club" });
  await me.post("/guests", {});
  open(`/${(await coach.post(`/groups/${id}/link`, {})).joinPath}`);
  await see("Make an account to join");
  await screen.findByRole("link", { name: "Account" });
  await follow("Log in");
  await fill("Name", "Kim");
  await fill("Password", password);
  await press("Log in", "Join as Kim");
  await see("Led by Coach.");
});

test("a leader makes someone who joined a leader, and cannot step down before that", async () => {
  const { id } = await lead();
  open(`/groups/${id}/players`);
  await press("Make a link");
  const link = await screen.findByLabelText<HTMLInputElement>("Link to join by");
  await (await someoneElse("Kim")).post("/groups/join", { token: link.value.split("#")[1] });
  await screen.findByRole("button", { name: "Kim" });
  const flip = () => user.click(screen.getByRole("switch", { name: "Leads the group" }));

  await press("Teacher (you)");
  await flip();
  await user.click(screen.getByRole("button", { name: "Stop leading" }));
  await see("A group needs a leader.");
  await press("Close", "Kim");
  await flip();
  await user.click(screen.getByRole("button", { name: "Make a leader" }));
  await waitFor(() => expect(screen.getByRole("switch", { name: "Leads the group" })).toBeChecked());
});
