import assert from "node:assert/strict";
import { writeArchive } from "@boxman/packs/archive";
import { ship } from "../../../packages/server/test/designing.ts";
import type { Seated } from "../../../packages/server/test/visitor.ts";
import type { StallCase } from "../stall-case.ts";

const PACK = { name: "slow", version: "1.0.0" };
const SEATS = 12;
const BETS = 27;
/** Together these add 52 calls to a fold, which is close to the budget. */
const REPEATS = [4, 4, 2];

function chip(id: string, fields: string): string {
  const row = `id: "${id}", name: "${id}", side: "bettor", text: "It is slow."`;
  return `import { addScore, count, defineChip } from "@boxman/sdk";\nexport default defineChip({ ${row}, ${fields} });`;
}

/** Each call takes a millisecond or two, and has another input than the last, so that no cache answers it. */
const SLOW_HOOK = `onPostResolve(events) {
  let sum = 0;
  for (let at = 0; at < 8000; at++) sum = (sum * 31 + at) % 1009;
  return events.map((event) => addScore(event, 1 + (sum % 2)));
}`;

const SOURCE = {
  "pack.json": JSON.stringify({ ...PACK, game: "craps" }),
  "chips/work.ts": chip("work", SLOW_HOOK),
  ...Object.fromEntries(
    REPEATS.map((times, at) => {
      const fields = `knobs: { times: count(${times}, { max: 4 }) }, repeats: { neighbour: "left", times: "times" }`;
      return [`chips/again-${at}.ts`, chip(`again-${at}`, fields).replace("It is slow.", "Repeats {times} times.")];
    }),
  ),
};

export const slowHooks: StallCase = async ({ admin, measure }) => {
  const { hash } = await admin.ok<{ hash: string }>("POST", "/api/packs", { body: writeArchive(SOURCE) });
  await admin.api.console.packs.decide.mutate({ ...PACK, review: "approved", note: "" });
  await ship(admin.api, { "pack:slow": hash, "value:standard:craps.pace.betSeconds": 600 });
  const host = await admin.open({ mode: "free", player: "P0", seed: "slow" });
  const seats: Seated[] = [host];
  while (seats.length < SEATS) seats.push(await admin.join(host.id, `P${seats.length}`));

  for (const [index, seat] of seats.entries()) {
    for (const id of ["work", ...REPEATS.map((_, at) => `again-${at}`)]) {
      await admin.act(seat, { type: "EQUIP_CHIP", productId: `slow/${id}` });
    }
    const bets = (await admin.look(seat)).moves.filter(({ action, enabled }) => action.type === "PLACE_BET" && enabled);
    assert(bets.length >= BETS);
    // Each seat bets other amounts, so that the seats share no answer.
    for (const { action, range } of bets.slice(-BETS)) {
      await admin.act(seat, { ...action, amount: (range?.min ?? 1) + index * (range?.step ?? 1) });
    }
    if (seat !== host) await admin.act(seat, { type: "READY" });
  }

  const { seq } = await admin.look(host);
  await measure(`A roll with ${SEATS} seats, ${BETS} bets each and 53 slow calls a seat`, () =>
    admin.act(host, { type: "ROLL" }),
  );
  await measure("  reading its events", async () => {
    const { events } = await admin.api.rooms.events.query({ ...host, after: seq });
    assert.equal(events.filter(({ type }) => type === "TRACE").length, SEATS);
  });
  for (const seat of seats.slice(1)) await admin.act(seat, { type: "LEAVE_TABLE" });
  await admin.api.rooms.close.mutate(host);
  await measure("  its replay", () => admin.api.rooms.replay.query({ id: host.id, after: 0 }));
  await measure("  its record", () => admin.ok("GET", `/api/rooms/${host.id}/record`));
};
