import { expect, it } from "vitest";
import { withinCpuTime } from "./watchdog.ts";

it("time that work spends off the processor, as on a busy machine, does not count against it", () => {
  const waitThenAnswer = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
  expect(withinCpuTime(100, waitThenAnswer)).toBe("timed-out");
});

it("work that uses up its CPU time is stopped", () => {
  expect(
    withinCpuTime(20, () => {
      for (;;);
    }),
  ).toBeUndefined();
});
