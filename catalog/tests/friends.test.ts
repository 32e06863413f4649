import { expect, test } from "vitest";
import { findSeat, ModeProfiles, rowsOf } from "../../packages/engine/src/index.ts";
import { DEFAULT_REGISTRY, GAMES } from "../src/index.ts";

const { game } = GAMES.find((kit) => kit.game.id === "craps");

/** Ann opens a run in a mode that offers no cores, and Bo joins it before the first roll. */
function joined(mode) {
  const profile = new ModeProfiles(game, rowsOf(DEFAULT_REGISTRY)).over(mode, { "craps.run.cores": 0 });
  const controller = game.controller(DEFAULT_REGISTRY, profile);
  const { state } = controller.open({ seed: "a" }, "Ann", mode);
  return controller.apply(state, { type: "JOIN_TABLE", player: "Bo", role: "bettor" });
}

test("in The Draft, a friend gets the one pick of the first ante, as the host does", () => {
  const { state } = joined("craps/the-draft");
  const picks = ["Ann", "Bo"].map((player) => findSeat(state, player).questions?.asked);
  expect(picks).toEqual([1, 1]);
});

test("in No Sixes, a friend's arrival leaves the table's dice as they are", () => {
  expect(joined("craps/no-sixes").events.map(({ type }) => type)).not.toContain("DICE_CHANGED");
});

/** Ann and Bo have shooter's seats in a run with no picks. `play` takes an action, and `choose` an option by its label. */
function twoShooters(knobs = {}) {
  const profile = { "craps.run.cores": 0, "craps.run.shooterPicks": 0, "craps.run.initialTarget": 5000, ...knobs };
  const controller = game.controller(DEFAULT_REGISTRY, profile);
  const table = {
    state: controller.open({ seed: "a", rigged: true }, "Ann", "run").state,
    play(player, type, fields) {
      const applied = controller.apply(table.state, { type, player, ...fields });
      expect(applied.message).toBeUndefined();
      table.state = applied.state;
      return table;
    },
    grant: (player, id) => table.play(player, "GRANT_PRODUCT", { productId: `craps/${id}` }),
    labels: (player) => controller.view(table.state, player).choice?.options.map(({ label }) => label),
    choose: (player, label) =>
      table.play(player, "CHOOSE", { option: String(table.labels(player).indexOf(label) + 1) }),
    roll: (player, dice) => table.play(player, "FORCE_DICE", { dice: [dice] }).play(player, "ROLL"),
    sent: (player) => JSON.stringify(controller.seatState(table.state, player)),
  };
  return table.play("Bo", "JOIN_TABLE", { role: "bettor" }).play("Bo", "TAKE_SHOOTER_SEAT");
}

test("a carving that is earned while the Carve question is open is kept", () => {
  const table = twoShooters({ "craps/the-dicemaker.blinds": 1, "craps.run.initialTarget": 510 });
  table.grant("Bo", "the-dicemaker").play("Bo", "TABLE_ACTION", { actionId: "carve" }).choose("Bo", "Add a pip");
  expect(table.sent("Bo")).not.toContain("origin");
  table.play("Ann", "PLACE_BET", { betId: "pass", amount: 30 }).roll("Ann", [3, 4]);
  table.choose("Bo", "Turn a 1 into a 2");
  const { core } = findSeat(table.state, "Bo").loadout;
  expect([table.state.run.ante, table.state.faces[0], core.memory]).toEqual([2, [2, 2, 3, 4, 5, 6], 1]);
});

test("friends who edit the die at the same time each get their edit", () => {
  const table = twoShooters();
  for (const player of ["Ann", "Bo"]) {
    const uid = table.state.nextUid;
    table.grant(player, "pip-punch").play(player, "USE_ITEM", { uid });
  }
  table.choose("Ann", "Turn a 1 into a 2");
  expect(table.labels("Bo")).not.toContain("Turn a 1 into a 2");
  expect(table.choose("Bo", "Turn a 2 into a 3").state.faces[0]).toEqual([3, 2, 3, 4, 5, 6]);
});

test("buying and replacing Chip Rack again and again holds no more permanents than it first made room for", () => {
  const chips = DEFAULT_REGISTRY.products.filter(
    ({ def }) =>
      def.kind === "permanent" && def.side === "bettor" && def.enabled !== false && def.hooks.includes("onPostResolve"),
  );
  const table = twoShooters({ "craps.run.bankroll": 100_000, "craps.run.initialTarget": 1_000_000 });
  const loadout = () => findSeat(table.state, "Ann").loadout;
  const buy = (type, productId) => {
    table.play("Ann", "FORCE_OFFER", { productId }).play("Ann", type, { productId });
    if (table.labels("Ann")) table.play("Ann", "CHOOSE", { option: String(loadout().slots[0].uid) });
  };
  for (let lap = 0; lap < 3; lap++) {
    buy("BUY_ITEM", "craps/chip-rack");
    for (const { def } of chips.slice(7 * lap, 7 * lap + 7)) buy("BUY_CHIP", def.id);
    expect([loadout().slots.length, loadout().capacity]).toEqual([7, 5]);
  }
});
