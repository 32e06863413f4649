import { craps } from "@boxman/craps";
import { joinCatalogs } from "@boxman/engine";
import { expect, test } from "vitest";
import { fullOdds } from "./bulk-bets.ts";

test("full odds stop where the bankroll does", () => {
  const controller = craps.controller(joinCatalogs([]));
  let { state } = controller.open({ seed: "s", rigged: true }, "ann", "free");
  const act = (action) => {
    const played = controller.act(state, "ann", action);
    expect(played).toMatchObject({ ok: true });
    state = played.state;
  };
  for (const [betId, die] of [
    ["pass", 2],
    ["come", 3],
  ]) {
    act({ type: "PLACE_BET", betId, amount: 150 });
    act({ type: "FORCE_DICE", dice: [[die, die]] });
    act({ type: "ROLL" });
  }
  const { view, moves } = controller.view(state, "ann");
  const actions = fullOdds({ view, moves, bettor: view.seats[0] });
  actions.forEach(act);
  expect(actions.map(({ betId, amount }) => `${betId} ${amount}`)).toEqual(["pass-odds 450", "come-odds-6 250"]);
});
