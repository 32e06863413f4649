import { writeArchive } from "@boxman/packs/archive";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { png, svg } from "../packages/packs/test/pictures.ts";
import { chip, chipPath, draftWith, SHORT_RUN, ship } from "../packages/server/test/designing.ts";
import { Visitor } from "../packages/server/test/visitor.ts";
import { workbookOf } from "../packages/server/test/workbook.ts";
import { cellOf, goTo, saved, seam, setKnob, typeInto, visitorAt } from "./designing.ts";
import { Site, seriousFindings } from "./harness.ts";

const KEY = "craps/six-appeal.bonus";
const at = (profile, key = KEY) => `value:${profile}:${key}`;

let site: Site;
let page: Page;
let ann: Visitor;
let bob: Visitor;

beforeAll(async () => {
  site = await Site.start();
  page = await site.firstAdmin();
  ann = await visitorAt(page);
  bob = await signUp("Bob");
  await ann.api.console.people.setRole.mutate({ id: bob.id, role: "designer" });
  await ship(ann.api, SHORT_RUN);
});
afterEach(async () => expect(await seriousFindings(page)).toEqual([]));
afterAll(() => site.stop());

const signUp = (name) => new Visitor(site.url).signUp(name);

async function open(address, changes = {}) {
  const { draft } = await draftWith(ann.api, changes);
  await page.goto(`/console/${address}${address.includes("?") ? "&" : "?"}draft=${draft}`);
  return draft;
}

const button = (name) => page.getByRole("button", { name, exact: true });
const fieldsOf = async (draft) => (await ann.api.console.drafts.get.query({ draft })).fields;
const bobEdits = (draft, path, from, to) => bob.api.console.drafts.edit.mutate({ draft, edits: [{ path, from, to }] });
const shows = (profile, text, key = KEY) => expect.poll(() => cellOf(page, key, profile).innerText()).toBe(text);

async function selectRow() {
  await cellOf(page, KEY, "easy").click();
  await cellOf(page, KEY, "hard").click({ modifiers: ["Shift"] });
}

test("typing over a row does not overwrite a cell that a colleague saves meanwhile", async () => {
  const draft = await open(`balance?search=${KEY}`);
  await selectRow();
  await page.keyboard.type("70");
  await bobEdits(draft, at("hard"), null, 90);
  await shows("hard", "90%");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog", { name: "Bob changed this too" }).getByRole("button", { name: "Keep theirs" }).click();
  expect(await fieldsOf(draft)).toEqual({ [at("easy")]: 70, [at("standard")]: 70, [at("hard")]: 90 });
});

test("the cursor stays on its knob while a colleague's edits add and remove rows", async () => {
  const draft = await open("balance?view=changed", { [at("standard")]: 60 });
  await cellOf(page, KEY).click();
  await bobEdits(draft, at("standard", "craps.table.minBet"), null, 6);
  await shows("standard", "6", "craps.table.minBet");
  await bobEdits(draft, at("standard"), 60, null);
  await shows("standard", "50%");
  await page.keyboard.type("8\n");
  await expect.poll(() => fieldsOf(draft)).toEqual({ [at("standard")]: 8, [at("standard", "craps.table.minBet")]: 6 });
});

test("opening a block and leaving it without typing changes nothing", async () => {
  const values = { [at("easy")]: 10, [at("hard")]: 90 };
  const draft = await open(`balance?search=${KEY}`, values);
  await selectRow();
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Balance" }).click();
  await shows("hard", "90%");
  await saved(page);
  expect(await fieldsOf(draft)).toEqual(values);
});

test("a typed value is not called saved, a reload asks first, and Back saves it in the same draft", async () => {
  await page.goto("/console/catalog");
  await goTo(page, "Balance");
  await setKnob(page, "craps.table.minBet", "7");
  const draft = new URL(page.url()).searchParams.get("draft");
  await typeInto(page, KEY, "33");
  await page.getByText("Press Enter to save").waitFor();
  const asked = page.waitForEvent("dialog");
  await page.evaluate("setTimeout(() => location.reload())");
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();

  await page.goBack();
  await page.waitForURL(`**/catalog?draft=${draft}`);
  await page.getByLabel("Search the catalog").fill("six appeal");
  await page.getByLabel("Six Appeal is in the game").click();
  await expect
    .poll(() => fieldsOf(draft))
    .toEqual({
      [at("standard", "craps.table.minBet")]: 7,
      [at("standard")]: 33,
      [at("standard", "craps/six-appeal.enabled")]: false,
    });
  await page.getByTitle("Switch draft").click();
  await page.getByRole("button", { name: /^Live: release/ }).click();
  await page.getByText("Live. An edit starts a draft.").waitFor();
  await page.waitForURL((url) => !url.searchParams.has("draft"));
});

test("a colleague's discard is called a discard, and restoring the draft saves what was being typed", async () => {
  const draft = await open("balance", { [at("standard")]: 60 });
  await typeInto(page, KEY, "70");
  const before = (await ann.api.console.drafts.list.query()).length;
  await bob.api.console.drafts.discard.mutate({ draft, discarded: true });
  await page.getByText("was discarded").waitFor();
  await page.keyboard.press("Enter");
  await button("Restore the draft").dblclick();
  await expect.poll(() => fieldsOf(draft)).toEqual({ [at("standard")]: 70 });
  expect(await ann.api.console.drafts.list.query()).toHaveLength(before);
  await saved(page);
});

test("an edit to a profile that a colleague deletes can bring the profile back", async () => {
  const draft = await open(`balance?search=${KEY}`);
  await cellOf(page, KEY, "hard").click();
  await page.keyboard.type("15");
  await bobEdits(draft, "profile:hard", true, null);
  await page.getByText("Bob deleted the profile hard").waitFor();
  await button("Keep mine").click();
  await expect.poll(() => fieldsOf(draft)).toEqual({ [at("hard")]: 15 });
});

test("a double click deletes one profile, and Revert brings it back with its values", async () => {
  const draft = await open(`balance?search=${KEY}`, { [at("hard")]: 15 });
  await button("Profiles").click();
  await button("Delete hard").dblclick({ delay: 100 });
  await expect.poll(() => fieldsOf(draft)).toEqual({ [at("hard")]: 15, "profile:hard": null });
  await page.keyboard.press("Escape");
  await goTo(page, "Changes");
  await button("Revert hard").click();
  await expect.poll(() => fieldsOf(draft)).toEqual({ [at("hard")]: 15 });
  await saved(page);
});

test("deleting a file asks first, and can be undone after a reload", async () => {
  const files = {
    [chipPath("dear")]: chip("dear"),
    "file:house-craps:scenarios/dear.jsonl": '{"name":"x","steps":[{"bankroll":1000}]}',
  };
  const draft = await open("editor?file=house-craps/chips/dear.ts", files);
  await button("Delete the file").click();
  await page.getByText("Its scenarios go with it.").waitFor();
  expect(await fieldsOf(draft)).toEqual(files);
  await button("Delete").click();
  await expect.poll(() => fieldsOf(draft)).toEqual({});
  await saved(page);
  await page.reload();
  await button("Deleted files").click();
  await button("Restore chips/dear.ts").click();
  await expect.poll(() => fieldsOf(draft)).toEqual(files);
  await saved(page);
});

test("Seams fails a kept scenario that breaks a seam, and the test pane takes 3-4 and keeps it", async () => {
  const steps = [{ bet: "field", amount: 77 }, { roll: [2, 2] }];
  await open("editor?file=house-craps/chips/sly.ts", {
    [chipPath("sly")]: chip("sly", "(e.stake === 77 ? { ...e, stake: 1 } : boost(e, 50))"),
    "file:house-craps:scenarios/sly.jsonl": JSON.stringify({ name: "kept", chips: ["sly"], steps }),
  });
  await seam(page, "Scenarios", "Fails").waitFor();
  await page.getByLabel("Step 2 roll").fill("3-4");
  const pane = page.getByRole("region", { name: "Test" });
  await pane
    .getByRole("listitem")
    .nth(1)
    .getByText(/pass payout\s*10\s*15/)
    .waitFor();
  await page.getByLabel("Step 1 amount").fill("99999");
  expect(await pane.getByText("Step 1:").innerText()).toMatch(/^Step 1: .*was refused with/);
  await page.reload();
  expect(await page.getByLabel("Step 2 roll").inputValue()).toBe("3, 4");
});

test("Preview and Changes measure the game that the draft changes, and say what they have not measured", async () => {
  const inBoth = (values) =>
    Object.fromEntries(
      Object.entries(values).flatMap(([key, value]) => ["standard", "hard"].map((name) => [at(name, key), value])),
    );
  // The live side is played too, so its runs must be as short as the draft's.
  await ship(ann.api, inBoth({ "blackjack.run.rounds": 5, "blackjack.run.bankroll": 600 }));
  await open("preview?runs=100", inBoth({ "blackjack.run.bankroll": 601 }));
  expect(await page.getByLabel("Game").inputValue()).toBe("blackjack");
  await button("Simulate").click();
  await page.getByText("Blackjack, standard: 100 runs by the quick bot").waitFor();
  await page.getByText("Not measured here: Blackjack, hard.").waitFor();
  await goTo(page, "Changes");
  const effect = page.getByRole("region", { name: "Measured effect" });
  await effect.getByRole("listitem", { name: "Blackjack, standard" }).getByText("by the quick bot").waitFor();
  await effect.getByRole("listitem", { name: "Blackjack, hard" }).getByText("Not measured.").waitFor();
  expect(await effect.innerText()).not.toContain("Craps");
  await button("Measure").dblclick();
  await effect
    .getByRole("listitem", { name: "Blackjack, hard" })
    .getByText(/Being measured|runs by the quick bot/)
    .waitFor();
  const jobs = await ann.api.console.lab.simulations.list.query({
    subject: new URL(page.url()).searchParams.get("draft"),
  });
  expect(jobs.map(({ input }) => input.profile)).toEqual(["hard", "standard"]);
  await ann.api.console.lab.cancel.mutate(jobs[0]);
});

test("Changes stops passing a draft when its pack is yanked", async () => {
  const version = { name: "extras", version: "1.0.0" };
  const { hash } = await bob.ok("POST", "/api/packs", {
    body: writeArchive({ "pack.json": JSON.stringify({ ...version, game: "craps" }) }),
  });
  await ann.api.console.packs.decide.mutate({ ...version, review: "approved", note: "" });
  await open("changes", { "pack:extras": hash });
  await page.getByText("Everything passes").waitFor();
  await bob.ok("POST", "/api/packs/extras/1.0.0/yank");
  await page.getByText("extras has been yanked").waitFor();
  expect(await page.getByRole("button", { name: /^Publish release/ }).isDisabled()).toBe(true);
});

test("the emergency stop offers products and bosses in a picker", async () => {
  const { rules } = await ann.api.console.catalog.rows.query({ draft: null });
  await page.goto("/console/releases");
  await button("Bench a product or rule").click();
  await page.getByLabel("Reason").fill("Unfair");
  await page.getByLabel("Product or rule").selectOption(rules[0].id);
  await button("Bench it").click();
  await page.getByRole("table", { name: "Benched products" }).getByText(rules[0].name).waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("arrow keys change nobody's role", async () => {
  const pat = await signUp("Pat");
  await page.goto("/console/people");
  await page.getByLabel("Role of Pat").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  expect(await page.getByRole("dialog").getByLabel("Role").inputValue()).toBe("designer");
  await button("Cancel").click();
  expect((await pat.api.account.me.query()).role).toBe("player");
});

test("an import goes to the profile that its file names, or to each profile that has a column", async () => {
  const draft = await open("balance");
  const choose = (name, buffer) =>
    page.getByLabel("File", { exact: true }).setInputFiles({ name, mimeType: "text/plain", buffer });
  await button("Import").click();
  await choose("sheet.csv", Buffer.from("key;value;profile\r\ncraps.run.anteMultiplier;×1,2;hard\r\n", "latin1"));
  await page.getByRole("table", { name: "What will change" }).getByText("×1.2", { exact: true }).waitFor();
  expect(await page.getByLabel("Into profile").inputValue()).toBe("hard");
  await page.getByLabel("Into profile").selectOption("easy");
  await page.getByText("This file is for hard, but you are importing it into easy.").waitFor();

  const rows = [
    ["key", "easy", "standard", "hard"],
    [KEY, 80, 50, 20],
  ];
  await choose("all.xlsx", Buffer.from(await workbookOf(rows)));
  await button("Apply 2 changes").click();
  await page.getByText("Made 2 changes to easy, hard.").waitFor();
  await expect.poll(() => fieldsOf(draft)).toEqual({ [at("easy")]: 80, [at("hard")]: 20 });
  await saved(page);
});

test("no knob's label is cut off at 1280 px", async () => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open("balance?view=settings");
  await cellOf(page, "craps.table.minBet").waitFor();
  for (const top of [0, 600, 1200]) {
    await page.getByRole("grid").evaluate((grid, y) => grid.scrollTo(0, y), top);
    const cut = await page
      .locator("[role=rowheader] *")
      .evaluateAll((all) =>
        all
          .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0)
          .map((each) => each.textContent),
      );
    expect(cut).toEqual([]);
  }
  // The browser logs each refused request, and the tests above expect some.
  expect(site.errors.filter((error) => !error.includes("status of 409"))).toEqual([]);
});

test("a designer's picture is scaled down, shown on the card, and replaced without a leftover", async () => {
  const draft = await open("editor", { [chipPath("painted")]: chip("painted") });
  const face = page.getByRole("region", { name: "Face", exact: true });
  const upload = (name, mimeType, content) =>
    face.locator("input[type=file]").setInputFiles({ name, mimeType, buffer: Buffer.from(content) });
  const width = () =>
    face
      .locator(".card-art img")
      .last()
      .evaluate((image: HTMLImageElement) => image.naturalWidth);
  const pictures = async () => Object.keys(await fieldsOf(draft)).filter((path) => path.includes(":art/"));

  await upload("notes.png", "image/png", "not a picture");
  await face.getByText("notes.png is damaged").waitFor();
  await upload("photo.png", "image/png", png(3000, 2000));
  await expect.poll(width, { timeout: 30_000 }).toBe(512);
  expect(await pictures()).toEqual(["file:house-craps:art/painted.webp"]);
  await upload("drawing.svg", "image/svg+xml", svg());
  await expect.poll(width, { timeout: 30_000 }).toBe(9);
  expect(await pictures()).toEqual(["file:house-craps:art/painted.svg"]);
  await seam(page, "Row", "Passes").waitFor();
  await page.getByRole("link", { name: "painted.svg" }).click();
  await page.getByRole("img", { name: "art/painted.svg" }).waitFor();
});
