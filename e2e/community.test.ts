import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { appCode } from "../packages/server/test/authenticator.ts";
import { IdentityProvider } from "../packages/server/test/identity-provider.ts";
import { MailServer } from "../packages/server/test/mail-server.ts";
import { bet } from "../packages/server/test/play.ts";
import { Visitor } from "../packages/server/test/visitor.ts";
import { ADMIN, PHONE, Site, seriousFindings } from "./harness.ts";
import { press } from "./playing.ts";

/** How the browser reports a refusal that a test asks for. */
const REFUSED = /status of 40\d .*\/api\/auth\//;

let site: Site;
let mail: MailServer;
let provider: IdentityProvider;

beforeAll(async () => {
  [mail, provider] = await Promise.all([MailServer.start(), IdentityProvider.start()]);
  site = await Site.start(undefined, { ...mail.environment, ...provider.environment });
  site.partners.push(provider.url);
  provider.serve(site.url);
});
afterEach(async () => expect((await site.clear()).filter((error) => !REFUSED.test(error))).toEqual([]));
afterAll(async () => {
  await site.stop();
  await mail.stop();
  provider.stop();
});

const pressButton = (page: Page, name: string): Promise<void> =>
  press(page, page.getByRole("button", { name, exact: true }));
const confirm = (page: Page, name: string): Promise<void> =>
  press(page, page.getByRole("dialog").getByRole("button", { name, exact: true }));
const sees = (page: Page, text: string | RegExp): Promise<void> => page.getByText(text).first().waitFor();

/** Does something that sends a mail to an address, and returns that mail's link. */
async function mailedLink(address: string, cause: () => Promise<unknown>): Promise<string> {
  const before = mail.to(address).length;
  await cause();
  await expect.poll(() => mail.to(address).length).toBeGreaterThan(before);
  return mail.linkFor(address) as string;
}

async function signIn(page: Page, { email, password }: { email: string; password: string }): Promise<void> {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await pressButton(page, "Sign in");
}

test("someone signs up and resets their password from the mail, signs in through the provider, and deletes the account", async () => {
  const email = "zelda@example.com";
  const page = await site.visit("/sign-up", PHONE);
  const askForLink = async (): Promise<void> => {
    await page.getByLabel("Email").fill(email);
    await pressButton(page, "Mail me a link");
    await sees(page, "Check your mail");
  };
  await page.goto(await mailedLink(email, askForLink));
  await page.getByLabel("Name").fill("Zelda");
  await page.getByLabel("Password").fill("a forgettable password");
  await pressButton(page, "Sign up");
  await page.getByRole("link", { name: "Zelda" }).waitFor();

  const friend = new Visitor(site.url);
  const table = await friend.open({ player: "Bo" });
  await page.request.post(`/api/rooms/${table.id}/join`, { data: { player: "Zelda", role: "bettor" } });

  await page.context().clearCookies();
  await page.goto("/sign-in");
  await press(page, page.getByRole("link", { name: "I forgot my password" }));
  await sees(page, "Forgot your password?");
  const link = await mailedLink(email, askForLink);
  for (const outcome of ["Your password is changed", "That link has expired, or has been used already"]) {
    await page.goto("/sign-in");
    await page.goto(link);
    await page.getByLabel("New password").fill("a better password");
    await pressButton(page, "Change password");
    await sees(page, outcome);
  }
  await page.goto("/sign-in?next=/account");
  await signIn(page, { email, password: "a better password" });
  await sees(page, "This device");

  const laptop = await site.visit("/sign-in?next=/account");
  await pressButton(laptop, "Continue with Guild ID");
  await sees(laptop, "Guild ID did not let you in.");
  provider.next = { sub: "z", email, email_verified: true };
  await pressButton(laptop, "Continue with Guild ID");
  await sees(laptop, "You can sign in with Guild ID.");
  await expect
    .poll(() => laptop.getByRole("region", { name: "Where you are signed in" }).getByRole("listitem").count())
    .toBe(2);
  expect(await seriousFindings(laptop)).toEqual([]);

  const [download] = await Promise.all([laptop.waitForEvent("download"), laptop.getByText("Download my data").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject({
    account: { email },
    seats: [{ roomId: table.id, player: "Zelda" }],
  });
  await pressButton(laptop, "Delete my account…");
  await laptop.getByLabel("Your password").fill("a better password");
  await confirm(laptop, "Delete for good");
  await sees(laptop, "Your account is deleted");
  await page.goto("/sign-in");
  await signIn(page, { email, password: "a better password" });
  await sees(page, "Invalid email or password");
  expect(JSON.stringify(await friend.act(table, bet("pass")))).not.toContain("Zelda");
});

test("an admin sets up a second factor, hides a reported name and a run, and closes the doors", async () => {
  const admin = await site.firstAdmin();
  await expect.poll(() => mail.linkFor(ADMIN.email)).toBeDefined();
  await admin.goto(mail.linkFor(ADMIN.email) as string);
  await pressButton(admin, "Confirm");
  await press(admin, admin.getByRole("link", { name: "Go to your account" }));
  await pressButton(admin, "Set up…");
  await admin.getByLabel("Your password").fill(ADMIN.password);
  await confirm(admin, "Continue");
  const secret = await admin.getByLabel("Or type this key").inputValue();
  await admin.getByLabel("The code that the app shows").fill(appCode(secret));
  await confirm(admin, "Turn it on");
  await sees(admin, "Turn off…");
  expect(await admin.getByText("Your address is not confirmed").count()).toBe(0);

  const rude = new Visitor(site.url);
  const run = await rude.open({ mode: "run", player: "Rude" });
  await rude.act(run, (await rude.look(run)).moves.find(({ action }) => action.type === "CHOOSE")?.action ?? {});
  for (const action of [bet("pass", 25), { type: "ROLL" }, { type: "LEAVE_TABLE" }]) await rude.act(run, action);
  const player = await site.visit(`/table/${(await rude.open({ player: "Rude" })).id}`, PHONE);
  await player.getByLabel("Your name").fill("Cy");
  await pressButton(player, "Sit down");
  await pressButton(player, "2 at the table");
  await pressButton(player, "Report a name…");
  await player.getByLabel("What is wrong with it").fill("It is <b>rude</b>");
  await confirm(player, "Send the report");
  await sees(player, "Your report is with");

  await admin.context().clearCookies();
  await admin.goto("/sign-in?next=/console/moderation");
  await signIn(admin, ADMIN);
  await admin.getByLabel("Code").fill(appCode(secret, 1));
  await pressButton(admin, "Finish signing in");
  await sees(admin, "It is <b>rude</b>");
  expect(await seriousFindings(admin)).toEqual([]);
  await pressButton(admin, "Hide rude");
  await confirm(admin, "Hide");
  await sees(admin, "Nothing waits for you");
  await pressButton(player, "2 at the table");
  await sees(player, /Hidden #\d+/);
  expect(await player.locator("body").innerText()).not.toContain("Rude");

  for (const door of ["sign-ups", "guest play"]) {
    await pressButton(admin, `Close ${door}`);
    await admin.getByRole("button", { name: `Open ${door}` }).waitFor();
  }
  await admin.goto("/best-runs");
  await press(admin, admin.getByRole("button", { name: /^Hide the run of Hidden #/ }));
  await confirm(admin, "Hide it");
  await sees(admin, "The top spot is free");
  await player.goto("/");
  await sees(player, "Sign in to play");
  await player.goto("/sign-up");
  await sees(player, "Sign-ups are closed");
});
