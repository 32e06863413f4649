import { DEFAULT_REGISTRY, PROFILES } from "@boxman/catalog";
import { expect, test } from "vitest";
import { TestSeat } from "../../../test/seat.ts";
import { blackjack } from "../../game.ts";
import { basicPlay } from "../basic-strategy.ts";
import { bots } from "./index.ts";
import { raceStake, raceWorth } from "./race.ts";
import { bestPlay } from "./solver.ts";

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

test("the best play is basic strategy at even odds, and bolder when a win pays more", () => {
  const may = { hit: true, double: true, split: false, surrender: false };
  const sight = {
    soft: false,
    limit: 21,
    first: 2,
    hole: null,
    next: null,
    may,
    doubleMultiplier: 2,
    surrenderCost: 0.5,
  };
  for (let total = 5; total <= 20; total++)
    for (let upcard = 2; upcard <= 11; upcard++)
      expect(bestPlay({ ...sight, total, upcard }, 1), `${total} against ${upcard}`).toBe(
        basicPlay(total, false, 2, upcard, may),
      );
  expect(bestPlay({ ...sight, total: 9, upcard: 8 }, 4)).toBe("DOUBLE");
  expect(bestPlay({ ...sight, total: 16, upcard: 10, next: 5 }, 1)).toBe("DOUBLE");
  expect(bestPlay({ ...sight, total: 18, upcard: 10, hole: 9 }, 1)).toBe("HIT");
});

test("in a race to a target, a bot bets more as rounds run out, and gains from better odds and more money", () => {
  const race = { money: 0.5, rounds: 12, odds: 3, minimum: 0.02, maximum: 0.4 };
  expect(raceStake({ ...race, rounds: 2 })).toBeGreaterThan(1.5 * raceStake(race));
  expect(raceWorth({ ...race, odds: 4 })).toBeGreaterThan(raceWorth(race));
  expect(raceWorth({ ...race, money: 0.6 })).toBeGreaterThan(raceWorth(race));
  // Without an edge, nobody doubles their money more than half of the time.
  expect(raceWorth({ ...race, odds: 1 })).toBeLessThan(0.52);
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
