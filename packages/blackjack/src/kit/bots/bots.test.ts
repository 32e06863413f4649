import { DEFAULT_REGISTRY, PROFILES } from "@boxman/catalog";
import { highest } from "@boxman/engine/kit";
import { expect, test } from "vitest";
import { controllerWith, TestSeat } from "../../../test/seat.ts";
import { blackjack } from "../../game.ts";
import { bots } from "./index.ts";
import { Races } from "./race.ts";

const shipped = blackjack.controller(DEFAULT_REGISTRY, PROFILES.standard);

function winRate(bot, runs) {
  let won = 0;
  for (let run = 0; run < runs; run++) {
    const seat = new TestSeat({ mode: "run", seed: `run-${run}`, rigged: false });
    Array.from(seat.playedBy(bot));
    expect(seat.state.benched).toEqual([]);
    if (seat.state.run.ended === "won") won++;
  }
  return won / runs;
}

test("a bot that shops wins far more than one that does not", () => {
  expect(winRate(bots.quick, 24)).toBeGreaterThan(0.3);
  expect(winRate(bots.basic, 60)).toBeLessThan(0.05);
});

test("in a race to a target, a bot bets more as rounds run out, and gains from better odds and more money", () => {
  const races = new Races();
  const race = { money: 0.5, rounds: 12, odds: 3, minimum: 0.02, maximum: 0.4, isLast: false };
  const stakeWith = (rounds) =>
    highest([0.02, 0.05, 0.1, 0.2, 0.4], (stake) => races.tableFor(race).bet(0.5, rounds, stake));
  expect(stakeWith(2)).toBeGreaterThan(stakeWith(12));
  expect(races.worth({ ...race, odds: 4 })).toBeGreaterThan(races.worth(race));
  expect(races.worth({ ...race, money: 0.6 })).toBeGreaterThan(races.worth(race));
  // Without an edge, nobody doubles their money much more than half of the time.
  expect(races.worth({ ...race, odds: 1, isLast: true })).toBeLessThan(0.55);
});

test.each(["best", "quick"])(
  "%s shops, edits the shoe and clears stages of the standard run by legal moves",
  (name) => {
    const events = [0, 1, 2, 3].flatMap((run) => {
      const seat = new TestSeat({ controller: shipped, mode: "run", seed: `stages-${run}`, rigged: false });
      Array.from(seat.playedBy(bots[name]));
      expect(seat.state.benched).toEqual([]);
      return seat.events.map(({ type }) => type);
    });
    expect(events).toEqual(expect.arrayContaining(["GAINED", "SHOE_CHANGED", "STAGE_CLEARED"]));
  },
);

test.each([
  ["the-hiker", "10 3", "6 10", "STAND", "HIT"],
  ["daredevil", "10 5", "4 10", "STAND", "DOUBLE"],
])("with %s, the best bot plays %s against %s for what its wins pay", (product, player, dealer, usual, adapted) => {
  const playWith = (...products) => {
    const seat = new TestSeat({ controller: controllerWith({ "run.cores": 0 }), mode: "run" });
    for (const id of products) seat.grant(id);
    return seat.deal(player, dealer).playedBy(bots.best).next().value.type;
  };
  expect([playWith(), playWith(product)]).toEqual([usual, adapted]);
});
