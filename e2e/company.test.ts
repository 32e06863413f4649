import { EventEmitter, once } from "node:events";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { newPlace } from "../packages/server/test/place.ts";
import { makeUnhurried } from "../packages/server/test/unhurried.ts";
import { seedRolling } from "./craps-seeds.ts";
import { PHONE, Site, seriousFindings } from "./harness.ts";
import { acting, openTable, tap } from "./playing.ts";

let site: Site;
beforeAll(async () => {
  const place = await newPlace(null);
  await makeUnhurried(place);
  site = await Site.start(place.dataFolder);
});
afterAll(() => site.stop());

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const bankroll = (page: Page) => page.locator("[data-bankroll]").innerText();
const rollable = (page: Page) => page.getByRole("button", { name: "Roll", exact: true, disabled: false });

async function replaceSuggestedName(page: Page, name: string) {
  const field = page.getByRole("dialog").getByLabel("Your name");
  await expect.poll(() => field.inputValue()).not.toBe("");
  await field.fill(name);
}

test("a name that is typed before the suggested one arrives is kept", async () => {
  const host = await site.visit("/");
  await openTable(host, { button: "Free play" });
  const guest = await site.visit("about:blank");
  const keyboard = new EventEmitter();
  const typed = once(keyboard, "typed");
  await guest.route(/account\.me/, (route) => typed.then(() => route.continue()));
  await guest.goto(host.url());
  await guest.getByRole("dialog").getByLabel("Your name").fill("Dee");
  keyboard.emit("typed");
  await button(guest, "Sit down").click();
  await button(guest, "2 at the table").click();
  await guest.getByRole("listitem").filter({ hasText: "Dee" }).getByText("you").waitFor();
  expect(await guest.evaluate("JSON.stringify(localStorage)")).toContain("Dee");
  for (const page of [host, guest]) await page.context().close();
});

test("two bettors and a spectator share a table, with time to bet and the dice passing on a seven-out", async () => {
  const bob = await site.visit("/", PHONE);
  await button(bob, "Start a run").waitFor();
  const ann = await site.visit("/");
  await openTable(ann, { seed: seedRolling(4, 7), listed: true, button: "Free play" });

  await tap(bob.getByRole("region", { name: "Lobby" }).getByRole("link", { name: "Join" }));
  await replaceSuggestedName(bob, "ann");
  await tap(button(bob, "Sit down"));
  await bob.getByText("Someone at this table is already called ann.").waitFor();
  await expect.poll(() => site.errors).toEqual([expect.stringContaining("409")]);
  site.errors.pop();
  await bob.getByLabel("Your name").fill("Bob");
  await tap(button(bob, "Sit down"));
  await tap(button(bob, "Shooter"));
  await tap(button(bob, "Take a turn as shooter"));
  await button(bob, "Take a turn as shooter").waitFor({ state: "detached" });
  await bob.keyboard.press("Escape");

  const cat = await site.visit(ann.url());
  await replaceSuggestedName(cat, "Cat");
  await button(cat, "Watch").click();
  await button(cat, "3 at the table").waitFor();

  await ann.locator('[data-bet="pass"]').click();
  await tap(bob.locator('[data-bet="dont-pass"]'));
  await expect
    .poll(() => button(ann, "Roll").getAttribute("aria-description"))
    .toBe("Waiting for Bob to finish betting.");
  await expect.poll(() => bankroll(bob)).toBe("990");
  await bob.getByText("Waiting for you to bet.").waitFor();
  await tap(button(bob, "Done betting"));
  await rollable(ann).click();
  await bob.getByRole("log").getByText("The point is 4.").waitFor();
  await tap(button(bob, "Done betting"));
  await rollable(ann).click();

  await button(ann, "Done betting").waitFor();
  await button(bob, "Roll").waitFor();
  await cat.getByRole("log").getByText("Bob has the dice.").waitFor();
  expect(await cat.getByRole("log").innerText()).toMatch(/seven[ -]out.*Bob has the dice/is);
  expect([await bankroll(ann), await bankroll(bob), await bankroll(cat)]).toEqual(["990", "1,010", "990"]);
  const bettors = ann.getByRole("region", { name: "Bettors" }).getByRole("listitem");
  expect(await bettors.allTextContents()).toEqual(["Ann−10990", "Bob+101,010"]);
  await cat.getByLabel("Bettor to follow").selectOption("Bob");
  await expect.poll(() => bankroll(cat)).toBe("1,010");
  expect(await cat.locator("[data-move]").count()).toBe(0);
  for (const page of [ann, bob, cat]) expect(await seriousFindings(page)).toEqual([]);

  // A player who asks not to be waited for stays so, through a refresh too.
  await ann.reload();
  await button(ann, "Shooter").click();
  await button(ann, "Roll without waiting for me").click();
  await button(ann, "Wait for my bets before each roll").waitFor();
  await ann.reload();
  await button(ann, "Shooter").click();
  await button(ann, "Wait for my bets before each roll").waitFor();
  await ann.keyboard.press("Escape");
  await rollable(bob).waitFor();

  await bob.reload();
  await button(bob, "Roll").waitFor();
  // Each friend's own press puts back their own bets, and nobody else's.
  await button(ann, "Done betting").click();
  await expect.poll(() => bankroll(ann)).toBe("980");
  expect([await bankroll(bob), await button(bob, "Roll").textContent()]).toEqual(["1,010", "Rollstakes 10"]);
  await bob.context().close();
  await button(ann, "3 at the table").click();
  await ann
    .getByRole("listitem")
    .filter({ hasText: "Bob" })
    .getByText(/^(offline|away)$/)
    .waitFor();
  expect(site.errors).toEqual([]);
});

test("a guest's run is on the board, and stays theirs when they sign up and sign in elsewhere", async () => {
  const guest = await site.visit("/");
  await guest.getByRole("button", { name: "Start a run" }).click();
  await acting(guest, () => guest.getByRole("dialog").getByRole("button").first().click());
  await acting(guest, () => guest.locator('[data-bet="pass"]').click());
  await acting(guest, () => button(guest, "Roll").click());
  await button(guest, "Table menu").click();
  await button(guest, "Leave…").click();
  await button(guest, "Leave the table").click();
  await guest.getByRole("link", { name: "History" }).click();
  await guest.getByRole("link", { name: "Sign up to keep them" }).click();
  await guest.getByLabel("Name").fill("Dee");
  await guest.getByLabel("Email").fill("dee@example.com");
  await guest.getByLabel("Password").fill("a long password");
  await button(guest, "Sign up").click();
  await guest.getByRole("link", { name: "Dee" }).waitFor();

  const elsewhere = await site.visit("/sign-in?next=/history", PHONE);
  await elsewhere.getByLabel("Email").fill("dee@example.com");
  await elsewhere.getByLabel("Password").fill("a long password");
  expect(await seriousFindings(elsewhere)).toEqual([]);
  await tap(button(elsewhere, "Sign in"));
  await elsewhere.getByRole("region", { name: "Tables" }).getByText("Walked away").waitFor();
  await elsewhere.getByRole("region", { name: "Craps runs" }).waitFor();
  expect(await seriousFindings(elsewhere)).toEqual([]);
  await tap(elsewhere.getByRole("link", { name: "Best runs" }));
  await elsewhere.getByText("Cleared no antes").waitFor();
  expect(await seriousFindings(elsewhere)).toEqual([]);

  await guest.getByRole("link", { name: "Dee" }).click();
  await guest.getByLabel("What the key is for").fill("laptop");
  await button(guest, "Create a key").click();
  expect((await guest.getByLabel("Your new key").inputValue()).length).toBeGreaterThan(30);
  expect(await seriousFindings(guest)).toEqual([]);
  await button(guest, "Revoke laptop").click();
  await button(guest, "Revoke laptop").waitFor({ state: "detached" });
  expect(site.errors).toEqual([]);
});

test("an account whose name no seat may have starts a run under a suggested one", async () => {
  const page = await site.visit("/sign-up");
  await page.getByLabel("Name").fill("O’Brien (QA)");
  await page.getByLabel("Email").fill("obrien@example.com");
  await page.getByLabel("Password").fill("a long password");
  await button(page, "Sign up").click();
  await page.getByRole("link", { name: "O’Brien (QA)" }).waitFor();
  await page.getByRole("button", { name: "Start a run" }).click();
  await page.waitForURL(/\/table\//);
  expect(site.errors).toEqual([]);
});
