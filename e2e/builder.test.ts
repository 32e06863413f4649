import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { BOXMAN } from "../apps/cli/test/boxman-path.ts";
import { png } from "../packages/packs/test/pictures.ts";
import { seedRolling } from "./craps-seeds.ts";
import { goTo, publish, saved, seam } from "./designing.ts";
import { Site, seriousFindings } from "./harness.ts";
import { controllerOf } from "./playing.ts";
import { PLAYER, restTable } from "./rest-table.ts";

let site: Site;
let page: Page;
beforeAll(async () => {
  site = await Site.start();
  page = await site.firstAdmin();
  await goTo(page, "Editor");
});
afterAll(() => site.stop());

const face = (on = page) => on.getByRole("region", { name: "Face" });
const cardText = async (on = page) => (await face(on).locator(".card").innerText()).replace(/\s+/g, " ");

async function build(on: Page, name: string, sort: string, game?: string) {
  await on.getByRole("button", { name: "New product" }).click();
  const dialog = on.getByRole("dialog");
  await dialog.getByLabel("Name").fill(name);
  if (game) await dialog.getByRole("radio", { name: game }).click();
  await dialog.getByRole("radio", { name: new RegExp(`^${sort}`) }).check();
  await dialog.getByRole("button", { name: "Create" }).click();
  await dialog.waitFor({ state: "detached" });
  await face(on).getByText(name).first().waitFor();
}

/** Chooses from one of the builder's menus, by the keyboard alone. */
async function choose(button: string | RegExp, words: string, on = page) {
  await on.getByRole("button", { name: button }).press("Enter");
  await on.getByRole("dialog").getByRole("combobox").fill(words);
  await on.getByRole("dialog").getByRole("option", { name: words, selected: true }).waitFor();
  await on.keyboard.press("Enter");
  if (await on.getByRole("dialog").count()) await on.keyboard.press("Escape");
  await on.getByRole("dialog").waitFor({ state: "detached" });
}

const type = (label: string, text: string, on = page) => on.getByLabel(label, { exact: true }).fill(text);

/** Finds a seed whose first hand wins by standing. */
function seedWinning(): string {
  const controller = controllerOf("blackjack");
  for (let attempt = 0; ; attempt++) {
    let played = controller.open({ seed: `hand-${attempt}` }, PLAYER, "free");
    const before = controller.gameView(played.state, PLAYER).seats[0].bankroll;
    for (const action of [{ type: "DEAL", amount: 100 }, { type: "STAND" }])
      if (played.ok) played = controller.act(played.state, PLAYER, action);
    if (played.ok && controller.gameView(played.state, PLAYER).seats[0].bankroll === before + 100)
      return `hand-${attempt}`;
  }
}

test("a designer builds three products without code, and a guest is paid what their cards say", async () => {
  await build(page, "Snow Drift", "Bettor chip");
  await choose(/^Clause 1 trigger bets/, "field");
  await choose("Clause 1 effect 1 bonus growth", "plus a step for each");
  await type("Clause 1 effect 1 bonus", "20%");
  await type("Clause 1 effect 1 bonus step", "30");
  await choose("Add a clause", "After each roll");
  await type("Counter 1 name", "depth");
  await choose(/^Icon/, "snowman");
  await face()
    .locator("input[type=file]")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: png(64) });
  await face().locator("img").first().waitFor();
  expect(await cardText()).toContain(
    "When your field bet wins, it pays 20% more, plus 30% for each point of its depth counter. After each roll, its depth counter grows by 1. Depth: 0.",
  );
  await seam(page, "Settlement", "Passes").waitFor();
  expect(await seriousFindings(page)).toEqual([]);

  await build(page, "Low Ball", "Shooter chip");
  await page.getByRole("button", { name: "Change Clause 1 effect 1" }).click();
  expect(await page.getByRole("option", { name: /pays|you gain/ }).count()).toBe(0);
  await page.getByRole("option", { name: "they land on …" }).click();
  await page.getByLabel("Clause 1 effect 1 total").selectOption("4");
  await choose(/^If…/, "the total is …");
  expect(await cardText()).toContain("When the dice land, if the total is 7, they land on 4.");
  await page.getByRole("button", { name: "Remove Clause 1 condition 1" }).click();
  await page.keyboard.press("Control+Z");
  await page.getByRole("table", { name: "Exact house edge" }).waitFor();

  await build(page, "Side Tip", "Item", "Blackjack");
  await type("Clause 1 effect 1 bonus", "2.5");
  await page.getByRole("alert").getByText("must be a whole number").waitFor();
  await type("Clause 1 effect 1 bonus", "40");
  expect(await cardText()).toContain("When your hand wins, a win also pays 40% of its stake.");
  await saved(page);
  await publish(page, "Three products, built as sentences");

  const craps = await restTable(site, { game: "craps", mode: "free", seed: seedRolling(4, 9, 7) });
  const gain = async (table, ...actions) => {
    const bankroll = async () => (await table.frame()).view.seats[0].bankroll;
    const before = await bankroll();
    for (const action of actions) await table.act(action);
    return (await bankroll()) - before;
  };
  for (const id of ["snow-drift", "low-ball"]) await craps.act({ type: "EQUIP_CHIP", productId: `house-craps/${id}` });
  const field = () => gain(craps, { type: "PLACE_BET", betId: "field", amount: 100 }, { type: "ROLL" });
  expect([await field(), await field(), await field()]).toEqual([120, 150, 180]);

  const blackjack = await restTable(site, { game: "blackjack", mode: "free", seed: seedWinning() });
  await blackjack.act({ type: "EQUIP_PRODUCT", productId: "house-blackjack/side-tip" });
  const [{ uid }] = (await blackjack.frame()).view.seats[0].items;
  expect(await gain(blackjack, { type: "DEAL", amount: 100 }, { type: "USE_ITEM", uid }, { type: "STAND" })).toBe(140);
  expect(site.errors).toEqual([]);
});

test("a clone of a built-in opens in the builder, goes on as TypeScript, and is measured with one button", async () => {
  await page.goto("/console/catalog/craps/big-red");
  await page.getByRole("button", { name: "Clone" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Clone" }).click();
  await page.getByRole("button", { name: "Write it for me" }).click();
  const text = await cardText();
  await page.getByRole("button", { name: "Show as TypeScript" }).click();
  await page.getByRole("button", { name: "Edit it as code" }).click();
  await page.waitForURL(/big-red-ii\.ts/);
  await page.locator(".monaco-editor").getByText("onPostResolve").waitFor();
  await seam(page, "Types", "Passes").waitFor();
  expect(await cardText()).toBe(text);
  await page.getByRole("button", { name: "Measure in runs" }).click();
  await page.getByText("Change in win rate").waitFor();
  // It may have stopped by itself already.
  await page
    .getByRole("button", { name: "Cancel" })
    .click({ timeout: 1000 })
    .catch(() => {});
  expect(site.errors).toEqual([]);
});

test("under boxman dev the builder edits the folder, and follows what another program saves there", async () => {
  const folder = mkdtempSync(join(tmpdir(), "boxman-builder-"));
  writeFileSync(join(folder, "pack.json"), JSON.stringify({ name: "mine", version: "1.0.0", game: "craps" }));
  const child = spawn(process.execPath, [BOXMAN, "dev", folder, "--port", "0", "--json"]);
  onTestFinished(async () => {
    if (child.kill()) await once(child, "exit");
    rmSync(folder, { recursive: true });
  });
  const { url } = JSON.parse((await once(createInterface({ input: child.stdout }), "line"))[0]);
  const modder = await site.visit(`${url}/builder`);
  await build(modder, "Tip Top", "Bettor chip");
  await type("Clause 1 effect 1 bonus", "75", modder);
  const file = join(folder, "chips/tip-top.json");
  await expect.poll(() => existsSync(file) && readFileSync(file, "utf8")).toContain('"default": 75');
  await modder.getByText("Saved, and the pack passes").waitFor();
  expect(await seriousFindings(modder)).toEqual([]);

  writeFileSync(file, readFileSync(file, "utf8").replace("75", "80"));
  await expect.poll(() => cardText(modder)).toContain("80% more");
  await modder.getByRole("button", { name: "Undo" }).click();
  await modder.getByText("has changed on the disk").waitFor();
  await expect.poll(() => cardText(modder)).toContain("80% more");
  expect(readFileSync(file, "utf8")).toContain('"default": 80');
});
