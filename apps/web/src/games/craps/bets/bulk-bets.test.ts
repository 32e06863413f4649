import { craps } from "@boxman/craps";
import { joinCatalogs } from "@boxman/engine";
import { expect, test } from "vitest";
import { fullOdds, repeatBets } from "./bulk-bets.ts";

const controller = craps.controller(joinCatalogs([]));

/** Makes a free-play table with forced dice, at which every action must be accepted. */
function table() {
  let { state } = controller.open({ seed: "s", rigged: true }, "ann", "free");
  const recent = [];
  const act = (action) => {
    const played = controller.act(state, "ann", action);
    expect(played).toMatchObject({ ok: true });
    state = played.state;
    recent.push(...played.steps.flatMap(({ events }) => events));
  };
  return {
    bet: (betId, amount) => act({ type: "PLACE_BET", betId, amount }),
    roll(...dice) {
      act({ type: "FORCE_DICE", dice: [dice] });
      act({ type: "ROLL" });
      if (state.puck.ending) act({ type: "START_ROUND" });
    },
    bulkBet(plan) {
      const { view, moves } = controller.view(state, "ann");
      const actions = plan({
        moves,
        recent,
        bettor: view.seats[0],
        bet: (id) => view.bets.find((bet) => bet.id === id),
      });
      actions.forEach(act);
      return actions.map(({ betId, amount }) => [betId, amount].join(" ").trim());
    },
  };
}

test("repeat puts a come bet that won back in the come, and leaves a bet that stayed up alone", () => {
  const { bet, roll, bulkBet } = table();
  roll(2, 2);
  bet("come", 15);
  bet("place-5", 10);
  roll(2, 3);
  roll(2, 3);
  roll(3, 3);
  expect(bulkBet(repeatBets)).toEqual(["come 15"]);
  expect(bulkBet(repeatBets)).toEqual([]);
});

test("full odds stop where the bankroll does", () => {
  const { bet, roll, bulkBet } = table();
  bet("pass", 150);
  roll(2, 2);
  bet("come", 150);
  roll(3, 3);
  expect(bulkBet(fullOdds)).toEqual(["pass-odds 450", "come-odds-6 250"]);
});
