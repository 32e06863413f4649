import { readFileSync } from "node:fs";
import { crapsKit } from "@boxman/craps/kit";
import { describe, expect, it } from "vitest";
import { BAD_SETTLING, bettorHook, manifest, oneChip, shooterHook } from "../../test/sources.ts";
import { compileOrThrow } from "../compile/compile.ts";
import type { PackSource } from "../source/source.ts";
import { type CheckOptions, checkPack } from "./check.ts";

const check = (source: PackSource, options: CheckOptions = {}) => checkPack(source, { kits: [crapsKit], ...options });
const problemsOf = async (source: PackSource, options?: CheckOptions) => (await check(source, options)).problems;
const IN_THE_HOOK = { product: "test/chip", file: "chips/chip.ts", line: 4 };
const SOUND = bettorHook("return events.map((e) => boost(e, 50));");

it("passes a sound pack, and counts its scenarios", async () => {
  const line = {
    name: "pays",
    chips: ["chip"],
    steps: [
      { bet: "pass", amount: 10 },
      { roll: [3, 4], wealth: 1015 },
    ],
  };
  const report = await check({ ...SOUND, "scenarios/chip.jsonl": JSON.stringify(line) });
  expect(report).toMatchObject({ ok: true, problems: [], scenarios: 1 });
});

describe("refuses, on its line and by name, a hook that", () => {
  it.each(BAD_SETTLING)("%s", async (_, body, code, words) => {
    expect(await problemsOf(bettorHook(body))).toEqual([
      expect.objectContaining({ ...IN_THE_HOOK, code, hook: "onPostResolve", message: expect.stringMatching(words) }),
    ]);
  });

  it.each([
    ["shows a bad face", "return roll(raw.dice[0] + 1, raw.dice[1]);", /7 and 1; a face is 1 to 6/],
    ["miscounts", "return { dice: raw.dice, total: 7 };", /1 and 1, but the total is 7/],
  ])("%s", async (_, body, words) => {
    expect(await problemsOf(shooterHook(body))).toMatchObject([
      { ...IN_THE_HOOK, code: "INVALID_ROLL", message: expect.stringMatching(words) },
    ]);
  });

  it("is on the wrong side behind a cast", async () => {
    const problems = await problemsOf(oneChip("bettor", "onPostRoll: (() => roll(3, 4)) as never,"));
    expect(problems).toMatchObject([{ ...IN_THE_HOOK, code: "WRONG_SIDE_HOOK" }]);
  });

  it("is slow on every call, if too little to trip the watchdog on a quiet machine", async () => {
    const body = 'const text = "a".repeat(1e6); for (let i = 0; i < 4; i++) text.indexOf("ab"); return events;';
    expect(await problemsOf(bettorHook(body))).toMatchObject([{ message: expect.stringContaining("slow built-in") }]);
  });

  it("reads the clock only in a branch that no probe reaches", async () => {
    const body = "return events[0]?.stake === 123456 && Date.now() > Math.random() ? [] : events;";
    expect(await problemsOf(bettorHook(body))).toMatchObject([
      { ...IN_THE_HOOK, code: "IMPURE_CODE", message: expect.stringContaining("Date") },
      { ...IN_THE_HOOK, code: "IMPURE_CODE", message: expect.stringContaining("Math.random") },
    ]);
  });

  it("remembers what its first memory's type does not allow, with the cause and the cure", async () => {
    const remember = 'remember: (last, event) => (event.type === "roll" ? event.roll.total : last),';
    const [{ code, message }] = await problemsOf(oneChip("shooter", `memory: null, ${remember}`));
    expect(code).toBe("TYPE_ERROR");
    expect(message).toMatch(/'number' is not assignable.*\n.*memory: null as number \| null/);
    expect(await problemsOf(oneChip("shooter", `memory: null as number | null, ${remember}`))).toEqual([]);
  });

  it("does not type-check", async () => {
    expect(await problemsOf(bettorHook("return ctx.knobs.bonsu ? events : events;"))).toMatchObject([
      { ...IN_THE_HOOK, code: "TYPE_ERROR", message: expect.stringContaining("bonsu") },
    ]);
  });
});

describe("refuses a file that", () => {
  it.each([
    ["throws as it loads", 'if (boost) throw new Error("no");', "HOOK_THREW"],
    ["is not TypeScript", "const = 1;", "SYNTAX_ERROR"],
    ["imports Node", 'import { readFileSync } from "node:fs"; readFileSync("x");', "FORBIDDEN_IMPORT"],
    ["imports a package", 'import "zod";', "FORBIDDEN_IMPORT"],
    ["imports the engine", 'import "@boxman/engine";', "FORBIDDEN_IMPORT"],
    ["imports from above the pack", 'import "../../package.json";', "FORBIDDEN_IMPORT"],
    ["imports only types from outside", 'import type { Stats } from "node:fs";', "FORBIDDEN_IMPORT"],
    ["imports by a computed name", "const later = (name: string) => import(name);", "FORBIDDEN_IMPORT"],
  ])("%s", async (_, prelude, code) => {
    const [first] = await problemsOf(bettorHook("return events;", prelude));
    expect(first).toMatchObject({ code, file: "chips/chip.ts", line: 2 });
  });

  it("loops as it loads, among files that do not", async () => {
    const source = { ...bettorHook("return events;", "for (;;) {}"), "chips/a.ts": "export default {};" };
    expect(await problemsOf(source)).toMatchObject([{ code: "OUT_OF_FUEL", file: "chips/chip.ts" }]);
  });

  it("throws inside another of the pack's files, and points there", async () => {
    const source = bettorHook("return fail();", 'import { fail } from "../lib/fail";');
    const lib = 'export function fail(): never {\n  throw new Error("no");\n}';
    expect(await problemsOf({ ...source, "lib/fail.ts": lib })).toMatchObject([{ file: "lib/fail.ts", line: 2 }]);
  });
});

describe("finds a fault that shows only", () => {
  const failWhen = (condition: string) => `onPostResolve: (events, ctx) => (${condition} ? [] : events),`;
  const inputOf = async (source: PackSource, options?: CheckOptions) => (await problemsOf(source, options))[0]?.input;

  it("on one roll at one point, and cuts it down to the one settlement that matters", async () => {
    const condition = 'ctx.point === 9 && ctx.roll.dice.join() === "4,3" && events.some((e) => e.betId === "hard-8")';
    const [problem] = await problemsOf(oneChip("bettor", failWhen(condition)));
    expect(problem?.input).toMatchObject({ input: [{ betId: "hard-8" }], context: { point: 9 } });
    expect(problem?.scenario?.steps).toMatchObject([{ roll: [3, 6] }, { bet: "hard-8" }, {}, { roll: [4, 3] }]);
  });

  it("at the end of a knob's range", async () => {
    const fields = `knobs: { share: percent(50) }, ${failWhen("100 / ctx.knobs.share > 1e9")}`;
    expect(await inputOf(oneChip("bettor", fields))).toMatchObject({ knobs: { share: 0 } });
  });

  it("under a profile's numbers", async () => {
    const source = oneChip("bettor", `knobs: { share: percent(50) }, ${failWhen("ctx.knobs.share === 77")}`);
    expect(await problemsOf(source)).toEqual([]);
    expect(await inputOf(source, { profiles: [{}, { "test/chip.share": 77 }] })).toMatchObject({
      knobs: { share: 77 },
    });
  });

  it("for one outcome of its draws", async () => {
    const source = oneChip("bettor", failWhen("ctx.rng.chance(1) && ctx.rng.int(1, 100) === 42"));
    expect(await inputOf(source)).toMatchObject({ draws: [true, 41] });
  });

  it("at the top of a range too wide to enumerate", async () => {
    const source = oneChip("bettor", failWhen("ctx.rng.int(1, 900000) === 900000"));
    expect(await inputOf(source)).toMatchObject({ draws: [899_999] });
  });

  it("after a streak", async () => {
    const remember = 'memory: 0, remember: (n, event) => (event.type === "blindClear" ? n + 1 : n),';
    const source = oneChip("bettor", remember + failWhen("ctx.memory > 50"));
    expect((await inputOf(source))?.memory).toBeGreaterThan(50);
  });

  it("once its memory has outgrown the limit", async () => {
    const fields = 'memory: [] as number[], remember: (all, e) => (e.type === "blindStart" ? [...all, e.ante] : all),';
    expect(await problemsOf(oneChip("bettor", fields))).toMatchObject([{ code: "INVALID_MEMORY", hook: "remember" }]);
  });

  it("with no neighbour", async () => {
    const source = oneChip("bettor", `reads: ["neighbours"], ${failWhen("ctx.neighbours.left!.worth < 0")}`);
    expect(await inputOf(source)).toMatchObject({ context: { neighbours: { left: null } } });
  });

  it("for the hardest throw", async () => {
    const gates = 'knobs: { soft: percent(20, { max: 90 }) }, skillThresholds: { power: { min: "soft" } },';
    const hook = "onPostRoll: (raw, { skillInput }) => roll(1 + Math.floor((skillInput?.power ?? 0) * 6), 1),";
    expect(await inputOf(oneChip("shooter", gates + hook))).toMatchObject({ context: { skillInput: { power: 1 } } });
  });
});

it("tries no memory that the chip cannot reach", async () => {
  const remember = "memory: 1, remember: (n) => (n === 3 ? 1 : n + 1),";
  const hook = "onPostResolve: (events, { memory }) => (memory < 1 || memory > 3 ? [] : events),";
  expect(await problemsOf(oneChip("bettor", remember + hook))).toEqual([]);
});

it("reports a scenario that does not hold by its file, line and step", async () => {
  const line = {
    name: "pays",
    chips: ["chip"],
    steps: [
      { bet: "pass", amount: 10 },
      { roll: [3, 4], wealth: 1010 },
    ],
  };
  expect(await problemsOf({ ...SOUND, "scenarios/chip.jsonl": `\n${JSON.stringify(line)}` })).toMatchObject([
    { code: "SCENARIO_FAILED", file: "scenarios/chip.jsonl", line: 2, message: expect.stringMatching(/step 2.*1015/) },
  ]);
});

it("reports once a fault of one roll at one point", async () => {
  const body = 'return ctx.point === 9 && ctx.roll.dice.join() === "3,1" && events.length > 1 ? [] : events;';
  expect(await problemsOf(bettorHook(body))).toHaveLength(1);
});

it("looks only at the files that it is told to", async () => {
  expect(await problemsOf(bettorHook("return [];"), { only: ["chips/other.ts"] })).toEqual([]);
});

it("holds a pack to its dependencies and conflicts", async () => {
  const beside = [await compileOrThrow({ "pack.json": manifest({ name: "base" }) }, [crapsKit.game])];
  const codes = async (fields: object) =>
    (await problemsOf({ "pack.json": manifest(fields) }, { beside })).map(({ code }) => code);
  expect(await codes({ dependencies: { base: "^1.0.0" } })).toEqual([]);
  expect(await codes({ dependencies: { base: "^2.0.0" } })).toEqual(["MISSING_DEPENDENCY"]);
  expect(await codes({ conflicts: { base: "<2" } })).toEqual(["PACK_CONFLICT"]);
});

describe("refuses by name, and then checks the next pack as usual, a pack that", () => {
  const nested = (open: string, close: string, depth: number) => `${open.repeat(depth)}1${close.repeat(depth)}`;
  const withConstant = (value: string) => bettorHook("return big ? events : events;", `const big: unknown = ${value};`);

  it.each([
    ["has three million parentheses", () => withConstant(nested("(", ")", 3e6)), "NESTED_TOO_DEEPLY", "chips/chip.ts"],
    [
      "overflows only the type checker",
      () => withConstant(nested("(", ")", 9000)),
      "NESTED_TOO_DEEPLY",
      "chips/chip.ts",
    ],
    [
      "does so in a file that nothing imports",
      () => ({ ...SOUND, "lib/deep.ts": `export const a = ${nested("(", ")", 9000)};` }),
      "NESTED_TOO_DEEPLY",
      "lib/deep.ts",
    ],
    ["has a deep rule", () => ({ ...SOUND, "rules/a.json": nested("[", "]", 9000) }), "INVALID_JSON", "rules/a.json"],
    ["compiles to over 1 MiB", () => withConstant(`"${"a".repeat(2 ** 20)}"`), "PACK_TOO_LARGE", "pack.json"],
  ])("%s", async (_, make, code, file) => {
    expect(await problemsOf(make())).toMatchObject([{ code, file }]);
    expect(await problemsOf({ "pack.json": manifest() })).toEqual([]);
  });

  it("is slow to load", async () => {
    const prelude = 'const text = "a".repeat(1e6); for (let i = 0; i < 60; i++) text.indexOf("ab");';
    const source = oneChip("bettor", 'copies: "left",', prelude);
    // On a slow machine the watchdog stops it first.
    expect(await problemsOf(source)).toMatchObject([{ message: expect.stringMatching(/to load|as it loaded/) }]);
  });

  it.runIf(process.platform === "linux")("is being compiled when the compiler's process dies", async () => {
    await problemsOf({ "pack.json": manifest() });
    const children = readFileSync(`/proc/${process.pid}/task/${process.pid}/children`, "utf8").trim().split(" ");
    const compiler = children.find((pid) => readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("esbuild"));
    process.kill(Number(compiler), "SIGKILL");
    expect(await problemsOf(SOUND)).toMatchObject([{ code: "COMPILER_CRASHED" }]);
    expect(await problemsOf({ "pack.json": manifest() })).toEqual([]);
  });
});
