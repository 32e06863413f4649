import fc from "fast-check";
import { immutableJSONPatch } from "immutable-json-patch";
import { expect, it } from "vitest";
import { diff } from "./json-patch.ts";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "a", null, true),
    fc.array(tie("value"), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom("a", "b", "x/y", "~", "", "constructor", "__proto__"), tie("value")),
  ),
}));

it("turns any JSON value into any other, with its fields in the same order", () => {
  const patched = (before, after) =>
    immutableJSONPatch(JSON.parse(JSON.stringify(before)), JSON.parse(JSON.stringify(diff(before, after))));
  fc.assert(
    fc.property(value, value, value, (a, b, c) => {
      for (const [before, after] of [
        [a, b],
        [
          { constructor: c, kept: a },
          { constructor: c, kept: b },
        ],
        [
          [a, b, c],
          [a, c, b, c],
        ],
      ]) {
        expect(JSON.stringify(patched(before, after))).toBe(JSON.stringify(after));
      }
    }),
    { seed: 15, numRuns: 2000 },
  );
});

it("moves a list of recent rolls on by one in two operations", () => {
  const rolls = Array.from({ length: 25 }, (_, at) => [at % 6, at % 5]);
  expect(diff({ rolls: rolls.slice(0, 24) }, { rolls: rolls.slice(1) })).toEqual([
    { op: "remove", path: "/rolls/0" },
    { op: "add", path: "/rolls/-", value: rolls[24] },
  ]);
});

it("finds nothing to patch between a value and its copy", () => {
  fc.assert(
    fc.property(value, (a) => {
      fc.pre(!/constructor|__proto__/.test(JSON.stringify(a)));
      expect(diff(a, JSON.parse(JSON.stringify(a)))).toEqual([]);
    }),
    { seed: 16, numRuns: 500 },
  );
});
