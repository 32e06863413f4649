import { EventEmitter, once } from "node:events";
import type { WebSocketRoute } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { seedRolling } from "./craps-seeds.ts";
import { Site } from "./harness.ts";
import { openTable, reach, seqOf } from "./playing.ts";
import { restTable } from "./rest-table.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.start();
});
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.stop());

const FORBID_STORAGE = `for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied.", "SecurityError"); } });`;

test("the table and the console work in a browser that forbids storage", async () => {
  const page = await site.firstAdmin();
  await page.addInitScript(FORBID_STORAGE);
  await page.goto("/");
  await openTable(page, { button: "Free play" });
  await page.locator('[data-bet="pass"]').click();
  await expect.poll(() => page.locator("[data-bankroll]").innerText()).toBe("990");
  await page.goto("/console");
  await page.getByRole("button", { name: /dark/i }).click();
  await page.locator("html[data-theme=dark]").waitFor();
});

test("a double click deals once, with no complaint about the second", async () => {
  const table = await restTable(site, { game: "blackjack", mode: "free", seed: "twice" });
  const page = await site.visit(table.path);
  const seq = await seqOf(page);
  await page.getByRole("button", { name: "Deal for 10" }).evaluate((deal: HTMLElement) => {
    deal.click();
    deal.click();
  });
  // Actions go in order, so by this one's answer a second deal would have had its own.
  await page.getByRole("button", { name: "Stand" }).click();
  await reach(page, seq + 2);
  expect(await page.getByText("Finish this hand first.").count()).toBe(0);
  expect(await table.frame()).toMatchObject({ seq: seq + 2, view: { round: 2 } });
});

test("the dice pass after a seven-out that came while the page was cut off", async () => {
  const table = await restTable(site, { game: "craps", mode: "free", seed: seedRolling(4, 7) });
  const page = await site.visit("about:blank");
  const sockets: WebSocketRoute[] = [];
  const line = new EventEmitter();
  const mended = once(line, "mended");
  await page.routeWebSocket(/./, async (socket) => {
    if (sockets.push(socket) > 1) await mended;
    socket.connectToServer();
  });
  await page.goto(table.path);
  await reach(page, (await table.act({ type: "ADD_BOT_SHOOTER" })).seq);
  await sockets[0].close();
  for (const type of ["ROLL", "ROLL"]) await table.act({ type });
  line.emit("mended");
  await page.getByRole("button", { name: "Ready to roll" }).waitFor();
  const { view } = await table.frame();
  expect(view.seats.find(({ id }) => id === view.shooter).role).toBe("bot_shooter");
});
