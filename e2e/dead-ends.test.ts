import type { BlackjackView } from "@boxman/blackjack";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { newPlace } from "../packages/server/test/place.ts";
import { publish } from "../packages/server/test/play.ts";
import { TestServer } from "../packages/server/test/test-server.ts";
import { makeUnhurried } from "../packages/server/test/unhurried.ts";
import { findShop, passLine, seedRolling } from "./craps-seeds.ts";
import { PHONE, Site, seriousFindings } from "./harness.ts";
import { acting, controlFor, enabled, findScript, openTable, type Policy, playScript, reach, tap } from "./playing.ts";
import { restTable } from "./rest-table.ts";

let site: Site;
beforeAll(async () => {
  const place = await newPlace(null);
  await makeUnhurried(place);
  site = await Site.start(place.dataFolder);
});
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.stop());

const shop = findShop();
const LONG_NAME = "WILHELMINA WOMERSLEY-MOWBRAY III";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const spot = (page: Page, betId: string) => page.locator(`[data-bet="${betId}"]`);
const bankroll = (page: Page) => page.locator("[data-bankroll]").innerText();

async function arrive(host: Page, name: string): Promise<Page> {
  const guest = await site.visit(host.url(), PHONE);
  const field = guest.getByRole("dialog").getByLabel("Your name");
  await expect.poll(() => field.inputValue()).not.toBe("");
  await field.fill(name);
  return guest;
}

/** Lists the texts that do not fit: those that end in an ellipsis, and those that spill out of a dialog. */
function cutOff(page: Page): Promise<string[]> {
  return page.locator("body *").evaluateAll((all) =>
    all
      .filter((each) => each.role === "dialog" || getComputedStyle(each).textOverflow === "ellipsis")
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map(({ textContent }) => textContent),
  );
}

test("an exact bet can be typed at both games, and one out of range is not made", async () => {
  const page = await site.visit((await restTable(site, { game: "craps", mode: "free" })).path);
  await spot(page, "field").press("i");
  const amount = page.getByLabel("Exact amount");
  await amount.fill("5000");
  await amount.press("Enter");
  await amount.fill("37");
  await acting(page, () => amount.press("Enter"));
  expect(await spot(page, "field").getAttribute("aria-label")).toBe("Field, 37 up");

  await page.goto((await restTable(site, { game: "blackjack", mode: "free", seed: "twice" })).path);
  await page.getByLabel("Exact bet").click();
  await page.keyboard.type("137");
  await acting(page, () => page.keyboard.press("Enter"));
  expect(await bankroll(page)).toBe("863");
});

test("a cheque keeps its key when the rack changes, and the player is told if theirs leaves it", async () => {
  const table = await restTable(site, { game: "craps", mode: "free", seed: seedRolling(12) });
  const page = await site.visit(table.path);
  const cheque = (name: string) => page.getByRole("radio", { name, exact: true });
  await cheque("1").check();
  await table.act({ type: "PLACE_BET", betId: "field", amount: 1000 });
  await table.act({ type: "ROLL" });
  await page.getByText("The 1 cheque has left the rack. You are now betting with 5.").waitFor();
  await page.keyboard.press("4");
  expect(await cheque("25").isChecked()).toBe(true);
});

test("a spectator sits down under the same name, after a warning that it unranks the run", async () => {
  const host = await site.visit("/");
  await openTable(host, {});
  await acting(host, () => host.getByRole("dialog").getByRole("button").first().click());
  await acting(host, () => spot(host, "pass").click());
  await acting(host, () => button(host, "Roll").click());
  const guest = await arrive(host, "Cat");
  await tap(button(guest, "Watch"));
  await button(guest, "2 at the table").waitFor();
  await tap(button(guest, "Sit down"));
  const dialog = guest.getByRole("dialog");
  expect(await dialog.getByRole("note").innerText()).toContain("it becomes unranked for everyone");
  await tap(dialog.getByRole("button", { name: "Sit down" }));
  await controlFor(guest, { type: "CHOOSE" }).waitFor();
  await host.getByRole("region", { name: "Bettors" }).getByText("Cat", { exact: true }).waitFor();
  await host.getByText("unranked").waitFor();
  await guest.reload();
  await controlFor(guest, { type: "CHOOSE" }).waitFor();
});

test("a player who takes the break that Leave offers keeps their seat, and a long name is shown whole", async () => {
  const host = await site.visit("/");
  await openTable(host, { button: "Free play" });
  const guest = await arrive(host, LONG_NAME);
  await tap(button(guest, "Sit down"));
  await tap(spot(guest, "pass"));
  await expect.poll(() => bankroll(guest)).toBe("990");
  await tap(button(guest, "2 at the table"));
  await guest.getByRole("dialog").getByText(LONG_NAME).waitFor();
  expect(await cutOff(guest)).toEqual([]);
  await guest.keyboard.press("Escape");

  await tap(button(guest, "Table menu"));
  await tap(button(guest, "Leave…"));
  expect(await guest.getByRole("dialog").innerText()).toContain("your seat is kept");
  await tap(button(guest, "Step away"));
  await host.getByText(`${LONG_NAME} is away.`).waitFor();
  await host.getByRole("button", { name: "Roll", exact: true, disabled: false }).waitFor();

  await guest.reload();
  await guest.getByText("You are marked away because you stepped away or closed the page.").waitFor();
  expect(await seriousFindings(guest)).toEqual([]);
  await tap(button(guest, "I’m back"));
  await host.getByText(`${LONG_NAME} is away.`).waitFor({ state: "detached" });
  expect([await bankroll(guest), await spot(guest, "pass").getAttribute("aria-label")]).toEqual(["990", "Pass, 10 up"]);
});

test("a player on whom the countdown keeps running out is told why they are away", async () => {
  const place = await newPlace(null);
  const server = await TestServer.start({ place });
  await publish(server.services, { "craps.pace.betSeconds": 1 }).finally(() => server.stop());
  const hurried = await Site.start(place.dataFolder);
  onTestFinished(() => hurried.stop());
  const host = await hurried.visit("/");
  await openTable(host, { button: "Free play" });
  const guest = await hurried.visit(host.url());
  await guest.getByRole("dialog").getByLabel("Your name").fill("Bob");
  await button(guest, "Sit down").click();
  const notice = guest.getByText("You are marked away because the countdown ran out on you.");
  // The countdown runs only while someone who has just acted is waiting, so the host keeps playing.
  await expect
    .poll(() => host.keyboard.press("r").then(() => notice.isVisible()), { interval: 500, timeout: 60_000 })
    .toBe(true);
  expect(await bankroll(guest)).toBe("1,000");
});

/** Invests all that the bank will take, and bets the rest until it is gone. */
const investor: Policy<BlackjackView> = ({ view, moves }) => {
  const offer = view.round === 1 && view.positions.length === 0 && view.bank.find(({ side }) => side !== "loan");
  const move = (offer && enabled(moves, "OPEN_POSITION", { productId: offer.id })) || enabled(moves, "DEAL");
  if (move?.range) return { ...move.action, amount: move.range.max };
  return ["CHOOSE", "DECLINE_INSURANCE", "STAND"].map((type) => enabled(moves, type)).find(Boolean)?.action;
};

test("a blackjack player with only an investment is told to withdraw it", async () => {
  const script = findScript("blackjack", investor, 20, ({ end }) =>
    end.moves.some(({ action, code }) => action.type === "DEAL" && code === "INSUFFICIENT_FUNDS"),
  );
  const page = await site.visit((await playScript(site, "blackjack", script)).path, PHONE);
  const advice = page.getByText(/^All your money is invested\. Withdraw .* to keep playing\.$/);
  await advice.waitFor();
  expect(await seriousFindings(page)).toEqual([]);
});

test("the keyboard keeps its place after a pick and after a purchase", async () => {
  const page = await site.visit((await restTable(site, { game: "craps", mode: "run", seed: "pick" })).path);
  await acting(page, () => page.getByRole("dialog").getByRole("button").first().press("Enter"));
  await page.locator("main:focus-within").waitFor();

  await page.goto((await playScript(site, "craps", shop)).path);
  await acting(page, () => button(page, /^Buy /).first().press("Enter"));
  await page.getByRole("region", { name: "Shop" }).locator(":focus").waitFor();
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus").getAttribute("data-move")).toContain("BUY_CHIP");
});

test("both shops show their first prices on a phone held sideways", async () => {
  const stocked = findScript<BlackjackView>("blackjack", investor, 3, ({ end }) => !end.choice);
  const page = await site.visit("about:blank", { ...PHONE, viewport: { width: 844, height: 340 } });
  for (const table of [await playScript(site, "craps", shop), await playScript(site, "blackjack", stocked)]) {
    await page.goto(table.path);
    const price = button(page, /^Buy /).first();
    const inSight = () =>
      price.evaluate((buy) => {
        const { x, width, top, bottom } = buy.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => buy.contains(document.elementFromPoint(x + width / 2, y)));
      });
    await expect.poll(inSight).toBe(true);
    expect(await cutOff(page)).toEqual([]);
  }
});

test("a run's replay opens on the run's bankroll, and its keys work after the slider is used", async () => {
  const script = findScript("craps", passLine, 6, ({ steps }) => steps.length === 4);
  const table = await playScript(site, "craps", script);
  const { room } = await table.act({ type: "LEAVE_TABLE" });
  const page = await site.visit(`/replay/${room.id}`);
  expect(await bankroll(page)).toBe(script.steps[0].shown.view.seats[0].bankroll.toLocaleString("en"));
  const slider = page.getByRole("slider", { name: "Step" });
  await slider.press("ArrowRight");
  await reach(page, 2);
  await page.keyboard.press(".");
  await reach(page, 3);
});
