import fc from "fast-check";
import { expect, it } from "vitest";
import { ReplyCache } from "./cache.ts";

// Few values and keys, so that different arguments are often nearly the same.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, 0, 1, "1", "a", true),
    fc.array(tie("json"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("a", "b"), tie("json"), { maxKeys: 2 }),
  ),
}));
const call = fc.tuple(fc.array(json, { maxLength: 2 }), fc.dictionary(fc.constantFrom("a", "b"), json, { maxKeys: 2 }));

it("two calls share a place exactly when their arguments are the same, whatever their rng", () => {
  const cache = new ReplyCache();
  const hook = {};
  const byText = new Map<string, object>();
  const places = new Set<object>();
  const calls = fc.sample(call, { seed: 1, numRuns: 4000 });
  for (const [index, [values, context]] of calls.entries()) {
    const place = cache.call(hook, [...values, { ...context, rng: { index } }]);
    const text = JSON.stringify([values, context]);
    if (byText.has(text)) expect(place).toBe(byText.get(text));
    else expect(places.has(place)).toBe(false);
    byText.set(text, place);
    places.add(place);
  }
  expect(places.size).toBeLessThan(calls.length);
});

it("a full cache is emptied", () => {
  const cache = new ReplyCache();
  const hook = {};
  const first = cache.call(hook, [0, {}]);
  for (let stake = 1; stake < 150_000; stake++) cache.call(hook, [stake, {}]);
  expect(cache.call(hook, [0, {}])).not.toBe(first);
});
