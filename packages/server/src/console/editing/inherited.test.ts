import { count, EXTENDS_KEY } from "@boxman/engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { extendingFields, importedFields, valueFields, valueIn } from "./inherited.ts";
import { readProfileText, writeProfile } from "./profile-file.ts";

const knob = count(1);
const KEYS = new Map(["g.a", "g.b"].map((key) => [key, { knob, game: "g" }]));
const NAMES = ["root", "child", "grandchild"];
const FAMILY = { "value:child:extends": "root", "value:grandchild:extends": "child" };
const CELLS = NAMES.flatMap((profile) => [...KEYS.keys()].map((key) => ({ profile, key, knob })));
const small = fc.integer({ min: 0, max: 2 });
const family = fc.tuple(...CELLS.map(() => fc.option(small, { freq: 2 }))).map((values) => ({
  ...FAMILY,
  ...Object.fromEntries(CELLS.map(({ profile, key }, at) => [`value:${profile}:${key}`, values[at]])),
}));
const shown = (fields) => CELLS.map(({ profile, key }) => valueIn(fields, profile, key, knob));
const holds = (property) => fc.assert(property, { seed: 18, numRuns: 300 });

it("gives each cell of a block its value, whichever profiles inherit from which", () => {
  const block = fc
    .shuffledSubarray(CELLS)
    .chain((cells) => fc.tuple(...cells.map((cell) => small.map((value) => ({ ...cell, value })))));
  holds(
    fc.property(family, block, (fields, wanted) => {
      const after = { ...fields, ...valueFields(fields, wanted) };
      for (const { profile, key, value } of wanted) expect(valueIn(after, profile, key, knob)).toBe(value);
    }),
  );
});

it("stores a default that overrides a parent, and nothing for a value that is inherited anyway", () => {
  const fields = { ...FAMILY, "value:root:g.a": 5, "value:child:g.b": 7 };
  const wanted = ["g.a", "g.b"].map((key) => ({ profile: "child", key, knob, value: 1 }));
  expect(valueFields(fields, wanted)).toEqual({ "value:child:g.a": 1, "value:child:g.b": null });
});

it("changes no value by changing what a profile extends", () => {
  holds(
    fc.property(
      family,
      fc.constantFrom(["grandchild", "root"], ["grandchild", null], ["child", null]),
      (fields, [name, parent]) => {
        const after = { ...fields, ...extendingFields(fields, KEYS, name, parent) };
        expect([shown(after), after[`value:${name}:${EXTENDS_KEY}`]]).toEqual([shown(fields), parent]);
      },
    ),
  );
});

it.each(["csv", "json"])("reads back an extending profile from %s, also into one that was independent", (format) => {
  const fields = { ...FAMILY, "value:root:g.a": 5, "value:child:g.b": 7, "value:other:g.a": 9 };
  const text = writeProfile(format, KEYS, { "g.a": 5, "g.b": 7 }, "child", { extends: "root", "g.b": 7 });
  const [{ values }] = readProfileText(format, text, { keys: KEYS, profiles: [...NAMES, "other"] }).profiles;
  expect(importedFields(fields, KEYS, [{ profile: "child", values }])).toEqual({});
  expect(importedFields(fields, KEYS, [{ profile: "other", values }])).toEqual({
    "value:other:extends": "root",
    "value:other:g.a": null,
    "value:other:g.b": 7,
  });
});
