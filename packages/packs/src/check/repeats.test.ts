import { crapsKit } from "@boxman/craps/kit";
import { expect, it } from "vitest";
import { manifest } from "../../test/sources.ts";
import { checkPack } from "./check.ts";

const repeater = (id: string, times: number) => `import { count, defineChip } from "@boxman/sdk";
export default defineChip({
  id: "${id}", name: "${id}", side: "bettor", text: "Repeats {times} times.",
  knobs: { times: count(${times}, { min: 1, max: 4 }) }, repeats: { neighbour: "left", times: "times" },
});`;

async function problemsOf(times: number[], profiles?) {
  const chips = times.map((each, at) => [`chips/r${at}.ts`, repeater(`r${at}`, each)]);
  const source = { "pack.json": manifest(), ...Object.fromEntries(chips) };
  return (await checkPack(source, { kits: [crapsKit], profiles })).problems;
}

it("refuses a pack whose repeaters together pass the budget of calls, and names the slots", async () => {
  expect(await problemsOf([4, 4, 3])).toMatchObject([
    { code: "TOO_MANY_CALLS", message: expect.stringContaining("would add 68: any product with a hook, r0, r1, r2.") },
  ]);
});

it("passes repeaters that stay within it, unless a profile raises them", async () => {
  expect(await problemsOf([4, 4, 2])).toEqual([]);
  expect(await problemsOf([4, 4, 2], [{}, { "test/r2.times": 4 }])).toMatchObject([{ code: "TOO_MANY_CALLS" }]);
});
