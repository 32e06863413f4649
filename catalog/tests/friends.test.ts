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
