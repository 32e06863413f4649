import { expect, test } from "vitest";
import { FULL_HOLD_MS, FULL_REACH, readThrow } from "./gesture.ts";

test("a drag's length is its power, its heading its angle and its time its hold", () => {
  expect(readThrow(0, FULL_REACH / 2, FULL_HOLD_MS / 4)).toEqual({ power: 0.5, angle: 0.5, hold: 0.25 });
  expect(readThrow(-50, 50, 0).angle).toBe(0.25);
  expect(readThrow(50, 0, 0).angle).toBe(1);
});

test("no drag gives a part outside 0 to 1", () => {
  expect(readThrow(-5000, -5000, 60_000)).toEqual({ power: 1, angle: 0, hold: 1 });
  expect(readThrow(0, 0, 0)).toEqual({ power: 0, angle: 0.5, hold: 0 });
});
