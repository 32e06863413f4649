import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { seedRolling } from "./craps-seeds.ts";
import { DESKTOP, PHONE, Site, seriousFindings } from "./harness.ts";
import { acting, openTable, reach, seqOf, tap } from "./playing.ts";

let site: Site;
let page: Page;
beforeAll(async () => {
  site = await Site.start();
});
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.stop());

async function freePlay(seed: string, device = DESKTOP) {
  page = await site.visit("/", device);
  await openTable(page, { seed, button: "Free play" });
}

const spot = (betId: string) => page.locator(`[data-bet="${betId}"]`);
const bankroll = () => page.locator("[data-bankroll]").innerText();
const key = (name: string) => acting(page, () => page.keyboard.press(name));
const click = (name: string) => acting(page, () => page.getByRole("button", { name, exact: true }).click());

async function equip(shelf: string, name: string) {
  await page.getByRole("button", { name: `Add to ${shelf}` }).click();
  await page.getByRole("searchbox").fill(name);
  await click(`Equip ${name}`);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("the whole layout works from the keyboard, and each result is announced", async () => {
  await freePlay(seedRolling(6, 8, 7));
  await spot("pass").focus();
  await key("Enter");
  await key("r");
  expect(await page.getByRole("log").innerText()).toContain("The point is 6.");
  await page.keyboard.press("ArrowDown");
  expect(await page.locator(":focus").getAttribute("data-bet")).toBe("pass-odds");
  await key("f");
  expect(await spot("pass-odds").getAttribute("aria-label")).toBe("Pass odds, 50 up");
  await key("Delete");

  await spot("place-8").focus();
  await page.keyboard.press("2");
  await key("Enter");
  await key("p");
  await key("o");
  expect(await spot("place-8").getAttribute("aria-label")).toBe("Place 8, 10 off");
  await key("o");
  await key("r");
  expect(await page.getByRole("log").innerText()).toContain("Place 8 wins 11");

  const beforeSeven = await seqOf(page);
  await page.keyboard.press("r");
  await reach(page, beforeSeven + 2);
  expect(await page.getByRole("list", { name: "Results" }).getByRole("listitem").allTextContents()).toEqual([
    "Pass−10",
    "Place 8−10",
  ]);
  expect(await page.getByRole("list", { name: "Roll history" }).getByRole("listitem").allTextContents()).toEqual([
    "7",
    "8",
    "6",
  ]);

  await key("b");
  expect(await bankroll()).toBe("971");
  await key("x");
  expect(await bankroll()).toBe("991");
});

test("a roll plays out chip by chip before its result is shown, and can be skipped", async () => {
  await freePlay(seedRolling(8, 6, 6), { ...DESKTOP, reducedMotion: "no-preference" });
  await equip("Chips", "Six Appeal");
  await click("Roll");
  await acting(page, () => spot("place-6").click());
  await page.evaluate(() => {
    const seen: string[] = [];
    Object.assign(window, { seen });
    new MutationObserver(() => {
      const tile = document.querySelector(".jump")?.closest("li");
      if (tile)
        seen.push(
          `${tile.lastChild?.lastChild?.textContent} at ${document.querySelector("[data-bankroll]")?.textContent}`,
        );
    }).observe(document.body, { subtree: true, childList: true });
  });
  await click("Roll");
  expect(await page.evaluate("[...new Set(seen)]")).toEqual(["+5 at 990"]);
  expect(await page.getByRole("list", { name: "Trace" }).textContent()).toBe("Six Appeal+5");

  // Pressed from inside the page, so that a slow machine cannot let the animation end by itself first.
  const before = await seqOf(page);
  const skipped = page.evaluate(
    () =>
      new Promise((resolve) => {
        const seq = () => Number(document.querySelector<HTMLElement>("[data-seq]")?.dataset.seq);
        new MutationObserver(() => {
          const skip = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Skip");
          const playing = seq();
          skip?.click();
          if (skip) queueMicrotask(() => resolve([playing, seq()]));
        }).observe(document.body, { subtree: true, childList: true });
      }),
  );
  await page.keyboard.press("r");
  expect(await skipped).toEqual([before, before + 1]);
});

test("chips are reordered by dragging and by keyboard, and a throw is judged gate by gate", async () => {
  await freePlay(seedRolling(5));
  await equip("Chips", "Six Appeal");
  await equip("Chips", "Front Line");
  const shelf = page.getByRole("region", { name: "Chips" });
  const tile = (name: string) => shelf.getByRole("button", { name });
  const first = () => shelf.getByRole("button").first().getAttribute("aria-label");
  await acting(page, () => tile("Front Line").dragTo(tile("Six Appeal")));
  expect(await first()).toMatch(/^Front Line/);
  await tile("Front Line").focus();
  await key("Shift+ArrowRight");
  expect(await first()).toMatch(/^Six Appeal/);
  await expect.poll(() => page.locator(":focus").getAttribute("aria-label")).toMatch(/^Front Line/);

  await equip("Shooter", "Soft Touch");
  await acting(page, () => page.locator("[data-dice]").dragTo(spot("come"), { force: true }));
  await page.getByRole("button", { name: "Training" }).click();
  const panel = page.getByRole("dialog", { name: "Training" });
  const verdicts = () => panel.getByRole("region", { name: "Soft Touch" }).getByRole("img").allTextContents();
  expect(await panel.getByRole("slider", { name: "Power" }).inputValue()).toBe("1");
  expect((await verdicts())[0]).toBe("✗");
  for (const line of await panel.getByRole("region").locator("p").allTextContents()) {
    const [, gate, least] = /(\w+) (\d+)%/.exec(line) ?? [];
    await panel.getByRole("slider", { name: gate }).fill(String(Number(least) / 100));
  }
  await click("Throw like this");
  expect(new Set(await verdicts())).toEqual(new Set(["✓"]));
  expect(await seriousFindings(page)).toEqual([]);

  const gauges = () =>
    panel.getByRole("slider").evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
  const thrown = await gauges();
  await page.reload();
  await page.getByRole("button", { name: "Training" }).click();
  await panel.waitFor();
  expect([await gauges(), new Set(await verdicts())]).toEqual([thrown, new Set(["✓"])]);
});

test("Mister Green stakes a player who has lost everything, and the dice can be passed to a bot", async () => {
  await freePlay(seedRolling(7));
  await page.getByRole("button", { name: "Shooter", exact: true }).click();
  await click("Add a bot shooter");
  await page.getByLabel("When this round ends").selectOption({ label: "Pass the dice to the bot" });
  await page.keyboard.press("Escape");
  await page.getByRole("radio", { name: "500" }).check();
  await acting(page, () => spot("field").click());
  await acting(page, () => spot("field").click());
  expect(await bankroll()).toBe("0");
  await page.getByRole("button", { name: "Roll", exact: true }).click();
  await page.getByText("Mister Green stakes you a fresh 1,000.").waitFor();
  await page.getByRole("button", { name: "Ready to roll" }).click();
  await page.getByRole("list", { name: "Roll history" }).getByRole("listitem").nth(1).waitFor();
  expect(await bankroll()).toBe("1,000");
});

test("on a phone a held bet explains itself without being made, and the centre is a tap away", async () => {
  await freePlay("any", PHONE);
  await spot("field").hover();
  await page.mouse.down();
  const sheet = page.getByRole("dialog", { name: "Field" });
  expect(await sheet.innerText()).toContain("Wins if the next roll is 2, 3, 4, 9, 10, 11 or 12.");
  await page.mouse.up();
  expect(await seriousFindings(page)).toEqual([]);
  await tap(sheet.getByRole("button", { name: "Close" }));
  await tap(page.getByRole("radio", { name: "Centre" }));
  await acting(page, () => tap(spot("horn")));
  expect(await spot("horn").getAttribute("aria-label")).toBe("Horn, 12 up");
  expect(await bankroll()).toBe("988");
  expect(await seriousFindings(page)).toEqual([]);
});

test("a newcomer is led to a bet level, and everything is in reach on a short or sideways phone", async () => {
  page = await site.visit("/", PHONE);
  await openTable(page, { seed: seedRolling(6) });
  await acting(page, () => tap(page.getByRole("button", { name: "The Purist" })));
  await page.getByRole("radio", { name: "25", exact: true }).check();
  await acting(page, () => tap(spot("pass")));
  await click("Roll");
  await page.getByRole("complementary", { name: "Tip" }).getByText("Raise Pass under Levels").waitFor();
  await tap(page.getByRole("button", { name: "Levels" }));
  await click("Raise Pass to level 2 for 100");
  await click("Raise Pass to level 3 for 200");
  await tap(page.getByRole("button", { name: "Close" }));
  expect(await bankroll()).toBe("175");

  const outOfReach = () =>
    page.locator("header button, main button, [data-bet]").evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const found = document.elementFromPoint(x + width / 2, y + height / 2);
        return width === 0 || control.contains(found) ? [] : (control.ariaLabel ?? control.textContent);
      }),
    );
  for (const viewport of [
    { width: 390, height: 664 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    for (const part of ["Centre", "Line", "My bets"]) {
      await tap(page.getByRole("radio", { name: part }));
      await expect.poll(outOfReach).toEqual([]);
    }
  }
  expect(await seriousFindings(page)).toEqual([]);
});

test("a bet whose answer is lost is made once, through a dropped socket, a refresh and a crash", async () => {
  page = await site.visit("/");
  let onAct: "pass" | "drop the answer" | "hold the answer" = "pass";
  await page.routeWebSocket(/\/api\/ws/, (client) => {
    const server = client.connectToServer();
    server.onMessage((message) => {
      if (onAct === "pass" || !String(message).includes('"stake"'))
        return onAct === "hold the answer" || client.send(message);
      if (onAct === "drop the answer") {
        onAct = "pass";
        client.close();
        server.close();
      }
      landed++;
    });
  });
  let landed = 0;
  await page.reload();
  await openTable(page, { button: "Free play" });

  onAct = "drop the answer";
  await acting(page, () => spot("pass").click());
  await acting(page, () => spot("field").click());
  expect([landed, await bankroll()]).toEqual([1, "980"]);

  onAct = "hold the answer";
  await spot("place-6").click();
  await expect.poll(() => landed).toBe(2);
  onAct = "pass";
  await page.reload();
  await acting(page, () => spot("place-8").click());
  expect(await bankroll()).toBe("960");

  await site.crashAndRestart(() => page.getByText("Reconnecting…").waitFor());
  await page.getByText("Reconnecting…").waitFor({ state: "detached" });
  await acting(page, () => spot("pass").click());
  expect(await bankroll()).toBe("950");
});
