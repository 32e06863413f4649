import { Stream } from "@boxman/engine";
import { expect, test } from "vitest";
import { bettorChip, DOUBLE } from "../../../test/chips.ts";
import { catalogOf } from "../../../test/table.ts";
import { ROLLS, roll } from "../../dice/roll.ts";
import { craps } from "../../game.ts";
import { limitsOf } from "../../run/terms.ts";
import { wealthOf } from "../../table/state.ts";
import { lonePlayer } from "../lone-player.ts";
import { wagers } from "../wagers.ts";
import { STRATEGIES } from "./built-in.ts";
import { planOf } from "./orders.ts";
import { firstSituation, StrategyTable } from "./strategy-table.ts";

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
  const session = wagers.sessions(controller, tableOf(chips), strategy).begin(seed, bankroll);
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

/** Seats a strategy at a table of its own, at which every roll is played. */
function tableFor(strategy, chips, balance, seating) {
  const player = lonePlayer(controller, tableOf(chips));
  const plan = planOf(strategy, player.book, limitsOf(player.settings, null));
  const table = new StrategyTable(player, plan, seating);
  const begin = () => table.resume(firstSituation(player, plan), { balance, unlimited: false }, balance);
  begin();
  return { table, bettor: table.bettor, begin };
}

const seeded = (seed) => ({ seed, stream: new Stream(seed, "dice") });
const MOLLY = STRATEGIES["three-point-molly"].bets;
const LIMITED = {
  "stop-loss and stop-win": { bets: [...MOLLY, { bet: "hard-6", amount: 2 }], stopLoss: 120, stopWin: 90 },
  "limits for each shooter": {
    bets: [...MOLLY, { bet: "buy-4", amount: [40, 20, 0], onWin: "next", perShooter: 1, working: true }],
    perShooter: { stopLoss: 25, stopWin: 60 },
  },
  "a count of shooters": { bets: MOLLY, shooters: 3 },
  "odds listed before their bet": {
    bets: [
      { bet: "come-odds", amount: "2x" },
      { bet: "come", amount: 10 },
    ].concat({ bet: "put-6", amount: 10 }),
  },
};

test.each([
  ...Object.entries({ ...STRATEGIES, ...LIMITED }).map(([name, strategy]) => [name, strategy, []]),
  ["a strategy with chips", "pass-come-odds", ["coin", "again"]],
  ["a strategy with chips that remember", "iron-cross", ["streak", "fuse", "coin"]],
])("looking up the rolls of %s gives what playing each gives, session after session", (name, strategy, chips) => {
  const sessions = wagers.sessions(controller, tableOf(chips), strategy);
  for (const balance of [203, 1e6]) {
    const { table, bettor, begin } = tableFor(strategy, chips, balance, seeded(name));
    const session = sessions.begin(name, balance);
    for (let played = 0; played < 8; played++, begin(), session.restart()) {
      const rolls = table.play(500);
      session.play(200);
      session.play(300);
      expect(bettor.wagered).toBeGreaterThan(0);
      expect([session.rolls, session.net, session.wagered, session.stop]).toEqual([
        rolls,
        bettor.wealth - balance,
        bettor.wagered,
        table.stop,
      ]);
    }
  }
});

test("a session whose situations never repeat goes on at a table, with the same result", () => {
  const [unlimited, rich] = [null, 1e9].map((bankroll) =>
    simulate("martingale", ["counter"], "long", 50_000, bankroll),
  );
  const { table, bettor } = tableFor("martingale", ["counter"], 1e9, seeded("long"));
  table.play(50_000);
  expect([unlimited.net, rich.net]).toEqual(Array(2).fill(bettor.wealth - 1e9));
});

/** Rolls these totals, and returns the table with the stakes that were up for each roll. */
function rolling(strategy, totals) {
  const seen = [];
  const below = () => {
    seen.push(
      bettor.layout
        .positions()
        .map(({ betId, stake }) => `${betId} ${stake}`)
        .join(", "),
    );
    return ROLLS.findIndex(({ total }) => total === totals[seen.length - 1]);
  };
  const { table, bettor } = tableFor(strategy, [], 1e4, { ...seeded(""), intercept: () => ({ below }) });
  table.play(totals.length);
  return { seen, stop: table.stop, net: bettor.wealth - 1e4 };
}

test("a progression moves by its results", () => {
  const stakes = (name, results) =>
    rolling(
      name,
      [...results].map((result) => (result === "w" ? 7 : 2)),
    ).seen.map((up) => Number(up.split(" ")[1]));
  expect(stakes("martingale", "lllwl")).toEqual([10, 20, 40, 80, 10]);
  expect(stakes("one-three-two-six", "wwwwwlw")).toEqual([10, 30, 20, 60, 10, 30, 10]);
  expect(stakes("fibonacci", "llllwww")).toEqual([10, 10, 20, 30, 50, 20, 10]);
});

test("a lower step takes the difference down, as a player at a live table would", () => {
  const regress = { bets: [{ bet: "place-6", amount: [60, 12], onWin: "next", atEnd: "stay" }] };
  let { state } = controller.open({ seed: "a" }, "player", "free");
  let wanted = 60;
  for (let rolls = 0; rolls < 400; rolls++) {
    const up = state.seats[0].positions[0]?.stake ?? 0;
    const actions = [
      state.puck.ending && { type: "START_ROUND" },
      up > wanted && { type: "REMOVE_BET", betId: "place-6" },
      up !== wanted && { type: "PLACE_BET", betId: "place-6", amount: wanted },
      { type: "ROLL" },
    ];
    for (const action of actions.filter(Boolean)) {
      const played = controller.act(state, "player", action);
      const settled = played.steps[0].events.find(({ type, by }) => type === "SETTLED" && by === "roll");
      if (settled) wanted = settled.kind === "win" ? 12 : 60;
      state = played.state;
    }
  }
  expect(simulate(regress, [], "a", 400).net).toBe(wealthOf(state.seats[0]) - 1e6);
  expect(simulate(regress, [], "a", 40)).toMatchObject({ net: -38, wagered: 324 });
});

test("bets that go together regress on each other's wins, and a step of 0 lasts until the next shooter", () => {
  const [big, small] = [30, 12].map((stake) => `place-6 ${stake}, place-8 ${stake}`);
  const { seen } = rolling("regress-6-8", [4, 6, 8, 8, 6, 7, 5, 3]);
  expect(seen).toEqual(["", big, small, small, "", "", "", big]);
});

test("a bet can come down while it is not wanted, and can be called on", () => {
  const bet = { bet: "place-6", amount: 12 };
  const moving = rolling({ bets: [{ ...bet, skipPoint: true, takeDown: true }] }, [6, 5, 6, 4]);
  expect(moving.seen).toEqual(["place-6 12", "", "", "place-6 12"]);
  expect([undefined, true].map((working) => rolling({ bets: [{ ...bet, working }] }, [6]).net)).toEqual([0, 14]);
});

test.each([
  ["pass", "2x", false, [20, 20, 20]],
  ["pass", "1-1.5-2x", false, [10, 15, 20]],
  ["pass", "100x", false, [30, 40, 50]],
  ["dont-pass", "2x", true, [40, 30, 24]],
])("odds on %s of %s, to win: %s, are %j on the 4, 5 and 6", (bet, amount, toWin, stakes) => {
  const bets = [
    { bet, amount: 10 },
    { bet: `${bet}-odds`, amount, toWin },
  ];
  expect([4, 5, 6].map((point) => rolling({ bets }, [point, 3]).seen[1])).toEqual(
    stakes.map((stake) => `${bet} 10, ${bet}-odds ${stake}`),
  );
});

test("a bet is made only so many times for one shooter", () => {
  const { seen } = rolling({ bets: [{ bet: "field", amount: 5, perShooter: 2 }] }, [4, 5, 5, 7, 5]);
  expect(seen).toEqual(["field 5", "field 5", "", "", "field 5"]);
});

test("at a stop, the bets that can be made again come down and the line is played out", () => {
  const bets = [
    { bet: "pass", amount: 10 },
    { bet: "place-6", amount: 60, when: "point" },
  ];
  expect(rolling({ bets, stopWin: 70 }, [4, 6, 6, 7, 7, 7])).toEqual({
    seen: ["pass 10", "pass 10, place-6 60", "pass 10", "pass 10"],
    stop: "stopWin",
    net: 60,
  });
  expect(rolling({ bets, stopLoss: 20 }, [2, 2, 2])).toMatchObject({ stop: "stopLoss", net: -20 });
  expect(rolling({ bets, shooters: 1 }, [4, 7, 7])).toMatchObject({ stop: "shooters", net: -70 });
});

test("a shooter's limit stops the betting only until the next shooter", () => {
  const strategy = { bets: [{ bet: "field", amount: 10 }], perShooter: { stopLoss: 20 } };
  expect(rolling(strategy, [5, 6, 8, 7, 6]).seen).toEqual(["field 10", "field 10", "", "", "field 10"]);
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
  [[{ bet: "pass", amount: "2x" }], "not an odds bet"],
  [[{ bet: "pass", amount: "10" }], "a number without quotes"],
  [[{ bet: "pass", amount: [0, 10] }], "never be bet"],
  [[{ bet: "pass", amount: 10, toWin: true }], "must be a multiple"],
  [[{ bet: "pass", amount: 10, working: true }], "always works"],
  [[{ bet: "Pass line", amount: 10 }], 'Did you mean "pass"?'],
  [[], "bets: must not be empty"],
])("the strategy %j is refused, not played in part", (bets, message) => {
  expect(() => simulate({ bets }, [], "", 1)).toThrow(message);
});
