import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { PHONE, Site, seriousFindings } from "./harness.ts";
import { acting, press, seqOf } from "./playing.ts";

const PASSWORD = "a long password";

let site: Site;
beforeAll(async () => {
  site = await Site.start();
});
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.stop());

const pressButton = (page: Page, name: string): Promise<void> =>
  press(page, page.getByRole("button", { name, exact: true }));
const signedOutNotice = (page: Page) => page.getByRole("alert").getByText("You were signed out");
const betOnPass = (page: Page): Promise<void> => acting(page, () => press(page, page.locator('[data-bet="pass"]')));

async function signUp(page: Page, name: string): Promise<void> {
  await page.goto("/sign-up");
  await page.getByLabel("Name").fill(name);
  await enter(page, "Sign up", name, PASSWORD);
}

async function enter(page: Page, verb: string, name: string, password: string): Promise<void> {
  await page.getByLabel("Email").fill(`${name}@example.com`);
  await page.getByLabel("Password").fill(password);
  await pressButton(page, verb);
  await page.waitForURL((url) => !url.pathname.startsWith("/sign-"));
}

/** Opens a table without typing a name, and returns the name that its host was given. */
async function playFree(page: Page): Promise<string> {
  await page.goto("/");
  await pressButton(page, "Free play");
  await page.locator("[data-seq]").waitFor();
  const answer = await fetch(page.url().replace("/table/", "/api/rooms/"));
  return ((await answer.json()) as { room: { host: string } }).room.host;
}

test("a password change stops the table on another device, and one sign-in there gets the seat back", async () => {
  const laptop = await site.visit();
  await signUp(laptop, "Ann");
  await playFree(laptop);
  const table = new URL(laptop.url()).pathname;
  const phone = await site.visit(`/sign-in?next=${table}`, PHONE);
  await enter(phone, "Sign in", "Ann", PASSWORD);
  await betOnPass(phone);

  const account = await laptop.context().newPage();
  await account.goto("/account");
  await account.getByLabel("Current password").fill(PASSWORD);
  await account.getByLabel("New password").fill("a new password");
  await pressButton(account, "Change password");
  await signedOutNotice(phone).waitFor();
  expect(await seriousFindings(phone)).toEqual([]);
  await laptop.bringToFront();
  await betOnPass(laptop);

  await phone.getByRole("link", { name: "Sign in" }).tap();
  await enter(phone, "Sign in", "Ann", "a new password");
  await betOnPass(phone);
  await expect.poll(() => phone.locator("[data-bankroll]").innerText()).toBe("970");
});

test("a guest takes their account's name on signing up, and the next guest gets neither it nor the seat", async () => {
  const table = await site.visit();
  const randomName = await playFree(table);
  const tab = await table.context().newPage();
  await signUp(tab, "Bo");
  expect([randomName, await playFree(tab)]).toEqual([expect.stringMatching(/^\w+ \w+$/), "Bo"]);
  await table.bringToFront();
  await betOnPass(table);
  const seq = await seqOf(table);

  await tab.goto("/account");
  await pressButton(tab, "Sign out");
  await tab.waitForURL("/");
  await signedOutNotice(table).waitFor();
  expect(await playFree(tab)).toMatch(/^\w+ \w+$/);

  await tab.goto("/sign-in");
  await enter(tab, "Sign in", "Bo", PASSWORD);
  // A headless browser keeps every tab focused, so it never sends this event itself.
  await table.evaluate(() => dispatchEvent(new Event("focus")));
  await betOnPass(table);
  expect(await seqOf(table)).toBe(seq + 1);
});
