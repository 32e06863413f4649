import { expect, it } from "vitest";
import { oneChip } from "../../test/sources.ts";
import { typeProblems } from "./types.ts";

const errorsIn = (side: string, fields: string) =>
  typeProblems(oneChip(side, fields), ["chips/chip.ts"]).map(({ code }) => code);

const SKILL = 'knobs: { soft: percent(20) }, skillThresholds: { power: { min: "soft" } },';

it.each([
  ["bends the dice", "shooter", "bettor", "onPostRoll: () => roll(3, 4),"],
  ["has skill thresholds", "shooter", "bettor", SKILL],
  ["settles bets", "bettor", "shooter", "onPostResolve: () => [],"],
  ["reads the bankroll", "bettor", "shooter", 'reads: ["bankroll"],'],
  ["remembers settlements", "bettor", "shooter", 'memory: 0, remember: (n, e) => (e.type === "settled" ? 1 : n),'],
])("a chip that %s compiles on the %s's side and not on the %s's", (_, right, wrong, fields) => {
  expect(errorsIn(right, fields)).toEqual([]);
  expect(errorsIn(wrong, fields)).toContain("TYPE_ERROR");
});

it.each([
  ["a knob", "knobs: { bonus: percent(50) },", "ctx.knobs.bonus"],
  ["a part of the memory", "memory: { wins: 0 },", "ctx.memory.wins"],
  ["the bankroll", 'reads: ["bankroll"],', "ctx.bankroll"],
])("a hook has %s only if its row declares it", (_, declaration, use) => {
  const hook = `onPostResolve: (events, ctx) => events.map((event) => boost(event, ${use})),`;
  expect(errorsIn("bettor", declaration + hook)).toEqual([]);
  expect(errorsIn("bettor", hook)).toContain("TYPE_ERROR");
});
