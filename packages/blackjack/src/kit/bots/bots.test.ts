import { expect, test } from "vitest";
import { TestSeat } from "../../../test/seat.ts";
import { basicPlay } from "../basic-strategy.ts";
import { bots } from "./index.ts";
import { bestPlay } from "./solver.ts";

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
