import { describe, expect, test } from "vitest";
import { PLUS_FIVE } from "../../test/chips.ts";
import { TestTable } from "../../test/table.ts";

const SHOOTER_CHIP = { id: "steady", side: "shooter", onPostRoll: (raw) => raw };

describe("joining", () => {
  test("a bettor brings 1,000 by default and a spectator nothing, at any time", () => {
    const table = new TestTable().roll(2, 2).join("bob").join("cy", "bettor", 250).join("di", "spectator", 500);
    expect(["bob", "cy", "di"].map((id) => table.bankroll(id))).toEqual([1000, 250, 0]);
  });

  test.each([
    [{ player: "ann" }, "PLAYER_ID_TAKEN"],
    [{ player: "ANN" }, "PLAYER_ID_TAKEN"],
    [{ player: "" }, "INVALID_PLAYER_ID"],
    [{ player: "ann:shooter" }, "INVALID_PLAYER_ID"],
    [{ player: "<b>" }, "INVALID_PLAYER_ID"],
    [{ player: "x".repeat(33) }, "INVALID_PLAYER_ID"],
    [{ role: "shooter" }, "WRONG_PLAYER_ROLE"],
    [{ bankroll: 10_001 }, "OVER_BUY_IN"],
    [{ bankroll: -1 }, "INVALID_BANKROLL"],
    [{ bankroll: 0.5 }, "INVALID_BANKROLL"],
  ])("%j is refused with %s", (fields, code) => {
    expect(new TestTable().refusal("JOIN_TABLE", { player: "bob", role: "bettor", ...fields }).code).toBe(code);
  });

  test("a full table still takes spectators", () => {
    const table = new TestTable({ profile: { "craps.table.bettors": 1 } });
    expect(table.refusal("JOIN_TABLE", { player: "bob", role: "bettor" }).code).toBe("TABLE_FULL");
    expect(table.controller.status(table.state).openRoles).toEqual(["spectator"]);
  });

  test("a player can send neither the house's actions nor another seat's", () => {
    const { controller, state } = new TestTable().join("bob");
    for (const type of ["JOIN_TABLE", "TIMEOUT", "BENCH_PRODUCT"]) {
      expect(controller.act(state, "ann", { type, player: "cy", role: "bettor" }).code).toBe("FORBIDDEN_ACTION");
    }
    expect(controller.act(state, "bob", { type: "ROLL", player: "ann:shooter" }).code).toBe("NOT_YOUR_SEAT");
    expect(controller.act(state, "ann", { type: "ROLL", player: "ann:shooter" }).ok).toBe(true);
  });

  test("a run is unranked once a bettor joins after its first roll", () => {
    const table = new TestTable({ mode: "run", rigged: false })
      .join("bob")
      .bet("field", 5)
      .do("ROLL")
      .join("cy", "spectator");
    expect(table.view().run.ranked).toBe(true);
    expect(table.join("di").view().run.ranked).toBe(false);
  });
});

test("a spectator can only leave", () => {
  const table = new TestTable({ products: [PLUS_FIVE] }).join("cy", "spectator");
  expect(table.refusal("PLACE_BET", { player: "cy", betId: "pass", amount: 5 }).code).toBe("SPECTATOR_CANNOT_BET");
  expect(table.refusal("EQUIP_CHIP", { player: "cy", productId: "t/plus-five" }).code).toBe("SPECTATOR_CANNOT_EQUIP");
  expect(table.refusal("BUY_CHIP", { player: "cy", productId: "t/plus-five" }).code).toBe("SPECTATOR_CANNOT_EQUIP");
  expect(table.controller.moves(table.state, "cy").map(({ action }) => action.type)).toEqual(["LEAVE_TABLE"]);
});

test("a chip is equipped in free play only, on a seat of its own side", () => {
  const products = [PLUS_FIVE, SHOOTER_CHIP];
  const table = new TestTable({ products }).join("bob");
  table.do("EQUIP_CHIP", { productId: "t/plus-five" }).do("EQUIP_CHIP", { productId: "t/steady" });
  expect(["ann", "ann:shooter"].map((id) => table.seat(id).loadout.slots.map((item) => item.id))).toEqual([
    ["t/plus-five"],
    ["t/steady"],
  ]);
  expect(table.refusal("EQUIP_CHIP", { player: "bob", productId: "t/steady" }).code).toBe("WRONG_SIDE");
  expect(new TestTable({ products, mode: "run" }).refusal("EQUIP_CHIP", { productId: "t/plus-five" }).code).toBe(
    "FREE_PLAY_ONLY",
  );
});

test("only a development table grants products and forces dice", () => {
  const table = new TestTable({ products: [PLUS_FIVE], rigged: false });
  const attempts = {
    GRANT_PRODUCT: { productId: "t/plus-five" },
    FORCE_DICE: { dice: [] },
    FORCE_DRAWS: { draws: [] },
    FORCE_BOSS: { ruleId: null },
  };
  for (const [type, fields] of Object.entries(attempts))
    expect(table.refusal(type, fields).code).toBe("NOT_A_DEVELOPMENT_TABLE");
});

describe("the dice", () => {
  const twoShooters = () => new TestTable().join("bob").do("TAKE_SHOOTER_SEAT", { player: "bob" });

  test("only the current shooter rolls, and a bettor takes one shooter seat", () => {
    const table = twoShooters().join("cy");
    expect(table.refusal("ROLL", { player: "bob" }).code).toBe("NOT_SHOOTER");
    expect(table.refusal("ROLL", { player: "cy" }).code).toBe("WRONG_PLAYER_ROLE");
    expect(table.refusal("TAKE_SHOOTER_SEAT").code).toBe("ALREADY_SHOOTER");
  });

  test("they change hands only between rounds, only to a shooter, and never by themselves", () => {
    const table = twoShooters().roll(2, 2);
    expect(table.refusal("CHANGE_SHOOTER", { newShooterId: "bob:shooter" }).code).toBe("ROUND_IN_PROGRESS");
    expect(table.roll(3, 4).state.shooter).toBe("ann:shooter");
    expect(table.refusal("CHANGE_SHOOTER", { newShooterId: "bob" }).code).toBe("WRONG_PLAYER_ROLE");
    const once = table.do("CHANGE_SHOOTER", { newShooterId: "bob:shooter" }).state;
    expect(table.do("CHANGE_SHOOTER", { newShooterId: "bob:shooter" }).state).toEqual(once);
    expect(once.shooter).toBe("bob:shooter");
  });

  test("a round starts only once the last has ended, and nothing is bet or rolled in between", () => {
    const table = new TestTable();
    expect(table.refusal("START_ROUND").code).toBe("ROUND_IN_PROGRESS");
    table.roll(3, 4);
    expect([table.refusal("ROLL").code, table.refusal("PLACE_BET", { betId: "pass", amount: 5 }).code]).toEqual([
      "ROUND_OVER",
      "ROUND_OVER",
    ]);
  });

  test("a bot shooter throws when every bettor is ready", () => {
    const table = new TestTable().join("bob").do("ADD_BOT_SHOOTER").roll(3, 4);
    table.do("CHANGE_SHOOTER", { newShooterId: "house:bot" }).do("START_ROUND").do("READY");
    expect(table.state.rolls).toBe(1);
    expect(table.do("READY", { player: "bob" }).eventsOf("ROLLED")).toMatchObject([{ shooter: "house:bot" }]);
  });

  test("a player who leaves takes what can come down, loses contract bets and passes on the dice and the table", () => {
    const table = twoShooters().bet("pass", 10).roll(2, 2).bet("pass-odds", 20).do("LEAVE_TABLE");
    expect(table.eventsOf("SETTLED").map(({ betId, kind }) => `${betId} ${kind}`)).toEqual([
      "pass loss",
      "pass-odds push",
    ]);
    expect(table.eventsOf("POSTING").at(-1)).toMatchObject({ cause: "cash-out", amount: -990 });
    expect(table.state).toMatchObject({ host: "bob", shooter: "bob:shooter" });
    expect(table.controller.status(table.do("LEAVE_TABLE", { player: "bob" }).state).over).toBe(true);
  });
});

describe("timeouts", () => {
  const waiting = (table) => table.controller.status(table.state).waiting;

  test("none fires on someone playing alone, even with a spectator", () => {
    const table = new TestTable().join("cy", "spectator").bet("pass", 10);
    expect([waiting(table), table.refusal("TIMEOUT").code]).toEqual([null, "NOT_WAITING"]);
  });

  test("one rolls for an absent shooter, and then the table rests until someone acts", () => {
    const table = new TestTable()
      .join("bob")
      .do("FORCE_DICE", { dice: [[2, 2]] })
      .bet("pass", 10, "bob");
    expect(waiting(table)).toMatchObject({ seconds: 20 });
    expect(table.do("TIMEOUT").view().point).toBe(4);
    expect(waiting(table)).toBeNull();
  });

  test("the shooter waits for a bettor who has asked, until they are ready or time out", () => {
    const table = new TestTable().join("bob").do("WAIT_FOR_ME", { player: "bob", wait: true });
    expect(table.refusal("ROLL").message).toBe("Waiting for bob to finish betting.");
    table.do("READY", { player: "bob" }).roll(2, 2);
    expect(table.refusal("ROLL").code).toBe("BETS_OPEN");
    expect(table.do("TIMEOUT").roll(3, 3).state.rolls).toBe(2);
  });

  test("one settles a stalled choice", () => {
    const products = [{ ...PLUS_FIVE, kind: "core" }];
    const table = new TestTable({ products, mode: "run" }).join("bob").do("CHOOSE", { option: "t/plus-five" });
    expect(table.view().stall).toEqual({ on: "choice", players: ["bob"] });
    expect(table.do("TIMEOUT").seat("bob").choice).toBeNull();
  });

  /** Bob bets and is ready, and the table times out, until Ann has missed this many turns. */
  function annMisses(table, turns) {
    while (table.seat().missed < turns) {
      table.do("FORCE_DICE", { player: "bob", dice: [[2, table.seat().missed % 2 ? 3 : 2]] });
      table.do("PLACE_BET", { player: "bob", betId: "field", amount: 5 }).do("TIMEOUT");
      if (table.state.puck.ending) table.do("START_ROUND", { player: "bob" });
    }
    return table;
  }

  test("a bettor who keeps holding the table up is marked away, keeps everything, and comes back by acting", () => {
    const table = new TestTable({ products: [PLUS_FIVE], profile: { "craps.pace.absences": 2 } }).join("bob");
    annMisses(table.grant("plus-five").bet("place-6", 12), 2);
    expect(table.view().seats[0]).toMatchObject({ away: true, wealth: 1000, slots: [{ id: "t/plus-five" }] });
    expect(table.moves("READY", "bob")).toMatchObject([{ label: "Roll for ann", enabled: true }]);
    expect(table.do("READY", { player: "bob" }).eventsOf("ROLLED")).toMatchObject([{ shooter: "ann:shooter" }]);
    expect(table.bet("field", 5).view().seats[0].away).toBe(false);
  });

  test("an away bettor holds up neither the shop nor, with a choice of their own, anyone else", () => {
    const products = [{ ...PLUS_FIVE, kind: "core" }];
    const table = new TestTable({ products, mode: "run" }).join("bob").do("STEP_AWAY", { player: "bob" });
    table.do("CANCEL_CHOICE").win(1000);
    expect([table.view().stall, table.do("START_ROUND").run.shop]).toEqual([null, null]);
    expect(table.seat("bob").choice.options).toHaveLength(1);
  });

  test("an away bettor's money keeps a run alive only until they have been timed out", () => {
    const table = new TestTable({ mode: "run", profile: { "craps.pace.absences": 2 } }).join("bob");
    table.do("STEP_AWAY", { player: "bob" }).bet("pass", 1000).roll(1, 1);
    expect([table.run.ended, table.view().stall]).toEqual([null, { on: "return", players: ["bob"] }]);
    expect([table.do("TIMEOUT").run.ended, table.do("TIMEOUT").run.ended]).toEqual([null, "bust"]);
  });

  test("the run waits for an away bettor when everyone else has left", () => {
    const table = annMisses(new TestTable({ mode: "run", profile: { "craps.pace.absences": 1 } }).join("bob"), 1);
    expect(table.do("LEAVE_TABLE", { player: "bob" }).run.ended).toBeNull();
  });
});

describe("at a table that the server paces", () => {
  /** Sends what is due, and returns the types of those actions. */
  function paced(table, gone = []) {
    const next = () => table.controller.game.authority.pace(table.controller.table(table.state), gone);
    const sent = [];
    for (let action = next(); action; action = next()) {
      table.do(action.type, action);
      sent.push(action.type);
    }
    return sent;
  }
  const twoShooters = (options) => new TestTable(options).join("bob").do("TAKE_SHOOTER_SEAT", { player: "bob" });

  test("a round starts by itself, and the dice pass only after a seven-out", () => {
    const table = twoShooters();
    expect([paced(table.roll(3, 4)), paced(table.roll(2, 2))]).toEqual([["START_ROUND"], []]);
    expect([paced(table.roll(3, 4)), table.state.shooter]).toEqual([["CHANGE_SHOOTER", "START_ROUND"], "bob:shooter"]);
  });

  test("the dice pass once after a seven-out that opens the shop, and the players close the shop", () => {
    const table = twoShooters({ mode: "run" }).bet("dont-pass", 1000).roll(2, 2).roll(3, 4);
    expect([paced(table), paced(table), table.state.shooter]).toEqual([["CHANGE_SHOOTER"], [], "bob:shooter"]);
    expect(paced(table.do("START_ROUND"))).toEqual([]);
    expect(paced(table, ["bob"])).toEqual(["STEP_AWAY", "CHANGE_SHOOTER", "START_ROUND"]);
  });

  test("only the shooter can ask for the dice to pass when the round ends", () => {
    const table = twoShooters();
    expect(table.refusal("NEXT_SHOOTER", { player: "bob", newShooterId: "bob:shooter" }).code).toBe("NOT_SHOOTER");
    paced(table.do("NEXT_SHOOTER", { newShooterId: "bob:shooter" }).roll(3, 4));
    expect(table.view()).toMatchObject({ shooter: "bob:shooter", nextShooter: null });
  });

  test("a friend with no shooter's seat gets the dice when the host leaves in mid-round, or has gone", () => {
    const left = new TestTable().join("bob").roll(2, 2).do("LEAVE_TABLE");
    expect([paced(left), left.state.shooter]).toEqual([["TAKE_SHOOTER_SEAT"], "bob:shooter"]);
    const gone = new TestTable().join("bob").roll(3, 4);
    expect(paced(gone, ["ann"])).toEqual(["STEP_AWAY", "TAKE_SHOOTER_SEAT", "CHANGE_SHOOTER", "START_ROUND"]);
  });

  test("someone playing alone is never marked away", () => {
    expect(paced(new TestTable(), ["ann"])).toEqual([]);
  });
});

test("a player who leaves free play with nothing goes through the exit that calls Mister Green", () => {
  const table = new TestTable().bet("pass", 1000).roll(2, 2).do("LEAVE_TABLE");
  expect(table.eventsOf("POSTING").map(({ cause }) => cause)).toEqual(["mister-green", "cash-out"]);
});
