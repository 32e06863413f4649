import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BONUS, chip, chipPath, draftWith } from "../packages/server/test/designing.ts";
import { bet } from "../packages/server/test/play.ts";
import { Visitor } from "../packages/server/test/visitor.ts";
import { goTo, publish, saved, visitorAt } from "./designing.ts";
import { DESKTOP, PHONE, Site, seriousFindings } from "./harness.ts";

const NEW_YORK = { ...DESKTOP, timezoneId: "America/New_York" };
const HARVEST = "house-craps/harvest";

const folder = mkdtempSync(join(tmpdir(), "boxman-clock-"));
const clockFile = join(folder, "offset");
const pages: Page[] = [];
let offset = 0;
let site: Site;

/** Moves the clocks of the server and of every page. They go on ticking from there. */
async function travelTo(time: string): Promise<void> {
  offset = Date.parse(time) - Date.now();
  writeFileSync(clockFile, String(offset));
  for (const page of pages) await page.clock.setSystemTime(Date.now() + offset);
}

/** Gives a visitor a browser, with their cookies and the clock of the day. */
async function pageOf({ cookie }: Visitor, path: string, options = NEW_YORK): Promise<Page> {
  const page = await site.visit("about:blank", options);
  const cookies = cookie.split("; ").map((pair) => pair.split("=") as [string, string]);
  await page.context().addCookies(cookies.map(([name, value]) => ({ name, value, url: site.url })));
  await page.clock.setSystemTime(Date.now() + offset);
  await page.goto(path);
  pages.push(page);
  return page;
}

const button = (within: Page | Locator, name: string): Locator => within.getByRole("button", { name, exact: true });
const see = (within: Page | Locator, text: string | RegExp): Promise<void> => within.getByText(text).first().waitFor();

beforeAll(async () => {
  await travelTo("2030-03-07T10:00-05:00");
  site = await Site.start(undefined, {
    NODE_OPTIONS: `--require ${JSON.stringify(fileURLToPath(new URL("moved-clock.cjs", import.meta.url)))}`,
    CLOCK_OFFSET_FILE: clockFile,
    BOXMAN_LIMITS: "signInsPerMinute=1000,headStartRuns=0",
  });
});
afterAll(async () => {
  await site.stop();
  rmSync(folder, { recursive: true });
});

test("an editor's event is approved, goes to 10% next Friday, takes a hotfix and ends with its board whole", async () => {
  // On Thursday, the admin requires approval, and an editor drafts the event.
  const first = await site.firstAdmin();
  const [admin, eve] = [await visitorAt(first), await new Visitor(site.url).signUp("Eve")];
  await first.close();
  await admin.api.console.people.setRole.mutate({ id: eve.id, role: "editor" });
  const designer = await pageOf(admin, "/console/people");
  await button(designer, "Require approval").click();
  await button(designer, "Stop requiring approval").waitFor();

  const chips = ["pumpkin", "gourd", "lantern"];
  const ownChip = (id: string): string => chip(id).replace("side:", 'mode: "harvest",\n  side:');
  const crow = { id: "crow", name: "Crow", text: "The field pays half.", mode: "harvest" };
  const { draft } = await draftWith(eve.api, {
    ...Object.fromEntries(chips.map((id) => [chipPath(id), ownChip(id)])),
    "file:house-craps:rules/crow.json": JSON.stringify({
      ...crow,
      effects: [{ kind: "scale", bets: ["field"], percent: 50 }],
    }),
  });
  await eve.api.console.drafts.rename.mutate({ draft, name: "Harvest week" });
  await eve.api.console.drafts.edit.mutate({
    draft,
    edits: [{ path: "value:standard:craps.run.cores", from: null, to: 0 }],
  });
  const editor = await pageOf(eve, `/console/events?draft=${draft}`);
  await button(editor, "New event").click();
  await editor.getByLabel("Name").fill("Harvest");
  await editor.getByLabel("Text").fill("Pumpkins pay more.");
  await editor.getByLabel("Starts").fill("2030-03-15T09:00");
  await editor.getByLabel("Ends", { exact: true }).fill("2030-03-22T09:00");
  await button(editor, "Create").click();
  await saved(editor);
  await goTo(editor, "Changes");
  await see(editor, "Everything passes the validator.");
  expect(await editor.getByRole("button", { name: /^Publish|^Approve/ }).count()).toBe(0);
  await editor.getByLabel("Comment on the draft").fill("Ready for next Friday.");
  await button(editor, "Ask for a review").click();
  await see(editor, "Review requested");

  // The designer comments and approves. The editor's next edit withdraws the approval.
  await goTo(designer, "Drafts");
  await see(designer, "Review requested");
  await designer.getByRole("link", { name: "Harvest week" }).click();
  await designer.getByRole("button", { name: /^Comment on .*pumpkin/ }).click();
  await designer.getByRole("dialog").getByRole("textbox").fill("Could this pay 60%?");
  await button(designer.getByRole("dialog"), "Comment").click();
  await see(editor.getByRole("list", { name: "Comments" }), "Could this pay 60%?");
  await button(designer, "Approve").click();
  await see(editor, "Approved by Admin.");
  const edits = [{ path: "value:standard:house-craps/pumpkin.size", from: null, to: 60 }];
  await eve.api.console.drafts.edit.mutate({ draft, edits });
  await see(designer, "withdrew its approval");
  await see(designer.getByRole("list", { name: "Changes" }), "pumpkin: Size");
  expect(await designer.getByRole("button", { name: /^Publish release/ }).isDisabled()).toBe(true);
  await button(designer, "Approve").click();

  // It is scheduled for a time after the clocks have gone forward.
  await designer.getByLabel("Release note").fill("Harvest, to a tenth first");
  await designer.getByLabel("Words for players").fill("The harvest is in.");
  await designer.getByRole("radio", { name: "At a time" }).check();
  await designer.getByRole("radio", { name: "A share first" }).check();
  await designer.getByLabel("Date and time").fill("2030-03-10T02:30");
  await button(designer, "Schedule…").click();
  await see(designer, "The clocks skip that time");
  await designer.getByLabel("Date and time").fill("2030-03-15T09:00");
  expect(await seriousFindings(designer)).toEqual([]);
  await button(designer, "Schedule…").click();
  const dialog = designer.getByRole("dialog");
  for (const text of [/10% of players on Fri, Mar 15, 9:00.AM EDT/, "Only in Harvest.", "Not measured."])
    await see(dialog, text);
  await button(dialog, "Schedule it").click();
  await designer.waitForURL(/\/console\/calendar\/\w+/);
  const launchPage = new URL(designer.url()).pathname;
  await see(designer, "Scheduled");
  const inBerlin = await pageOf(eve, "/console/calendar", { ...DESKTOP, timezoneId: "Europe/Berlin" });
  const friday = inBerlin.getByRole("listitem", { name: "Friday, March 15, 2030" });
  for (const text of [/To 10% of players, 2:00.PM/, /Event, 2:00.PM/]) await see(friday, text);
  expect(await seriousFindings(inBerlin)).toEqual([]);
  for (const page of pages.splice(1)) await page.close();

  // On Friday it goes to one player in ten.
  await travelTo("2030-03-15T09:00-04:00");
  await see(designer, "Staged to 10%");
  const seesEvent = async (visitor: Visitor): Promise<boolean> =>
    (await visitor.ok<{ events: { id: string }[] }>("GET", "/api/events")).events.some(({ id }) => id === HARVEST);
  const groups = new Map<boolean, Visitor>();
  while (groups.size < 2) {
    const guest = new Visitor(site.url);
    await guest.ok("POST", "/api/auth/sign-in/anonymous", { body: {} });
    groups.set(await seesEvent(guest), guest);
  }
  const [inside, outside] = [groups.get(true), groups.get(false)] as [Visitor, Visitor];
  const request = { game: "craps", event: HARVEST, player: "Olga" };
  expect((await outside.send("POST", "/api/rooms", { body: request })).body.code).toBe("NO_SUCH_EVENT");
  const player = await pageOf(inside, "/", PHONE);
  await see(player, "The harvest is in.");
  await player.getByRole("article", { name: "Harvest" }).getByRole("button", { name: "Play" }).click();
  await player.locator("[data-bankroll]").waitFor();
  const id = player.url().split("/").at(-1) as string;
  const seat = { id, token: (await inside.api.rooms.seat.query({ id }))?.token ?? "" };
  for (const action of [bet("pass"), { type: "ROLL" }, { type: "LEAVE_TABLE" }]) await inside.act(seat, action);
  await player.getByRole("link", { name: "Event board" }).click();
  const board = player.getByRole("region", { name: "Board" });
  await see(board, "Cleared no antes");
  const boardPage = player.url();
  const entries = await board.getByRole("listitem").count();

  // On Monday a hotfix reaches both groups, and the event goes on.
  await travelTo("2030-03-18T11:00-04:00");
  const hotfix = await draftWith(eve.api, { [BONUS]: 35 });
  await admin.api.console.review.approve.mutate(hotfix);
  await designer.goto(`/console/changes?draft=${hotfix.draft}`);
  await publish(designer, "Tame Six Appeal");
  for (const visitor of [inside, outside]) {
    const cards = await visitor.api.rooms.cards.query({ id: (await visitor.open({ mode: "run" })).id });
    expect(cards.find((card) => card.id === "craps/six-appeal")?.text).toContain("35%");
  }
  expect([await seesEvent(inside), await seesEvent(outside)]).toEqual([true, false]);
  await player.reload();
  await see(board, "Cleared no antes");

  // The designer looks at the groups, raises the share and finishes.
  await designer.goto(launchPage);
  await see(designer, "1 of 2 new players");
  await see(designer.getByRole("table", { name: "The two groups" }), "Abandonment");
  expect(await seriousFindings(designer)).toEqual([]);
  await button(designer, "Raise").click();
  await button(designer, "Raise it").click();
  await see(designer, "Staged to 25%");
  await button(designer, "Finish").click();
  await button(designer, "Publish to everyone").click();
  await see(designer, "It became release 3");
  expect(await seesEvent(outside)).toBe(true);
  await player.goto("/whats-new");
  for (const text of ["The harvest is in.", "Pumpkins pay more.", "The field pays half.", /50% → 35%/])
    await see(player, text);
  expect(await player.getByText("Tame Six Appeal").count()).toBe(0);
  expect(await seriousFindings(player)).toEqual([]);

  // The next Friday it ends, and its board stays in the archive.
  await travelTo("2030-03-22T09:00-04:00");
  await expect
    .poll(async () => (await outside.send("GET", "/api/events")).body.events)
    .toContainEqual(expect.objectContaining({ id: HARVEST, state: "ended" }));
  expect((await outside.send("POST", "/api/rooms", { body: request })).body.code).toBe("EVENT_ENDED");
  await player.goto("/events");
  await see(player.getByRole("region", { name: "Archive" }), "Harvest");
  await player.goto(boardPage);
  await see(board, "Cleared no antes");
  expect([entries, await board.getByRole("listitem").count()]).toEqual([1, 1]);

  const actions = (await admin.api.console.people.audit.query({ area: "release" })).entries.map(({ action }) => action);
  const steps = ["require-approval", "schedule", "stage", "carry", "raise", "finish"].map((step) => `release.${step}`);
  expect(actions.filter((action) => action !== "release.publish").toReversed()).toEqual(steps);
  expect(site.errors).toEqual([]);
});
