import { expect, test } from "vitest";
import { cardText } from "../catalog/card-text.ts";
import { oneIn } from "../catalog/knobs.ts";
import { HookDraws, MAX_DRAWS, NO_LUCK } from "./hook-rng.ts";
import { everyOutcome } from "./outcomes.ts";
import { Stream } from "./stream.ts";

test.each([
  [6, NO_LUCK, 1 / 6, "A 1 in 6 chance"],
  [1000, 250, 1 / 400, "A 2.5 in 1,000 chance"],
  [2, 300, 1, "A 2 in 2 chance"],
])("one in %i with luck %i has exactly the chance that its card shows", (times, luck, chance, text) => {
  const hit = [...everyOutcome((draws) => new HookDraws(draws).begin(luck).oneIn(times))].find(({ value }) => value);
  expect(Number(hit.numerator) / Number(hit.denominator)).toBe(chance);
  expect(cardText({ text: "A {odds} chance", knobs: { odds: oneIn(times) } }, {}, null, luck)).toBe(text);
});

test("each gives every item its own draw, and counts as one", () => {
  const rng = new HookDraws(new Stream("seed", "each")).begin(NO_LUCK);
  const single = new HookDraws(new Stream("seed", "each")).begin(NO_LUCK, 90);
  const bets = Array(90).fill(0);
  expect(rng.each(bets).chance(50)).toEqual(bets.map(() => single.chance(50)));
  for (let drawn = 1; drawn < MAX_DRAWS; drawn++) rng.each(bets).int(1, 6);
  expect(() => rng.each(bets).oneIn(2)).toThrow(/may draw 16 times/);
  expect(() => new HookDraws(new Stream("seed", "each")).begin(NO_LUCK).each(Array(129)).chance(1)).toThrow(/128/);
});
