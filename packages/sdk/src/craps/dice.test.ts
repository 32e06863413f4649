import { ROLLS, roll } from "@boxman/craps";
import { expect, test } from "vitest";
import { harden, nudge, rollOf, turnOver } from "./dice.ts";

test("a nudge moves any total by one pip, as far as the dice go", () => {
  for (const raw of ROLLS) {
    expect(nudge(raw, 1).total).toBe(Math.min(12, raw.total + 1));
    expect(nudge(raw, -1).total).toBe(Math.max(2, raw.total - 1));
    expect(ROLLS).toContain(nudge(raw, 1));
    expect(ROLLS).toContain(nudge(raw, -1));
  }
});

test("turning the dice over mirrors the total about 7", () => {
  for (const raw of ROLLS) expect(turnOver(raw).total).toBe(14 - raw.total);
});

test("every total has a real roll", () => {
  for (const { total } of ROLLS) expect(ROLLS.filter((each) => each.total === total)).toContain(rollOf(total));
});

test("hardening keeps the total, and changes only the 12 easy ways", () => {
  for (const raw of ROLLS) expect(harden(raw).total).toBe(raw.total);
  expect(ROLLS.filter((raw) => harden(raw) !== raw)).toHaveLength(12);
  expect(harden(roll(4, 6))).toBe(roll(5, 5));
});
