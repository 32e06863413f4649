import { expect, it } from "vitest";
import { niceIncrement } from "./priority.ts";

it.each([
  ["linux", [0, 1, 15]],
  ["win32", [0, -1, -2]],
  ["darwin", [0, 0, 0]],
])("on %s, a simulation's thread is never raised and never slows its process", (platform, increments) => {
  expect([0, 1, 15].map((niceness) => niceIncrement(niceness, platform))).toEqual(increments);
});
