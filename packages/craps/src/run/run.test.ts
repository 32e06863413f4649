import { percent } from "@boxman/engine";
import { describe, expect, test } from "vitest";
import { bettorChip, DOUBLE, PLUS_FIVE } from "../../test/chips.ts";
import { TestTable } from "../../test/table.ts";
import { craps } from "../game.ts";

const runOf = (options = {}) => new TestTable({ mode: "run", ...options });
const paid = (table) => table.eventsOf("SETTLED").map(({ payout }) => payout);
const isOver = (table) => table.controller.status(table.state).over;
const sevenOut = (table) => table.bet("pass", 10).roll(2, 2).roll(3, 4);

describe("starting", () => {
  test("the host starts one run, which resets bankrolls, bets and chips and offers cores", () => {
    const cores = ["a", "b", "c", "d"].map((id) => ({ ...DOUBLE, id, kind: "core" }));
    const table = new TestTable({ products: [DOUBLE, ...cores] })
      .join("bob", "bettor", 5000)
      .grant("double")
      .bet("pass", 10)
      .roll(2, 2);
    expect(table.refusal("START_RUN", { player: "bob" }).code).toBe("NOT_HOST");
    table.do("START_RUN");
    for (const id of ["ann", "bob"]) {
      expect(table.seat(id)).toMatchObject({ ledger: { balance: 1000 }, positions: [], loadout: { slots: [] } });
      expect(table.seat(id).choice.options).toHaveLength(3);
    }
    expect(table.view()).toMatchObject({ phase: "come-out", run: { ante: 1, target: 2000, shop: null, ended: null } });
    table.do("CHOOSE", { option: table.seat().choice.options[0].id });
    expect(table.seat().loadout.core).not.toBeNull();
    expect(table.refusal("START_RUN").code).toBe("RUN_ALREADY_STARTED");
  });

  test("a roll needs a working bet", () => {
    const table = runOf().bet("place-6", 6);
    expect(table.refusal("ROLL").code).toBe("NO_WORKING_BET");
    expect(table.do("SET_WORKING", { betId: "place-6", working: true }).do("ROLL").run.rolls).toBe(1);
  });

  test("the standard profile has a last ante, an allowance, a maximum bet and no opposing bets", () => {
    const { run } = craps.controller({ products: [], rules: [] }).rules.settings;
    expect([run.lastAnte, run.sevenOuts, run.maxBet].every((value) => value > 0) && run.refuseOpposing).toBe(true);
  });
});

describe("blinds", () => {
  test("any bettor's bankroll clears one, and the target is exact", () => {
    const table = runOf({ profile: { "craps.run.initialTarget": 1100, "craps.run.anteMultiplier": 1.15 } }).join("bob");
    table.bet("field", 99, "bob").roll(2, 2);
    expect(table.run).toMatchObject({ ante: 1, shop: null });
    table.bet("field", 5, "bob").roll(4, 5);
    expect(table.run).toMatchObject({ ante: 2, target: 1265, shop: { offers: [], rerollCost: 50, items: [] } });
    expect(table.bet("field", 200).roll(1, 1).run).toMatchObject({ ante: 3, target: 1454 });
  });

  test("one is cleared for each action, and its shop replaces one that is still open", () => {
    const table = runOf({ products: [DOUBLE] })
      .bet("two", 1000)
      .roll(1, 1);
    expect(table.run.ante).toBe(2);
    expect(table.do("REROLL_SHOP").run).toMatchObject({ ante: 3, shop: { rerollCost: 50 } });
  });

  test("the shooter picks one of three shooter chips", () => {
    const products = ["a", "b", "c", "d"].map((id) => ({ id, side: "shooter", onPostRoll: (raw) => raw }));
    const table = runOf({ products }).win(1000);
    const { options } = table.controller.view(table.state, "ann").choice;
    expect(options).toHaveLength(3);
    expect(table.do("CHOOSE", { option: options[1].id }).seat("ann:shooter").loadout.slots).toMatchObject([
      { id: options[1].id, paid: 0 },
    ]);
  });

  test("score is what has been won, and what chips add", () => {
    const fame = { id: "fame", side: "bettor", onPostResolve: (events) => events.map((e) => ({ ...e, score: 7 })) };
    expect(
      runOf({ products: [fame] })
        .grant("fame")
        .win(10)
        .bet("pass", 50)
        .roll(1, 1).run.score,
    ).toBe(24);
  });
});

test("a late request for the next round cannot close a shop that has opened since", () => {
  const table = runOf().bet("pass", 10).roll(3, 4).do("START_ROUND", { afterRolls: 1 }).bet("pass", 1000).roll(3, 4);
  expect(table.run.shop).not.toBeNull();
  expect(table.refusal("START_ROUND", { afterRolls: 1 }).code).toBe("TOO_LATE");
  expect(table.do("START_ROUND", { afterRolls: 2 }).run.shop).toBeNull();
});

describe("endings", () => {
  test("bust needs every bettor's wealth, bets included, to be 0, and is final", () => {
    const table = runOf().join("bob").bet("pass", 1000).bet("field", 1000, "bob").roll(3, 3);
    expect(table.run.ended).toBeNull();
    expect([table.roll(3, 4).run.ended, isOver(table)]).toEqual(["bust", true]);
    expect(table.refusal("START_ROUND").code).toBe("RUN_OVER");
  });

  test("bust does not wait for the round to end", () => {
    const table = runOf().bet("field", 500).roll(3, 3).bet("field", 500).roll(4, 4);
    expect([table.run.ended, table.view().point]).toEqual(["bust", 6]);
  });

  test("a blind's last seven-out ends the run, and a new blind has a new allowance", () => {
    const table = sevenOut(runOf({ profile: { "craps.run.sevenOuts": 2 } }));
    expect(table.view().run.sevenOutsLeft).toBe(1);
    expect(table.win(990).win(20).view().run).toMatchObject({ ante: 2, sevenOutsLeft: 2 });
    expect(sevenOut(sevenOut(table)).view().run).toMatchObject({ ended: "out_of_shooters", sevenOutsLeft: 0 });
  });

  test("a last seven-out that clears the blind does not end the run", () => {
    const table = runOf({ profile: { "craps.run.sevenOuts": 1 } })
      .bet("dont-pass", 1000)
      .roll(2, 2)
      .roll(3, 4);
    expect(table.run).toMatchObject({ ante: 2, ended: null });
  });

  test("the last ante wins, with the choice to play on", () => {
    const won = () => runOf({ profile: { "craps.run.lastAnte": 1 } }).win(1000);
    expect([won().run.ended, isOver(won())]).toEqual(["won", false]);
    expect(isOver(won().do("CHOOSE", { option: "cash-out" }))).toBe(true);
    const on = won().do("CHOOSE", { option: "play-on" }).win(2000);
    expect(on.run).toMatchObject({ ante: 3, won: true, ended: null });
  });

  test("reaching 10^15 wins", () => {
    const table = runOf({ products: [bettorChip("vast", () => 1e30)] })
      .grant("vast")
      .win(10);
    expect([table.bankroll(), table.run.ended, isOver(table)]).toEqual([1e15, "won", true]);
  });
});

describe("bet levels", () => {
  test("one costs the current level × 100, and multiplies the numerator for the whole table", () => {
    const table = runOf().join("bob").do("LEVEL_BET", { betId: "place-6" }).do("LEVEL_BET", { betId: "place-6" });
    expect([table.bankroll(), table.run.betLevels]).toEqual([700, { "place-6": 3 }]);
    expect(paid(table.bet("pass", 5).roll(2, 2).bet("place-6", 5, "bob").roll(3, 3))).toEqual([17]);
  });

  test("the level is read at win time, and come covers come-N but not its odds", () => {
    const table = runOf().bet("pass", 5).roll(2, 2).bet("come", 10).roll(4, 5).bet("come-odds-9", 10);
    expect(paid(table.do("LEVEL_BET", { betId: "come" }).roll(4, 5))).toEqual([20, 15]);
  });

  test("odds have none, and neither has free play", () => {
    expect(runOf().refusal("LEVEL_BET", { betId: "pass-odds" }).code).toBe("BET_NOT_LEVELABLE");
    expect(new TestTable().refusal("LEVEL_BET", { betId: "pass" }).code).toBe("NO_RUN");
  });

  test("the profile can refuse opposing bets across the table, and cap the bet by ante", () => {
    const profile = { "craps.run.refuseOpposing": true, "craps.run.maxBet": 1000, "craps.run.maxBetMultiplier": 1.5 };
    const table = runOf({ profile }).join("bob").bet("pass", 1000);
    expect(table.refusal("PLACE_BET", { player: "bob", betId: "lay-4", amount: 10 }).code).toBe("OPPOSING_BET");
    table.roll(3, 4).do("START_ROUND").do("START_ROUND", { player: "bob" });
    expect(table.refusal("PLACE_BET", { betId: "dont-pass", amount: 1501 }).message).toBe(
      "Don't pass has a maximum of 1,500.",
    );
  });
});

describe("bosses", () => {
  const under = (effect, more = {}) =>
    runOf({
      products: [PLUS_FIVE, DOUBLE],
      bosses: [{ id: "boss", effects: [effect], ...more }],
      profile: { "craps.boss.every": 1, "craps.run.maxBet": 1000 },
    });

  test("ban a bet, scale a payout, mute a slot and change a limit", () => {
    expect(under({ kind: "ban", bets: ["place"] }).refusal("PLACE_BET", { betId: "place-6", amount: 6 }).message).toBe(
      "Place 6 is banned by boss.",
    );
    expect(
      paid(under({ kind: "scale", bets: ["pass"], percent: "{share}" }, { knobs: { share: percent(50) } }).win(15)),
    ).toEqual([7]);
    expect(paid(under({ kind: "mute", slot: 1 }).grant("plus-five", "double").win(10))).toEqual([20]);
    expect(under({ kind: "limit", limit: "max", percent: 10 }).view().limits.max).toBe(100);
  });

  test("one that would leave nothing to bet on is not dealt", () => {
    const table = runOf({
      rules: "quick",
      bosses: [{ id: "boss", effects: [{ kind: "ban", bets: ["pass", "dont-pass"] }] }],
      profile: { "craps.boss.every": 1 },
    });
    expect(table.run.boss).toBeNull();
  });

  test("the director keeps to its timing and budget, shows each a blind ahead, and reads no build", () => {
    const effects = [{ kind: "markup", percent: 10 }];
    const bosses = [..."abcd"]
      .map((id) => ({ id, effects }))
      .concat({ id: "dear", cost: 99, effects }, { id: "late", from: 99, effects });
    const dealt = (...chips) => {
      const profile = {
        "craps.boss.every": 2,
        "craps.boss.budget": 1,
        "craps.run.initialTarget": 1005,
        "craps.run.anteMultiplier": 1,
      };
      const table = runOf({ bosses, products: [DOUBLE], profile })
        .grant(...chips)
        .win(5);
      return Array.from({ length: 8 }, () => [table.run.boss, table.run.nextBoss, table.do("STEP_AWAY")].slice(0, 2));
    };
    const antes = dealt();
    expect(
      antes
        .map(([boss]) => boss)
        .filter(Boolean)
        .sort(),
    ).toEqual(["t/a", "t/b", "t/c", "t/d"]);
    expect(antes.map(([boss]) => boss !== null)).toEqual([true, false, true, false, true, false, true, false]);
    expect(antes.slice(1).map(([boss]) => boss)).toEqual(antes.slice(0, -1).map(([, next]) => next));
    expect(dealt("double")).toEqual(antes);
  });
});

describe("the economy's hooks", () => {
  test("change prices, the shop's and the loadout's slots, a blind's reward and the allowance", () => {
    const hooks = {
      shopPrice: (price) => price / 2,
      shopSlots: () => 1,
      loadoutSlots: (n) => n + 1,
      blindReward: (n) => n + 7,
      sevenOuts: (n) => n + 1,
    };
    const table = runOf({
      products: [{ id: "perks", ...hooks }, PLUS_FIVE, DOUBLE],
      profile: { "craps.run.sevenOuts": 2 },
    })
      .grant("perks")
      .win(1000);
    expect(table.eventsOf("POSTING").at(-1)).toMatchObject({ cause: "reward", amount: 7 });
    expect(table.view().run).toMatchObject({ sevenOutsLeft: 3, shop: { offers: [{ price: 50 }], rerollCost: 25 } });
    expect(table.seat().loadout.capacity).toBe(6);
  });

  test("a rescue from bust works once", () => {
    const table = runOf({ products: [{ id: "net", rescue: () => 300 }] })
      .grant("net")
      .bet("pass", 1000)
      .roll(1, 1);
    expect([table.bankroll(), table.run.ended, table.seat().loadout.slots]).toEqual([300, null, []]);
    expect(table.bet("pass", 300).roll(1, 1).run.ended).toBe("bust");
  });
});

test("a benched boss is lifted, is dropped from the next ante, and is never dealt again", () => {
  const bosses = [
    { id: "wall", name: "Wall", text: "No field.", cost: 1, effects: [{ kind: "ban", bets: ["field"] }] },
  ];
  const table = new TestTable({ mode: "run", bosses, profile: { "craps.boss.every": 1 } });
  expect(table.run).toMatchObject({ boss: "t/wall", nextBoss: "t/wall" });
  table.do("BENCH_PRODUCT", { productId: "t/wall", player: undefined });
  expect(table.run).toMatchObject({ boss: null, nextBoss: null });
  expect(table.controller.eventsFor(table.state, table.eventsOf("BENCHED"))).toMatchObject([
    { line: "Wall was taken out of play by a designer." },
  ]);
  table.win(1000);
  expect(table.run).toMatchObject({ ante: 2, boss: null, nextBoss: null });
});
