import { createHash } from "node:crypto";
import { chacha8 } from "@noble/ciphers/chacha.js";
import { expect, test } from "vitest";
import { DerivedStream, deriveRngState, hashPlayerId } from "./derived.ts";
import { everyOutcome } from "./outcomes.ts";
import { newSeed, Stream } from "./stream.ts";

const bytes = (stream, count) => Array.from({ length: count }, () => stream.byte());

test("a stream is ChaCha8 under a hash of its seed and name, and can be read from any position", () => {
  const key = createHash("sha256").update('["seed","dice"]').digest();
  const expected = [...chacha8(key, new Uint8Array(12), new Uint8Array(70_000))];
  const stream = new Stream("seed", "dice");
  expect(bytes(stream, 70_000)).toEqual(expected);
  for (const position of [0, 63, 255, 16_383, 40_001]) {
    const fresh = Object.assign(new Stream("seed", "dice"), { position });
    stream.position = position;
    expect([bytes(fresh, 5), bytes(stream, 5)]).toEqual(Array(2).fill(expected.slice(position, position + 5)));
  }
});

test("a stream does not repeat when its block counter wraps", () => {
  const at = (position) => bytes(Object.assign(new Stream("seed", "dice"), { position }), 16);
  expect(at(2 ** 37)).not.toEqual(at(0));
  expect(at(2 ** 37 - 8).slice(8)).toEqual(at(2 ** 37).slice(0, 8));
});

test("a new seed has 256 bits", () => {
  expect(newSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(newSeed()).not.toBe(newSeed());
});

test.each([36, 200, 40_000, 3e9])("draws below %i favour neither half", (count) => {
  const stream = new Stream("fair", "dice");
  const low = Array.from({ length: 100_000 }, () => stream.below(count)).filter((drawn) => drawn < count / 2).length;
  expect(Math.abs(low - 50_000)).toBeLessThan(550);
});

test("a draw from nothing is an error", () => expect(() => new Stream("", "").below(0)).toThrow(RangeError));

test("a player's draws for one roll share no bytes with the next roll's, or with another player's", () => {
  const drawn = (player, position) =>
    bytes(new DerivedStream("seed", deriveRngState(position, hashPlayerId(player))), 24).join();
  expect(drawn("ann", 5)).toBe(drawn("ann", 5));
  expect(drawn("ann", 5)).not.toContain(drawn("ann", 6).slice(0, 20));
  expect(drawn("ann", 5)).not.toContain(drawn("bob", 5).slice(0, 20));
});

test("every outcome of a function's draws is met once, with its exact chance", () => {
  const outcomes = [...everyOutcome((draws) => (draws.hits(2500) ? draws.below(3) : draws.hits(10_000) && "missed"))];
  expect(outcomes.map(({ value, numerator, denominator }) => [value, Number(numerator) / Number(denominator)])).toEqual(
    [
      ["missed", 3 / 4],
      [0, 1 / 12],
      [1, 1 / 12],
      [2, 1 / 12],
    ],
  );
});
