import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeArchive } from "@boxman/packs/archive";
import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { boxman, scratchFolder } from "../apps/cli/test/run-boxman.ts";
import { STUDIO, WORKSHOP } from "../packages/packs/test/power-packs.ts";
import { ship } from "../packages/server/test/designing.ts";
import { visitorAt } from "./designing.ts";
import { DESKTOP, PHONE, Site, seriousFindings } from "./harness.ts";
import { acting, controlFor, press } from "./playing.ts";
import { restTable } from "./rest-table.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.start();
  const admin = await visitorAt(await site.firstAdmin());
  const packs: Record<string, string> = {};
  for (const [name, source] of Object.entries({ workshop: WORKSHOP, studio: STUDIO })) {
    await admin.ok("POST", "/api/packs", { body: writeArchive(source) });
    await admin.api.console.packs.decide.mutate({ name, version: "1.0.0", review: "approved", note: "" });
    packs[`pack:${name}`] = (await admin.api.registry.pack.query({ name })).hash;
  }
  await ship(admin.api, packs);
});
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.stop());

const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name, exact: true });
const play = (page: Page, name: string | RegExp): Promise<void> => acting(page, () => press(page, button(page, name)));

/** Opens a popover. One that has just closed hands the focus back a moment later, which would close this one too. */
async function open(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.evaluate(
    "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))",
  );
  await press(page, button(page, name));
}

async function use(page: Page, item: string): Promise<void> {
  await open(page, new RegExp(`^${item}:`));
  await play(page, `Use ${item}`);
}

/** Collects the notes that appear on cards, each of which is on the screen too briefly to wait for. */
async function watchNotes(page: Page): Promise<() => Promise<string[]>> {
  await page.evaluate(`window.notes = new Set();
    new MutationObserver(() => document.querySelectorAll("[data-fired]").forEach((note) => notes.add(note.textContent)))
      .observe(document.body, { childList: true, subtree: true, characterData: true })`);
  return () => page.evaluate("[...notes]");
}

async function winWithEleven(page: Page): Promise<void> {
  await acting(page, () => press(page, page.locator('[data-bet="pass"]')));
  await play(page, "Call eleven");
  await play(page, "Roll");
  // This is a message with animation off, and otherwise an announcement for screen readers.
  await page.getByText("Heirloom charges you 3.").last().waitFor({ state: "attached" });
  // The server starts the next round, and the button can then be pressed again.
  await controlFor(page, { type: "TABLE_ACTION" }).and(page.locator("[aria-disabled=false]")).waitFor();
}

test.each([
  ["a desktop", { ...DESKTOP, reducedMotion: "no-preference" as const }],
  ["a phone", PHONE],
])(
  "on %s, a published mode's booster opens, its modifier pays, a die is edited and its boss remembers",
  async (_, screen) => {
    const page = await site.visit("/", screen);
    await press(page, button(page, /^Mode: Plain run/));
    await press(page, page.getByRole("tab", { name: "Other modes" }));
    await press(page, button(page, /^The Bench/));
    await press(page, button(page, "Start a run"));
    await page.getByRole("dialog", { name: "Toolbox: take 3 of these" }).waitFor();
    await button(page, "Skip").waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    const notes = await watchNotes(page);
    for (const pick of ["Chisel", "Gilder", "Dare", "Double the target, and take 40"]) await play(page, pick);
    await page.getByText("Dare pays you 40.").waitFor();
    await page.getByRole("region", { name: "Status" }).getByText("2,000").waitFor();
    for (const owned of [/^The Farmer:/, /^Caller:/, "1 upgrade: Dare"]) await button(page, owned).waitFor();

    await use(page, "Gilder");
    await play(page, "Heirloom");
    await open(page, /^Heirloom: .* With Gilded: Wins pay 100% more/);
    await page.getByText("Cannot be sold").waitFor();
    expect(await button(page, /^Sell/).count()).toBe(0);
    await page.keyboard.press("Escape");

    await use(page, "Chisel");
    expect(await seriousFindings(page)).toEqual([]);
    await play(page, "Die 1: a 1");
    await play(page, "6");
    await open(page, "Dice and chances");
    const dice = page.getByRole("dialog", { name: "Dice and chances" });
    await dice.getByRole("img", { name: "6 2 3 4 5 6 and 1 2 3 4 5 6" }).waitFor();
    for (const chance of ["2: 0 in 36, or 0.0%", "12: 2 in 36, or 5.6%"])
      await dice.getByText(chance, { exact: true }).waitFor();
    await page.keyboard.press("Escape");

    const id = new URL(page.url()).pathname.split("/").at(-1);
    const bankroll = async (): Promise<number> =>
      (await (await page.request.get(`/api/rooms/${id}`)).json()).view.seats[0].bankroll;
    await page.getByRole("radio", { name: "25", exact: true }).check();
    await winWithEleven(page);
    expect(await bankroll()).toBe(540 + 2 * 25 - 3);
    await winWithEleven(page);
    expect(await bankroll()).toBe(540 + 2 * 25 - 2 * 3);
    expect(await seriousFindings(page)).toEqual([]);
    if (screen === PHONE) {
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
      await press(page, button(page, "Boss: The Eye"));
    } else {
      expect(await notes()).toEqual(expect.arrayContaining(["Gilded+25", "−3", "−50"]));
      expect(await page.getByRole("list", { name: "Trace" }).innerText()).toMatch(
        /Gilded\s+\+25\s+The Eye\s+−50\s+Heirloom\s+−3/,
      );
    }
    await page.getByText("It has seen: pass.").waitFor();
    await page.keyboard.press("Escape");

    await open(page, "Table menu");
    await press(page, button(page, "Leave…"));
    await press(page, controlFor(page, { type: "LEAVE_TABLE" }));
    await page.waitForURL("/");
    const record = join(scratchFolder(), "record.json");
    writeFileSync(record, await (await page.request.get(`/api/rooms/${id}/record`)).body());
    expect(boxman(["verify", record])).toMatchObject({ status: 0, stderr: "" });

    await page.goto(`/replay/${id}`);
    await page.getByRole("slider").fill("14");
    await button(page, /^Heirloom: .* With Gilded/).waitFor();
    await press(page, button(page, "Dice and chances"));
    await dice.getByRole("img", { name: "6 2 3 4 5 6" }).waitFor();
  },
);

test("a card of the shoe is chosen among playing cards and marked, and the shoe shows all that it holds", async () => {
  const table = await restTable(site, { game: "blackjack", mode: "studio/marked", seed: "marked" });
  const { choice } = await table.frame();
  await table.act({ type: "CHOOSE", option: choice?.options.find(({ card }) => !card)?.id });
  const page = await site.visit(table.path, PHONE);
  await use(page, "Gold Pen");
  expect(await page.getByRole("dialog").getByRole("listitem").count()).toBe(52);
  expect(await seriousFindings(page)).toEqual([]);
  await play(page, "The 10 of hearts");
  await page.getByText("The shoe has changed. Out: 8 × 10 of hearts. In: 8 × gold 10 of hearts.").waitFor();
  await play(page, /^Deal/);
  await press(page, button(page, /See the full shoe/));
  const counts = await page.getByRole("dialog").getByRole("listitem").allInnerTexts();
  expect(counts.filter((text) => text.endsWith("×8"))).toHaveLength(52);
  expect(await page.getByTitle("gold 10 of hearts").innerText()).toMatch(/gold\s+×8/i);
  expect(await seriousFindings(page)).toEqual([]);
});
