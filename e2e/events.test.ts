import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { svg } from "../packages/packs/test/pictures.ts";
import { chip, chipPath, draftWith } from "../packages/server/test/designing.ts";
import { bet } from "../packages/server/test/play.ts";
import { publish, saved, visitorAt } from "./designing.ts";
import { PHONE, Site, seriousFindings } from "./harness.ts";

let site: Site;
let designer: Page;
beforeAll(async () => {
  site = await Site.start();
  designer = await site.firstAdmin({ viewport: { width: 1440, height: 900 }, timezoneId: "Asia/Kolkata" });
});
afterAll(() => site.stop());

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();

/** Plays one roll at the table that a page shows, leaves it, and follows a link at the end of the run. */
async function rollAndLeave(page: Page, link: string): Promise<void> {
  await page.waitForURL(/\/table\//);
  const id = page.url().split("/").at(-1) as string;
  const player = await visitorAt(page);
  const seat = { id, token: (await player.api.rooms.seat.query({ id }))?.token ?? "" };
  await page.locator("[data-bankroll]").waitFor();
  for (const action of [bet("pass"), { type: "ROLL" }, { type: "LEAVE_TABLE" }]) await player.act(seat, action);
  await page.getByRole("link", { name: link }).click();
}

test("a designer makes an event with no code, and a player finds it on the front page", async () => {
  const { draft } = await draftWith((await visitorAt(designer)).api, {
    "value:standard:craps.run.cores": 0,
    [chipPath("pumpkin")]: chip("pumpkin"),
    "file:house-craps:rules/crow.json":
      '{"id": "crow", "name": "Crow", "text": "Half.", "effects": [{"kind": "scale", "bets": ["field"], "percent": 50}]}',
  });
  await designer.goto(`/console/events?draft=${draft}`);
  await press(designer, "New event");
  await designer.getByLabel("Name").fill("Harvest");
  await designer.getByLabel("Text").fill("Pumpkins pay more.");
  await designer.getByLabel("Starts").fill("2020-01-01T12:00");
  await designer.getByLabel("Ends", { exact: true }).fill("2020-01-01T11:00");
  await press(designer, "Create");
  await designer.getByText("The event must end after it starts.").waitFor();
  await designer.getByLabel("Ends", { exact: true }).fill("2120-01-01T12:00");
  await press(designer, "Create");
  const event = designer.getByRole("region", { name: "Harvest" });
  const art = svg('<circle cx="4.5" cy="4.5" r="4" fill="orange"/>');
  await event
    .locator("input[type=file]")
    .setInputFiles({ name: "art.svg", mimeType: "image/svg+xml", buffer: Buffer.from(art) });
  await event.getByRole("button", { name: "Replace the art" }).waitFor();
  const choose = async (menu: string, words: string): Promise<void> => {
    await press(designer, menu);
    await designer.keyboard.type(words);
    await designer.getByRole("option", { name: words }).first().click();
  };
  for (const name of ["pumpkin", "Crow"]) {
    await choose("Add its own", name);
    await event.getByRole("button", { name: `Its own: remove ${name}` }).waitFor();
  }
  await choose("Add a product", "pumpkin");
  await choose("Change a number", "craps.run.bankroll");
  await designer.getByRole("dialog").getByRole("textbox").fill("444");
  await press(designer, "Change");
  await saved(designer);
  expect(await seriousFindings(designer)).toEqual([]);
  await publish(designer, "Harvest");

  const player = await site.visit("/", PHONE);
  const { events } = await (await player.request.get("/api/events?game=craps")).json();
  expect(events[1]).toMatchObject({ startsAt: Date.parse("2020-01-01T06:30Z"), art: expect.stringMatching(/svg$/) });
  const tile = player.getByRole("article", { name: "Harvest" });
  await tile.waitFor();
  expect(await seriousFindings(player)).toEqual([]);
  await tile.getByRole("button", { name: "Play" }).click();
  await player.locator("[data-bankroll]").getByText("444").waitFor();
  await rollAndLeave(player, "Event board");
  await player.getByRole("region", { name: "Board" }).getByText("Cleared no antes").waitFor();
  await player.goto("/daily/craps");
  await player.getByText("The daily run needs an account").waitFor();
  await player.close();
});

test("a player spends the day's attempt and gets a result to share, and a new season empties no old board", async () => {
  await designer.goto("/daily/craps");
  await press(designer, "Start my attempt");
  await rollAndLeave(designer, "Share your result");
  await designer.getByText(/Boxman daily .*Cleared no antes/s).waitFor();
  await designer.getByRole("region", { name: "Board" }).getByText("No replay yet").waitFor();
  expect(await seriousFindings(designer)).toEqual([]);

  await designer.goto("/");
  await press(designer, "Start a run");
  await rollAndLeave(designer, "Best runs");
  await designer.getByText("Cleared no antes").waitFor();
  await designer.goto("/console/events");
  await press(designer, "Start a season…");
  await press(designer, "Start the season");
  await designer.getByRole("listitem").getByText("Season 2").waitFor();
  await designer.goto("/best-runs");
  await designer.getByText("The top spot is free").waitFor();
  await designer.getByLabel("Season").selectOption("1");
  await designer.getByText("Cleared no antes").waitFor();
  expect(site.errors).toEqual([]);
});
