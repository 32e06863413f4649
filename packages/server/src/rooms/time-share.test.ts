import { afterAll, expect, it, vi } from "vitest";
import { withinShare } from "./time-share.ts";

vi.useFakeTimers();
afterAll(() => vi.useRealTimers());

/** Work that takes this long, and gives the time at which it began. */
const taking = (milliseconds: number) => () => {
  const began = performance.now();
  vi.advanceTimersByTime(milliseconds);
  return began;
};

it("holds slow trials together to a quarter of the time, and never makes another table wait", async () => {
  const start = performance.now();
  expect(await withinShare("trial", taking(500))).toBe(start);
  expect(await withinShare("trial", taking(2_000))).toBe(start + 500);
  const waiting = Promise.all([withinShare("trial", taking(1_000)), withinShare("trial", taking(1_000))]);
  expect(withinShare("live", taking(0))).toBe(start + 2_500);
  await vi.runAllTimersAsync();
  expect((await waiting).toSorted((a, b) => a - b)).toEqual([start + 6_000, start + 10_000]);
});
