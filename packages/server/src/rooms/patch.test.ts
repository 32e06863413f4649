import fc from "fast-check";
import { expect, it } from "vitest";
import { diff } from "./diff.ts";
import { applyPatch } from "./patch.ts";

const key = fc.constantFrom("id", "a", "b", "0", "-", "+", "1-2", "length", 'q"');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, -2.5, "", "x", "\n"),
    fc.array(tie("value"), { maxLength: 6 }),
    fc.dictionary(key, tie("value"), { maxKeys: 4, noNullPrototype: true }),
  ),
}));
const patched = (before, after) => applyPatch(before, JSON.parse(diff(before, after)));

it("takes any JSON value to any other, and leaves the first as it was", () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const copy = structuredClone(before);
      expect(diff(before, after) === "" ? before : patched(before, after)).toEqual(after);
      expect(before).toEqual(copy);
      expect(diff(before, copy)).toBe("");
    }),
    { seed: 1, numRuns: 5_000 },
  );
});

it("treats an undefined field as absent", () => {
  expect(diff({ a: 1, b: undefined }, { a: 1, c: undefined })).toBe("");
  expect(patched({ a: 1, b: 2 }, { a: 1, b: undefined })).toStrictEqual({ a: 1 });
});

it("sends only the item that was put into or taken out of a list, and keeps the others", () => {
  const short = [{ id: "a" }, { id: "c" }, { id: "d" }];
  const long = [{ id: "a" }, { id: "b" }, { id: "c" }, { id: "d" }];
  expect(diff(short, long)).toBe('{"1":[{"id":"b"}],"+":[1]}');
  expect(diff(long, short)).toBe('{"-":[1]}');
  expect(patched(short, long)[3]).toBe(short[2]);
});

it("sends a change that neighbours share once", () => {
  const list = (max) => ["a", "b", "c"].map((id) => ({ id, max }));
  expect(diff(list(9), list(8))).toBe('{"0-2":{"max":[8]}}');
});
