import type { PackSource } from "../src/index.ts";

export function manifest(fields: object = {}): string {
  return JSON.stringify({ name: "test", version: "1.0.0", game: "craps", ...fields }, null, 2);
}

/** Makes a pack with one chip, `test/chip`. Its file has `prelude` on line 2 and `fields` on line 4. */
export function oneChip(side: string, fields: string, prelude = ""): PackSource {
  const lines = [
    'import { boost, chance, count, defineChip, percent, roll } from "@boxman/sdk";',
    prelude,
    `export default defineChip({ id: "chip", name: "Chip", text: "A chip.", side: "${side}",`,
    fields,
    "});",
  ];
  return { "pack.json": manifest(), "chips/chip.ts": lines.join("\n") };
}

export function bettorHook(body: string, prelude = ""): PackSource {
  return oneChip("bettor", `onPostResolve: (events, ctx) => { ${body} },`, prelude);
}

export function shooterHook(body: string): PackSource {
  return oneChip("shooter", `onPostRoll: (raw, ctx) => { ${body} },`);
}

const eachWith = (change: string): string => `return events.map((e) => ({ ...e, ${change} }));`;

/** Lists bodies of a bettor hook that break a rule, each with the error code and message that it must cause. */
export const BAD_SETTLING: readonly [what: string, body: string, code: string, words: RegExp][] = [
  ["drops a settlement", "return events.slice(1);", "INVALID_SETTLEMENT", /is missing/],
  ["doubles a settlement", "return [...events, ...events];", "INVALID_SETTLEMENT", /settled twice/],
  ["settles another's bet", eachWith('player: "other"'), "INVALID_SETTLEMENT", /another player/],
  ["settles a bet never made", eachWith('betId: "big-8" as const'), "INVALID_SETTLEMENT", /not one of the owner's/],
  ["flips a result", eachWith('kind: "push" as const'), "INVALID_SETTLEMENT", /cannot make it a push/],
  ["pays NaN", eachWith("payout: 0 / 0"), "INVALID_SETTLEMENT", /payout of \S+ is NaN/],
  ["pays a fraction", eachWith("payout: e.payout * 1.01"), "INVALID_SETTLEMENT", /is \d+\.\d+; an amount is a whole/],
  ["pays less than nothing", eachWith("payout: -1"), "INVALID_SETTLEMENT", /is -1/],
  ["mints money", eachWith("principalReturned: e.stake * 2"), "INVALID_SETTLEMENT", /not its stake/],
  [
    "changes its input",
    "for (const e of events) Object.assign(e, { payout: 9 }); return events;",
    "INPUT_MUTATED",
    /in place/,
  ],
  ["throws", 'throw new Error("my own words");', "HOOK_THREW", /my own words/],
  ["loops for ever", "for (;;) {}", "OUT_OF_FUEL", /endless loop/],
  ["recurses for ever", "const dive = (): number => dive() + 1; dive(); return events;", "STACK_OVERFLOW", /recursion/],
  ["allocates for ever", "const all = []; for (;;) all.push(Array(1e5).fill(0));", "OUT_OF_MEMORY", /8 MiB/],
  [
    "calls a slow built-in",
    'const text = "a".repeat(2e6); for (let i = 0; i < 2e4; i++) text.indexOf("ab"); return events;',
    "TIMED_OUT",
    /slow built-in/,
  ],
  ["uses Math.random", "return Math.random() < 2 ? events : [];", "IMPURE_CODE", /Math\.random/],
  ["reads the clock", "return Date.now() > 0 ? events : [];", "IMPURE_CODE", /Date/],
];
