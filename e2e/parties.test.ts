import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { newPlace } from "../packages/server/test/place.ts";
import { publish } from "../packages/server/test/play.ts";
import { TestServer } from "../packages/server/test/test-server.ts";
import { PHONE, Site, seriousFindings } from "./harness.ts";
import { acting, openTable, tap } from "./playing.ts";

let site: Site;
beforeAll(async () => {
  // Any roll ends a run in which the whole bankroll is on the field, so the test need not choose a seed, which would unrank it.
  const place = await newPlace(null);
  const server = await TestServer.start({ place });
  const run = { cores: 0, lastAnte: 1, bankroll: 5, initialTarget: 6 };
  const numbers = Object.fromEntries(Object.entries(run).map(([key, value]) => [`craps.run.${key}`, value]));
  await publish(server.services, { ...numbers, "craps.pace.betSeconds": 600 }).finally(() => server.stop());
  site = await Site.start(place.dataFolder);
});
afterAll(() => site.stop());

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("two friends play again at one table, whose host can then remove the other", async () => {
  const ann = await site.visit("/");
  await openTable(ann, {});
  const bo = await site.visit(ann.url(), PHONE);
  await expect.poll(() => bo.getByLabel("Your name").inputValue()).not.toBe("");
  await bo.getByLabel("Your name").fill("Bo");
  await tap(button(bo, "Sit down"));
  await button(ann, "2 at the table").waitFor();
  await acting(ann, () => ann.locator('[data-bet="field"]').first().click());
  await tap(bo.locator('[data-bet="field"]').first());
  await tap(button(bo, "Done betting"));
  await ann.getByRole("button", { name: "Roll", exact: true, disabled: false }).click();
  const end = ann.getByRole("region", { name: "End of the run" });
  const result = await end.getByText(/^Cleared /).innerText();
  if (result.startsWith("Cleared 1 ante in 1 roll")) {
    await button(ann, "Cash out").click();
    await bo.getByText("That is number 1 on its board.").waitFor();
  }

  const first = ann.url();
  await button(ann, "Play again").click();
  await ann.getByText("A friend from the last run has not sat down yet").waitFor();
  await bo.getByText("Ann has opened the next run.").waitFor();
  expect(await seriousFindings(bo)).toEqual([]);
  await tap(button(bo, "Join the next run"));
  await bo.waitForURL(ann.url());
  expect(ann.url()).not.toBe(first);
  await ann.getByText("A friend from the last run").waitFor({ state: "detached" });

  await tap(button(bo, "2 at the table"));
  await bo.getByText("host", { exact: true }).waitFor();
  expect(await button(bo, "Remove Ann").count()).toBe(0);
  await button(ann, "2 at the table").click();
  await button(ann, "Remove Bo").click();
  await button(ann, "Remove").click();
  await bo.getByText("The host removed you from this table").waitFor();
  await ann.getByText("The host removed Bo.").first().waitFor();
  expect(await ann.getByText("A friend from the last run").count()).toBe(0);
  await bo.reload();
  await bo.getByText("The host removed you from this table").waitFor();

  await bo.goto("/best-runs?players=2");
  await bo.getByRole("listitem").filter({ hasText: "Ann, Bo" }).getByText(result.replace(/\..*/s, "")).waitFor();
  expect(site.errors).toEqual([]);
});
