import { afterAll, beforeAll, expect, test } from "vitest";
import { CHEQUE, passLine } from "./craps-seeds.ts";
import { DESKTOP, PHONE, Site, seriousFindings } from "./harness.ts";
import { controlFor, findRun, openTable, press, reach, seqOf } from "./playing.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.start();
});
afterAll(() => site.stop());

const { seed, steps, end } = findRun("craps", passLine, ["CHOOSE", "BUY_CHIP"], 45);

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("a guest plays a craps run from the front page to its end on a %s", async (_size, device) => {
  const page = await site.visit("/", device);
  await page.getByRole("button", { name: "Start a run" }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await openTable(page, { seed });

  const audited = new Set(["PLACE_BET", "START_ROUND"]);
  let seq = await seqOf(page);
  for (const { action, shown } of steps) {
    if (!audited.has(action.type)) expect(await seriousFindings(page)).toEqual([]);
    audited.add(action.type);
    if (action.type === "PLACE_BET") await page.getByRole("radio", { name: String(CHEQUE), exact: true }).check();
    const startsByItself = action.type === "START_ROUND" && !shown.view.run?.shop;
    if (!startsByItself) await press(page, controlFor(page, action));
    await reach(page, ++seq);
  }

  const ending = page.getByRole("region", { name: "End of the run" });
  const bankroll = end.view.seats[0]?.bankroll.toLocaleString("en");
  expect(await ending.getByRole("img", { name: "Bankroll graph" }).getAttribute("aria-label")).toContain(
    `to ${bankroll},`,
  );
  const text = await ending.innerText();
  expect(text).toContain(end.view.run?.score.toLocaleString("en"));
  for (const { name } of end.view.seats[0]?.slots ?? []) expect(text).toContain(name);
  expect(await page.getByRole("log").innerText()).toContain("The score is");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport?.width);
  expect(await seriousFindings(page)).toEqual([]);

  await ending.getByText("Check that it was fair").click();
  expect(await ending.getByLabel("The seed", { exact: true }).inputValue()).toBe(seed);

  await ending.getByRole("link", { name: "Replay" }).click();
  const slider = page.getByRole("slider", { name: "Step" });
  await slider.fill(String(Number(await slider.getAttribute("max")) - 1));
  expect(await ending.count()).toBe(0);
  await page.getByRole("button", { name: "Step forward" }).click();
  await ending.waitFor();
  expect(await page.locator("[data-bankroll]").innerText()).toBe(bankroll);
  expect(site.errors).toEqual([]);
  await page.context().close();
});
