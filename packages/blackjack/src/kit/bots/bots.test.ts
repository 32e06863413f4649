import { expect, test } from "vitest";
import { TestSeat } from "../../../test/seat.ts";
import { basic } from "./basic.ts";
import { shopper } from "./shopper.ts";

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

test("the shopping bot wins 25 to 45% of standard runs", () => {
  const rate = winRate(shopper, 400);
  expect(rate).toBeGreaterThanOrEqual(0.25);
  expect(rate).toBeLessThanOrEqual(0.45);
});

test("a bot that never shops wins far fewer", () => {
  expect(winRate(basic, 200)).toBeLessThan(0.05);
});
