import { Stream } from "@boxman/engine";
import { expect, test } from "vitest";
import { bettorChip, DOUBLE } from "../../../test/chips.ts";
import { catalogOf } from "../../../test/table.ts";
import { roll } from "../../dice/roll.ts";
import { craps } from "../../game.ts";
import { FIRST_PUCK } from "../../round/puck.ts";
import { limitsOf } from "../../run/terms.ts";
import { wealthOf } from "../../table/state.ts";
import { lonePlayer } from "../lone-player.ts";
import { wagers } from "../wagers.ts";
import { STRATEGIES } from "./built-in.ts";
import { planOf } from "./orders.ts";
import { StrategyTable } from "./strategy-table.ts";

const CHIPS = [
  DOUBLE,
  bettorChip("coin", (payout, { rng }) => (rng.chance(30) ? payout * rng.int(0, 2) : payout)),
  bettorChip("streak", (payout, { memory }) => payout + memory, {
    memory: 0,
    remember: (n, e) => (e.type === "roundEnd" ? (n + 1) % 3 : n),
  }),
  bettorChip("counter", (payout, { memory }) => payout + (memory % 2), { memory: 0, remember: (n) => n + 1 }),
  bettorChip("rich", (payout, { bankroll, wins }) => payout + (bankroll % 3) + (wins.pass ?? 0), {
    reads: ["bankroll", "wins"],
  }),
  {
    id: "fuse",
    side: "shooter",
    memory: 0,
    remember: (n, _, { rng }) => (rng.chance(1) ? { $request: "expire" } : n),
    onPostRoll: (raw) => (raw.total === 2 ? roll(5, 6) : raw),
  },
  {
    id: "again",
    side: "shooter",
    onPostRoll: (raw, { rng }) => (raw.total === 7 && rng.chance(20) ? roll(rng.int(1, 6), 3) : raw),
  },
];
const RICH = { "craps.table.bankroll": 1e6, "craps.table.buyIn": 1e6 };
const controller = craps.controller(catalogOf(CHIPS), RICH);
const tableOf = (chips) => ({ products: chips.map((id) => `t/${id}`) });

function simulate(strategy, chips, seed, rolls, bankroll = null) {
  const session = wagers.sessions(controller, tableOf(chips), strategy)(seed, bankroll);
  session.play(rolls >> 1);
  session.play(rolls - (rolls >> 1));
  return session;
}

/** Plays pass and come with full odds, through the controller's own moves. */
function playLive(chips, seed, rolls) {
  let { state } = controller.open({ seed }, "player", "free");
  const act = (action) => {
    state = controller.act(state, "player", action).state;
  };
  for (const productId of tableOf(chips).products) act({ type: "EQUIP_CHIP", productId });
  for (let done = 0; done < rolls; done++) {
    if (state.puck.ending) act({ type: "START_ROUND" });
    for (const { action, enabled } of controller.moves(state, "player", ["PLACE_BET"])) {
      if (enabled && /^(pass|come)$/.test(action.betId)) act({ ...action, amount: 10 });
      if (enabled && /^(pass|come)-odds/.test(action.betId)) act(action);
    }
    act({ type: "ROLL" });
  }
  return wealthOf(state.seats[0]) - 1e6;
}

test.each([[[]], [["coin", "streak", "double", "again", "fuse"]], [["counter", "coin"]], [["rich"]]])(
  "the simulator and the live controller give the same bankroll on the same seed, with %j",
  (chips) => expect(simulate("pass-come-odds", chips, "twin", 1500).net).toBe(playLive(chips, "twin", 1500)),
);

test.each(Object.keys(STRATEGIES))("looking %s's rolls up gives what playing each gives, down to ruin", (name) => {
  const player = lonePlayer(controller, tableOf([]));
  const plan = planOf(name, player.book, limitsOf(player.settings, null));
  const start = { puck: FIRST_PUCK, positions: [], loadouts: player.loadouts, steps: {} };
  for (const balance of [203, 1e6]) {
    const table = new StrategyTable(
      player,
      plan,
      start,
      { balance, unlimited: false },
      { seed: name, stream: new Stream(name, "dice") },
    );
    const rolls = table.play(4000);
    const session = simulate(name, [], name, 4000, balance);
    expect(table.wagered).toBeGreaterThan(0);
    expect([session.rolls, session.net, session.wagered, session.ruined]).toEqual([
      rolls,
      table.balance + table.layout.total - balance,
      table.wagered,
      table.ruined,
    ]);
  }
});

test("a session whose situations never repeat goes on at a table, with the same result", () => {
  const [unlimited, rich] = [null, 1e9].map((bankroll) =>
    simulate("martingale", ["counter"], "long", 50_000, bankroll),
  );
  const player = lonePlayer(controller, tableOf(["counter"]));
  const start = { puck: FIRST_PUCK, positions: [], loadouts: player.loadouts, steps: {} };
  const plan = planOf("martingale", player.book, limitsOf(player.settings, null));
  const table = new StrategyTable(
    player,
    plan,
    start,
    { balance: 1e9, unlimited: false },
    { seed: "long", stream: new Stream("long", "dice") },
  );
  table.play(50_000);
  expect([unlimited.net, rich.net]).toEqual(Array(2).fill(table.balance + table.layout.total - 1e9));
});

test("a progression moves by its results", () => {
  const player = lonePlayer(controller, tableOf([]));
  const start = { puck: FIRST_PUCK, positions: [], loadouts: player.loadouts, steps: {} };
  const stakes = (name, results) => {
    const dice = [...results].map((result) => (result === "w" ? 5 : 0));
    const seating = { seed: "", stream: new Stream("", "dice"), intercept: () => ({ below: () => dice.shift() }) };
    const table = new StrategyTable(
      player,
      planOf(name, player.book, limitsOf(player.settings, null)),
      start,
      { balance: 1e4, unlimited: false },
      seating,
    );
    return [...results].map(() => -table.wagered + (table.play(1) && table.wagered));
  };
  expect(stakes("martingale", "lllwl")).toEqual([10, 20, 40, 80, 10]);
  expect(stakes("one-three-two-six", "wwwwwlw")).toEqual([10, 30, 20, 60, 10, 30, 10]);
  expect(stakes("fibonacci", "llllwww")).toEqual([10, 10, 20, 30, 50, 20, 10]);
});

test.each([
  [[{ bet: "pas", amount: 10 }], 'Did you mean "pass"?'],
  [[{ bet: "pass", amount: "full" }], "not an odds bet"],
  [[{ bet: "pass", amount: 1 }], "minimum of 5"],
  [[{ bet: "horn", amount: 6 }], "divide by 4"],
  [[{ bet: "come-odds", amount: "full" }], "needs a come bet"],
  [
    [
      { bet: "place", amount: 6 },
      { bet: "place-6", amount: 6 },
    ],
    "lists place-6 twice",
  ],
  [[], "bets: must not be empty"],
])("the strategy %j is refused, not played in part", (bets, message) => {
  expect(() => simulate({ bets }, [], "", 1)).toThrow(message);
});
