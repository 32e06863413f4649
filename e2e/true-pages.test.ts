import type { PackSource } from "@boxman/packs";
import { writeArchive } from "@boxman/packs/archive";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PHONE, Site, seriousFindings } from "./harness.ts";
import { press } from "./playing.ts";
import { restTable } from "./rest-table.ts";

const LONG_NAME = "Wilhelmina Featherstonehaugh-Doe";

let site: Site;
let admin: Page;

beforeAll(async () => {
  site = await Site.start();
  admin = await site.firstAdmin();
});
afterAll(() => site.stop());

async function post(page: Page, path: string, data: object): Promise<Record<string, { id: string }>> {
  const response = await page.request.post(path, { data, headers: { origin: site.url } });
  if (!response.ok()) throw new Error(await response.text());
  return response.json();
}

async function signedUp(name: string, email: string): Promise<{ page: Page; id: string | undefined }> {
  const page = await site.visit("/", PHONE);
  const { user } = await post(page, "/api/auth/sign-up/email", { name, email, password: "a long password" });
  return { page, id: user?.id };
}

function publish(page: Page, name: string, files: PackSource): Promise<unknown> {
  const manifest = JSON.stringify({ name, version: "1.0.0", game: "craps" });
  return post(page, "/api/packs", Buffer.from(writeArchive({ "pack.json": manifest, ...files })));
}

/** Lists the text that is cut short by its own box or runs off the side of a phone's screen. */
function cutOff(page: Page): Promise<string[]> {
  return page.evaluate(`[...document.querySelectorAll("header *, main :is(p, h1, h2, a, span, button)")]
    .filter((each) => !each.closest(".sr-only, [aria-hidden]"))
    .filter((each) => each.getBoundingClientRect().right > 390 ||
      (getComputedStyle(each).textOverflow === "ellipsis" && each.scrollWidth > each.clientWidth))
    .map((each) => each.textContent)`);
}

test("joining warns that it unranks a run, and a run that is left keeps its summary and its place", async () => {
  const table = await restTable(site, { game: "craps", mode: "run", player: LONG_NAME });
  const [core] = (await table.frame()).choice?.options ?? [];
  await table.act({ type: "CHOOSE", option: core?.id });
  const visitor = await site.visit(table.path.split("#")[0], PHONE);
  const warning = visitor.getByRole("dialog").getByText("becomes unranked");
  await visitor.getByRole("button", { name: "Sit down" }).waitFor();
  expect(await warning.count()).toBe(0);
  await table.act({ type: "PLACE_BET", betId: "field", amount: 10 });
  await table.act({ type: "ROLL" });
  await warning.waitFor();
  await visitor.goto("/");
  await visitor.getByText(LONG_NAME).waitFor();
  expect(await cutOff(visitor)).toEqual([]);

  const host = await site.visit(table.path, PHONE);
  const bankroll = await host.locator("[data-bankroll]").innerText();
  await table.act({ type: "LEAVE_TABLE" });
  const end = host.getByRole("region", { name: "End of the run" });
  await end.getByText(`From 500 to ${bankroll},`).waitFor();
  await end.getByRole("listitem").getByText(`${core?.label}`).last().waitFor();
  await end.getByRole("link", { name: "Best runs" }).click();
  await host.getByRole("listitem").getByText(LONG_NAME).waitFor();
  expect([...(await cutOff(host)), ...(await seriousFindings(host))]).toEqual([]);
  await host.getByRole("radio", { name: "Quick" }).click();
  await host.getByText("The top spot is free").waitFor();
  expect(site.errors).toEqual([]);
});

test("a browser that finds no icon in a page gets one at the usual address", async () => {
  const response = await admin.request.get("/favicon.ico");
  expect([response.status(), response.headers()["content-type"]]).toEqual([200, "image/svg+xml"]);
});

test("a key is revoked only once its owner has confirmed it", async () => {
  const { page } = await signedUp(LONG_NAME, "keys@example.com");
  const name = "The old laptop in the back room";
  await post(page, "/api/auth/api-key/create", { name });
  const revoke = page.getByRole("button", { name: `Revoke ${name}` });
  await page.goto("/account");
  await revoke.click();
  await page.getByRole("button", { name: "Keep it" }).click();
  await page.reload();
  await revoke.waitFor();
  expect(await cutOff(page)).toEqual([]);
  await revoke.click();
  await page.getByRole("button", { name: "Revoke it" }).click();
  await page.getByText(name).first().waitFor({ state: "detached" });
  expect((await (await page.request.get("/api/auth/api-key/list")).json()).apiKeys).toEqual([]);
  expect(site.errors).toEqual([]);
});

test("a pack of one boss shows its README's table and can be tried, and its owner is told of a rejection and a ban", async () => {
  const { page, id } = await signedUp(LONG_NAME, "modder@example.com");
  const name = "the-grumpiest-boss-of-them-all";
  const boss = { id: "grump", name: "The Grump", text: "No field.", effects: [{ kind: "ban", bets: ["field"] }] };
  const readme = "| Boss | Does |\n|---|---|\n| Grump | <b>Bans</b> the field |";
  await publish(page, name, { "rules/grump.json": JSON.stringify(boss), "README.md": readme });
  await page.goto("/packs");
  await page.getByRole("link", { name }).waitFor();
  expect(await cutOff(page)).toEqual([]);
  await page.goto(`/packs/${name}?tab=readme`);
  await admin.goto(`/console/packs/${name}/1.0.0`);
  for (const reader of [page, admin]) await reader.getByRole("cell", { name: "<b>Bans</b> the field" }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Try it" }).click();
  await press(page, page.getByRole("dialog", { name: "Choose a core" }).getByRole("button").first());
  await page.getByRole("button", { name: "Boss: The Grump", exact: true }).waitFor();

  await post(admin, "/api/trpc/console.packs.decide", {
    name,
    version: "1.0.0",
    review: "rejected",
    note: "Too grumpy",
  });
  for (const path of ["/account", `/packs/${name}`]) {
    await page.goto(path);
    await page.getByText("1.0.0 was rejected: Too grumpy").waitFor();
    expect(await cutOff(page)).toEqual([]);
  }
  expect(site.errors).toEqual([]);

  await post(admin, "/api/trpc/console.people.setBan", { id, reason: "Spam" });
  await page.reload();
  await page.getByText("This account is banned: Spam").waitFor();
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.getByRole("link", { name: "Sign in" }).waitFor();
  expect(site.errors.splice(0).filter((error) => !error.includes("403"))).toEqual([]);
});
