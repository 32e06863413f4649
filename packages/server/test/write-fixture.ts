// `npx tsx packages/server/test/write-fixture.ts` stores what this version leaves behind, for later versions to be tested
// on: the data folder of a killed server, a backup taken while it served, and the records of its closed tables.
// Run it once for a release. A released version's fixtures are never written again.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Action, type SeatView, Stream } from "@boxman/engine";
import { version } from "../../../package.json";
import type { Frame } from "../src/index.ts";
import { DATA_FILES, FIXTURES, type Payment, type StoredTable } from "./fixture.ts";
import { newPlace } from "./place.ts";
import { anyMove, publish } from "./play.ts";
import { boxman, ServerProcess } from "./server-process.ts";
import { TestServer } from "./test-server.ts";
import { type Seated, Visitor } from "./visitor.ts";

type Seen = Frame<{ readonly seats: readonly SeatView[] }>;

const NEVER = /^(LEAVE_TABLE|START_RUN|CASH_OUT|STEP_AWAY|ADD_BOT_SHOOTER|CANCEL_CHOICE)$/;
const SELDOM = /^(SELL|MOVE_SLOT|REMOVE_BET|SET_WORKING|REROLL_SHOP|LEVEL_BET|SURRENDER|HIT|OPEN_POSITION)$/;
const PLAYED_AFTERWARDS = 60;

const folder = new URL(`${version}/`, FIXTURES);
const store = (name: string, content: Buffer | string): void =>
  writeFileSync(new URL(`${name}.gz`, folder), gzipSync(content, { level: 9 }));

// Random play would lose a standard run at once, so the runs are made long enough to reach shops, bosses and loans.
const place = await newPlace(null);
const setUp = await TestServer.start({ place });
const LONG_RUNS = {
  "craps.run.bankroll": 5000,
  "craps.run.initialTarget": 4700,
  "craps.run.anteMultiplier": 1.02,
  "craps.run.lastAnte": 40,
  "craps.run.reward": 60,
  "craps.run.levelCost": 5,
  "craps.run.sevenOuts": 30,
  "craps.shop.priceMultiplier": 1,
  "craps.shop.cost.common": 10,
  "craps.shop.cost.uncommon": 15,
  "craps.shop.cost.rare": 20,
  "blackjack.run.bankroll": 9000,
};
await publish(setUp.services, LONG_RUNS, { double: "(events) => events.map((e) => boost(e, 100))" });
await setUp.stop();

const server = await ServerProcess.start(place);
const visitor = new Visitor(server.url);
const draws = new Stream("fixture", "moves");
const bankrollsOf = ({ view }: Seen): number[] => view.seats.map(({ bankroll }) => bankroll);

async function playRandomly(seat: Seated, count: number): Promise<Payment[]> {
  const payments: Payment[] = [];
  let frame: Seen = await visitor.look(seat);
  while (payments.length < count && !frame.over) {
    const legal = frame.moves.filter(({ enabled, action }) => enabled && !NEVER.test(action.type));
    const usual = legal.filter(({ action }) => !SELDOM.test(action.type));
    const action = anyMove(usual.length > 0 && draws.below(5) > 0 ? usual : legal, draws) as Action;
    frame = await visitor.act(seat, action);
    payments.push({ action, bankrolls: bankrollsOf(frame) });
  }
  return payments;
}

/** The first split hand stands and loses by less than 3, and an item that adds 3 for the round is used on the second. */
const ITEM_AFTER_SPLIT = {
  seed: "split 200",
  actions: [
    { type: "EQUIP_PRODUCT", productId: "blackjack/thumb-on-the-scale" },
    { type: "DEAL", amount: 100 },
    { type: "SPLIT" },
    { type: "STAND" },
    { type: "USE_ITEM", uid: 1 },
  ],
};

const seats = new Map<string, Seated>();

async function open(name: string, request: object, count: number, first: readonly Action[] = []): Promise<Seated> {
  const seat = await visitor.open({ seed: name, ...request });
  for (const action of first) await visitor.act(seat, action);
  await playRandomly(seat, count);
  seats.set(name, seat);
  return seat;
}

// A snapshot is stored at every 200th entry, so these tables have a log that runs ahead of theirs, from 0 or from 200.
for (const game of ["craps", "blackjack"]) {
  await open(`${game}-run`, { game, mode: "run" }, 90);
  await open(`${game}-long`, { game, mode: game === "craps" ? "run" : "free" }, 290);
  const closed = await open(`${game}-closed`, { game, mode: "run", seed: "closed" }, 220);
  await visitor.ok("POST", `/api/rooms/${closed.id}/close`, { token: closed.token });
}
await open("quick-run", { mode: "run", rules: "quick" }, 40);
await open("craps-pack", {}, 60, [{ type: "EQUIP_CHIP", productId: "extra/double" }]);
await open("item-after-split", { game: "blackjack", seed: ITEM_AFTER_SPLIT.seed }, 12, ITEM_AFTER_SPLIT.actions);
const split = await open(
  "split-closed",
  { game: "blackjack", seed: ITEM_AFTER_SPLIT.seed },
  12,
  ITEM_AFTER_SPLIT.actions,
);
await visitor.ok("POST", `/api/rooms/${split.id}/close`, { token: split.token });

mkdirSync(folder, { recursive: true });
const stored: Omit<StoredTable, "next">[] = [];
for (const [name, seat] of seats) {
  const frame: Seen = await visitor.look(seat);
  stored.push({ name, ...seat, seq: frame.seq, closed: frame.room.closed, bankrolls: bankrollsOf(frame) });
  if (!frame.room.closed) continue;
  store(`${name}.record.json`, await (await fetch(`${server.url}/api/rooms/${seat.id}/record`)).text());
}
const backup = join(place.dataFolder, "live.backup");
await boxman(place, ["backup", backup]);
writeFileSync(new URL("live.backup", folder), readFileSync(backup));
await server.kill();
for (const file of DATA_FILES) store(file, readFileSync(join(place.dataFolder, file)));

await server.start();
const tables: StoredTable[] = [];
for (const table of stored) tables.push({ ...table, next: await playRandomly(table, PLAYED_AFTERWARDS) });
store("tables.json", JSON.stringify(tables));
await server.kill();
await place.remove();
