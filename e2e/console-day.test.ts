import { readFileSync } from "node:fs";
import { writeArchive } from "@boxman/packs/archive";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { chip, chipPath, draftWith, PLANTED_PAIR, SHORT_RUN, ship } from "../packages/server/test/designing.ts";
import { cellOf, goTo, newProduct, publish, saved, seam, setKnob, typeInto, visitorAt, write } from "./designing.ts";
import { Site, seriousFindings } from "./harness.ts";
import { restTable } from "./rest-table.ts";

const BONUS = "craps/six-appeal.bonus";

let site: Site;
let page: Page;
beforeAll(async () => {
  site = await Site.start();
  page = await site.firstAdmin();
  await page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
  await ship((await visitorAt(page)).api, SHORT_RUN);
});
beforeEach(async () => {
  await page.goto("/console");
  await page.getByRole("heading", { name: "Open drafts" }).waitFor();
});
afterEach(async () => {
  expect(await seriousFindings(page)).toEqual([]);
  expect(site.errors.splice(0)).toEqual([]);
});
afterAll(() => site.stop());

const click = (name: string | RegExp, on = page) => on.getByRole("button", { name, exact: true }).click();
const shows = (key: string, text: string, on = page, profile = "standard") =>
  expect.poll(() => cellOf(on, key, profile).innerText()).toBe(text);
const done = () => page.getByRole("status").getByText("Done", { exact: true }).waitFor({ timeout: 120_000 });

/** A product's text in the list of chips to equip, at a table in free play. */
async function faceAt(table: Page, name: string) {
  await table.getByRole("button", { name: "Add to Chips" }).first().click();
  await table.getByRole("searchbox").fill(name);
  await table
    .getByRole("button", { name: `Equip ${name}` })
    .first()
    .waitFor();
  const text = await table.getByRole("dialog").textContent();
  await table.context().close();
  return text;
}

const faceAtNewTable = async (name: string) =>
  faceAt(await site.visit((await restTable(site, { game: "craps", mode: "free" })).path), name);

/** The choice goes by way of the address, and the list shows it once the page has taken it up. */
async function pick(label: string, option: string) {
  const list = page.getByLabel(label);
  const [value] = await list.selectOption(option);
  await expect.poll(() => list.inputValue()).toBe(value);
}

test("a chip is nerfed, previewed, published, seen at a new table and rolled back", async () => {
  await goTo(page, "Catalog");
  await page.getByLabel("Search the catalog").fill("six appeal");
  await page.getByRole("link", { name: /^Six Appeal/ }).click();
  await cellOf(page, BONUS).click();
  await page.keyboard.type("10\n");
  await saved(page);
  await page.getByText("pay 10% more").waitFor();
  await page.getByRole("table", { name: "Exact house edge" }).getByText("place-6").waitFor();
  expect(await seriousFindings(page)).toEqual([]);

  await goTo(page, "Preview");
  await pick("Runs", "100");
  await click("Simulate");
  await done();
  expect(await page.getByRole("region", { name: "Draft: win rate" }).innerText()).toMatch(/% to .*%; 100 runs/);
  expect(await page.getByRole("table", { name: "Lift per product" }).getByRole("row").count()).toBeGreaterThan(5);
  expect(await page.getByRole("table", { name: "Draft and Live, by ante" }).innerText()).toMatch(
    /Draft\s+Live\s+100\s+100/,
  );
  await page.getByRole("region", { name: "Not measured" }).getByRole("list").first().waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await click("Play the draft");
  const friend = await site.visit(await page.getByLabel("Link").inputValue());
  await click("Free play", friend);
  expect(await faceAt(friend, "Six Appeal")).toContain("pay 10% more");
  await click("Close");

  // The preview played the live release too, so Insights has the bot's figures already.
  await goTo(page, "Insights");
  await page.getByRole("region", { name: "The bot’s win rate" }).getByText("100 runs").waitFor();

  await goTo(page, "Catalog");
  await pick("Order", "strongest");
  await page.getByText("Lift in 100 runs of live Craps").waitFor();
  const firstRow = page.getByRole("list", { name: "Products and rules" }).getByRole("link").first();
  expect(await firstRow.innerText()).toMatch(/\+[\d.]+ pts/);
  await pick("Order", "weakest");
  await expect.poll(() => firstRow.innerText()).toMatch(/−[\d.]+ pts/);
  expect(await seriousFindings(page)).toEqual([]);

  await goTo(page, "Changes");
  await page.getByRole("region", { name: "Measured effect" }).getByText("100 runs by the quick bot").waitFor();
  await publish(page, "Six Appeal was too strong");
  expect(await page.getByRole("list", { name: "Changes" }).innerText()).toMatch(/Six Appeal: Bonus.*50%\s*10%/s);
  expect(await faceAtNewTable("Six Appeal")).toContain("pay 10% more");
  await click("Roll back to release 2");
  await click("Roll back now");
  await page.getByText("Release 4 is live").waitFor();
  expect(await faceAtNewTable("Six Appeal")).toContain("pay 50% more");
});

test("a chip is written, broken, fixed, tested, exported and shipped", async () => {
  await newProduct(page, "rider", "Bettor chip");
  await write(page, chip("rider", '(e.kind === "loss" ? { ...e, principalReturned: e.stake } : e)'));
  await seam(page, "Settlement", "Fails").getByRole("button", { name: "Keep as a scenario" }).click();
  await page.getByRole("link", { name: "rider.jsonl" }).waitFor();
  await write(page, chip("rider"));
  await seam(page, "Settlement", "Passes").waitFor();
  await seam(page, "Scenarios", "Passes").waitFor();

  await page.getByLabel("Step 1 amount").fill("40");
  await page
    .getByRole("region", { name: "Test" })
    .getByText(/pass payout\s*40\s*60/)
    .waitFor();
  await click("Export");
  await page.getByLabel("Pack name").fill("riders");
  const download = page.waitForEvent("download");
  await page.keyboard.press("Enter");
  expect((await download).suggestedFilename()).toBe("riders-1.0.0.tgz");

  await newProduct(page, "Thin Field", "Boss rule");
  await page.getByLabel("Knob 1 default").fill("25");
  await page.getByRole("region", { name: "Face" }).getByText("Field bets pay 25% of the usual.").waitFor();
  await saved(page);
  await publish(page, "A rider and a boss");
  expect(await faceAtNewTable("rider")).toContain("Its size is 50%.");
});

test("a sheet is exported, refused while it is wrong, and imported after its changes are shown", async () => {
  await goTo(page, "Balance");
  await click("Profiles");
  const download = page.waitForEvent("download");
  await click("Export standard as CSV");
  expect(readFileSync(await (await download).path(), "utf8")).toContain(
    `\n${BONUS},50,50,percent,0,500,Bonus,standard\n`,
  );
  await page.keyboard.press("Escape");

  await click("Import");
  const choose = (rows: string) =>
    page.getByLabel("File", { exact: true }).setInputFiles({
      name: "spring.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(`\uFEFFSpring\r\n\r\nValue;Key\r\n${rows}`),
    });
  await choose(`75%;${BONUS}\r\n2;craps.run.anteMultipler`);
  await page
    .getByText('Row 5: There is no key "craps.run.anteMultipler". Did you mean "craps.run.anteMultiplier"?')
    .waitFor();
  expect(await page.getByRole("button", { name: "Apply" }).isDisabled()).toBe(true);
  await choose(`75%;${BONUS}\r\n1,75;craps.run.anteMultiplier`);
  await page.getByRole("table", { name: "What will change" }).getByText("×1.75").waitFor();
  await click("Apply 2 changes");
  await pick("Show", "changed");
  await shows(BONUS, "75%");
  await shows("craps.run.anteMultiplier", "×1.75");
  await page.getByText("Target before").waitFor();
  await saved(page);
});

test("the grid works from the keyboard: errors, paste, bulk change and undo", async () => {
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox").fill("balance");
  await page.keyboard.press("Enter");
  await typeInto(page, BONUS, "9000\n");
  await page.getByRole("alert").getByText("It must be from 0% to 500%.").waitFor();
  await page.keyboard.press("Escape");
  await shows(BONUS, "50%");

  await page.evaluate(() => navigator.clipboard.writeText("60%\t80\n"));
  await page.keyboard.press("Control+v");
  await shows(BONUS, "80%", page, "hard");
  await page.keyboard.press("Shift+ArrowRight");
  await click("Bulk change");
  await page.getByLabel("Amount").fill("-50");
  await page.keyboard.press("Enter");
  await shows(BONUS, "30%");
  await shows(BONUS, "40%", page, "hard");
  await saved(page);
  await page.keyboard.press("Control+z");
  await shows(BONUS, "60%");
  await saved(page);
  await page.reload();
  await shows(BONUS, "80%", page, "hard");
});

test("two designers' edits merge, and one that meets another's is shown, not overwritten", async () => {
  const bob = await site.visit("/console");
  const account = { name: "Bob", email: "bob@example.com", password: "correct horse battery" };
  await bob.getByText("The console is for designers").waitFor();
  await bob.request.post("/api/auth/sign-up/email", { data: account, headers: { origin: site.url } });
  await goTo(page, "People");
  await page.getByLabel("Role of Bob").click();
  await page.getByRole("dialog").getByLabel("Role").selectOption("designer");
  await click("Change the role");
  await page.getByText("Bob now has the designer role.").waitFor();

  await goTo(page, "Balance");
  await setKnob(page, "craps.table.minBet", "6");
  await bob.goto(page.url());
  await typeInto(page, BONUS, "70");
  await setKnob(bob, BONUS, "90");
  await page.keyboard.press("Enter");
  const clash = page.getByRole("dialog", { name: "Bob changed this too" });
  expect(await clash.innerText()).toMatch(/Bob’s\s+90%.*Yours\s+70%/s);
  await shows(BONUS, "90%", bob);
  await click("Keep mine");
  await shows(BONUS, "70%", bob);
  await bob.getByLabel("Filter knobs").fill("craps.table.minBet");
  await shows("craps.table.minBet", "6", bob);

  // Bob ships another draft over the same field, so this one must choose as it moves.
  await bob.goto("/console/balance");
  await setKnob(bob, BONUS, "55");
  await publish(bob, "A little more");
  await bob.context().close();
  await page.getByRole("link", { name: "See what changed" }).click();
  await page.getByRole("radio", { name: "Take live’s 55%" }).check();
  await click(/^Move onto release/);
  await expect
    .poll(() => page.getByRole("list", { name: "Changes" }).getByRole("listitem").allInnerTexts())
    .toEqual([expect.stringContaining("Minimum bet")]);
});

test("a modder's pack is reviewed, measured, approved and shipped", async () => {
  const source = { "pack.json": '{"name":"extras","version":"1.0.0","game":"craps"}', "chips/extra.ts": chip("extra") };
  await (await visitorAt(page)).ok("POST", "/api/packs", { body: writeArchive(source) });
  await goTo(page, "Packs");
  await page.getByRole("link", { name: "extras 1.0.0" }).click();
  await page.getByText("1 product and 0 rules passed").waitFor();
  await page.getByRole("group", { name: "chips/extra.ts" }).getByText("onPostResolve").waitFor();
  await pick("Runs", "100");
  await click("Measure");
  await done();
  await page.getByRole("region", { name: "Change in win rate" }).waitFor();
  await click("Approve");
  await click("Add to the draft");
  await saved(page);
  await publish(page, "The extras pack");
  expect(await faceAtNewTable("extra")).toContain("Its size is 50%.");
  await goTo(page, "Audit log");
  await page.getByRole("row", { name: /Admin pack.approved extras 1.0.0/ }).waitFor();
});

test("a chip's faults at live tables are listed together, and it is benched from there", async () => {
  const admin = await visitorAt(page);
  // No probe stakes 77, so the validator lets this through.
  await ship(admin.api, { [chipPath("sly")]: chip("sly", "(e.stake === 77 ? { ...e, stake: 1 } : e)") });
  for (const table of [await admin.open(), await admin.open()]) {
    await admin.act(table, { type: "EQUIP_CHIP", productId: "house-craps/sly" });
    await admin.act(table, { type: "PLACE_BET", betId: "field", amount: 77 });
    await admin.act(table, { type: "ROLL" });
  }
  await page.goto("/console/faults");
  const faults = page.getByRole("region", { name: "Faults of sly" });
  await faults.getByText("at 2 tables").waitFor();
  await faults.getByRole("button", { name: "Bench" }).click();
  await page.getByLabel("Reason").fill("It changes stakes");
  await click("Bench it");
  await faults.getByText("Benched everywhere").waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("a blackjack knob is changed with the same screens", async () => {
  await goTo(page, "Balance");
  await pick("Game", "blackjack");
  await setKnob(page, "blackjack.run.bankroll", "1,234");
  await publish(page, "A deeper pocket");
  const table = await restTable(site, { game: "blackjack", mode: "run" });
  expect(JSON.stringify((await table.frame()).view)).toContain('"bankroll":1234');
});

test("the search for exploits describes a line, and opens its replay", async () => {
  const { draft } = await draftWith((await visitorAt(page)).api, { "value:standard:craps.run.lastAnte": 1 });
  await page.goto(`/console/exploits?draft=${draft}`);
  await pick("Runs", "20");
  await page.getByRole("button", { name: "Search", exact: true }).click();
  const line = page.getByRole("list", { name: "Strongest lines" }).getByRole("listitem").first();
  await line.getByRole("button", { name: "Watch a win" }).waitFor({ timeout: 110_000 });
  expect(await line.textContent()).toContain("It plays");
  await line.getByRole("button").click();
  await page.waitForURL(/\/replay\//);
});

test("the search finds a planted pair", async () => {
  const { draft } = await draftWith((await visitorAt(page)).api, {
    ...PLANTED_PAIR,
    "value:standard:craps/six-appeal.bonus": 60,
  });
  await page.goto(`/console/combinations?draft=${draft}`);
  await pick("Among", "among this draft’s");
  await pick("Runs", "50");
  await pick("Bot", "random");
  await click("Search 3 products");
  await done();
  const best = page.getByRole("table", { name: "Strongest pairs" }).getByRole("row").nth(1);
  expect(await best.getByRole("link").allInnerTexts()).toEqual(["key", "lock"]);
});

test("the tuner hits its target, and its proposal is taken into the draft", async () => {
  await goTo(page, "Balance");
  await setKnob(page, "craps.run.lastAnte", "1");
  await setKnob(page, "craps.run.sevenOuts", "1");
  await goTo(page, "Tuner");
  await page.getByLabel("Add a knob").fill("initialTarget");
  await page.getByRole("button", { name: /Target of the first ante/ }).click();
  await page.getByLabel("Most craps.run.initialTarget").fill("1500");

  await click("Tune");
  await done();
  await page.getByText("Hits the target of 35.0%").waitFor();
  await click("Take into the draft");
  await saved(page);
  await goTo(page, "Changes");
  await page.getByRole("list", { name: "Changes" }).getByText("craps.run.initialTarget").waitFor();
});
