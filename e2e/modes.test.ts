import { writeArchive } from "@boxman/packs/archive";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { FAIR } from "../packages/packs/test/mode-pack.ts";
import { ship } from "../packages/server/test/designing.ts";
import { cellOf, goTo, publish, saved, setKnob, visitorAt } from "./designing.ts";
import { DESKTOP, PHONE, Site, seriousFindings } from "./harness.ts";

let site: Site;
let designer: Page;
beforeAll(async () => {
  site = await Site.start();
  designer = await site.firstAdmin();
});
afterAll(() => site.stop());

test("a published pack's mode is tried from the gallery, and once it is live starts from the front page", async () => {
  const admin = await visitorAt(designer);
  await admin.ok("POST", "/api/packs", { body: writeArchive(FAIR) });
  const trying = await site.visit("/packs/fair");
  await trying.getByRole("button", { name: "Try Late Harvest" }).click();
  await trying.getByRole("heading", { name: "Craps run · Late Harvest" }).waitFor();
  await trying.close();

  await admin.api.console.packs.decide.mutate({ name: "fair", version: "1.0.0", review: "approved", note: "" });
  await ship(admin.api, { "pack:fair": (await admin.api.registry.pack.query({ name: "fair" })).hash });
  for (const screen of [DESKTOP, PHONE]) {
    const page = await site.visit("/", screen);
    await page.getByRole("button", { name: "Mode: Plain run" }).click();
    await page.getByRole("tab", { name: "Other modes" }).click();
    const card = page.getByRole("button", { name: /^Harvest One pumpkin/ });
    expect(await card.innerText()).toContain("Starts with The Farmer, Pumpkin, Lodestone");
    expect(await seriousFindings(page)).toEqual([]);
    await card.click();
    await page.getByRole("button", { name: "Start a run" }).click();
    await page.getByRole("heading", { name: "Craps run · Harvest" }).waitFor({ state: "attached" });
    await page
      .getByRole("button", { name: /Pumpkin/ })
      .first()
      .waitFor();
    await page.getByRole("button", { name: "Table menu" }).click();
    await page.getByRole("dialog").getByText("One pumpkin, and a crow").waitFor();
    await page.goto(new URL("/best-runs?profile=fair/harvest", page.url()).href);
    await expect.poll(() => page.getByLabel("Mode").inputValue()).toBe("fair/harvest");
    await page.close();
  }
});

test("one edit in the grid reaches a profile and a mode that inherit it", async () => {
  const key = "craps.run.bankroll";
  await designer.goto(new URL("/console/balance", designer.url()).href);
  await designer.getByRole("button", { name: "Profiles" }).click();
  await designer.getByRole("button", { name: "Clone standard" }).click();
  await designer.getByLabel("Name").fill("weekend");
  await designer.getByLabel(/^Extend standard/).check();
  await designer.getByRole("button", { name: "Clone", exact: true }).click();
  await saved(designer);
  await setKnob(designer, key, "444");
  const inherited = cellOf(designer, key, "weekend");
  expect([await inherited.innerText(), await inherited.getAttribute("title")]).toEqual([
    "444",
    "Inherited from standard",
  ]);
  expect(await cellOf(designer, key, "hard").innerText()).not.toBe("444");

  await designer.getByRole("button", { name: "Profiles" }).click();
  await designer.getByRole("button", { name: "Choose what hard extends" }).click();
  const before = await cellOf(designer, key, "hard").innerText();
  await designer.getByRole("combobox", { name: "Extends" }).selectOption("weekend");
  await designer.getByRole("button", { name: "Apply" }).click();
  await designer.getByRole("dialog").waitFor({ state: "detached" });
  expect(await cellOf(designer, key, "hard").innerText()).toBe(before);
  await cellOf(designer, key, "hard").click();
  await designer.keyboard.press("Delete");
  await expect.poll(() => cellOf(designer, key, "hard").innerText()).toBe("444");

  await goTo(designer, "Modes");
  await designer.getByRole("button", { name: "New mode" }).click();
  await designer.getByLabel("Name").fill("Sunday");
  await designer.getByLabel("Text").fill("A quiet day.");
  await designer.getByLabel("Extends").selectOption("weekend");
  await designer.getByRole("button", { name: "Create" }).click();
  const choose = async (menu: string, name: string): Promise<void> => {
    await designer.getByRole("button", { name: menu }).click();
    await designer.keyboard.type(name);
    await designer.getByRole("option", { name }).click();
    await designer.getByRole("button", { name: `remove ${name.replace("The mode ", "")}` }).waitFor();
  };
  await choose("Take one out", "Six Appeal");
  await goTo(designer, "Feats");
  await designer.getByRole("button", { name: "New feat" }).click();
  await designer.getByLabel("Name").fill("Regular");
  await designer.getByLabel("Text").fill("Finish a run.");
  await designer.getByRole("button", { name: "Create" }).click();
  await choose("Add an unlock", "The mode Sunday");
  expect(await seriousFindings(designer)).toEqual([]);
  await goTo(designer, "Changes");
  await designer.getByText(/^Inherited by .*weekend/).waitFor();
  await designer.getByText("Regular: Finish a run.").waitFor();
  await publish(designer, "A richer weekend");

  const admin = await visitorAt(designer);
  for (const request of [{ mode: "run", profile: "weekend" }, { mode: "house-craps/sunday" }]) {
    expect(JSON.stringify((await admin.look(await admin.open(request))).view)).toContain('"bankroll":444');
  }
  await designer.goto(new URL("/console/preview?game=craps&profile=house-craps/sunday", designer.url()).href);
  await designer.getByRole("button", { name: "Simulate" }).click();
  await designer.getByRole("heading", { name: /^Craps, Sunday/ }).waitFor();
});
