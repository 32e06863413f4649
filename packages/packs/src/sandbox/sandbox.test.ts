import { HookDraws, ScriptedDraws, Stream } from "@boxman/engine";
import { describe, expect, it } from "vitest";
import { Sandbox } from "./sandbox.ts";
import { asLogged, asOneAction, inSlices } from "./timing.ts";

/** Makes a sandbox whose one file has these hooks, and returns a function that calls them with forced draws. */
function sandboxed(hooks: string, prelude = "") {
  const sandbox = new Sandbox(`${prelude}; var boxmanPack = { default: { "a.ts": { ${hooks} } } };`);
  return (hook: string, input: unknown = 0, draws: (number | boolean)[] = []) => {
    const rng = new HookDraws(new ScriptedDraws(draws, new Stream("seed", "test"))).begin(100);
    return sandbox.handler("a.ts", hook)(...([input, { knobs: { step: 2 }, rng }] as never[]));
  };
}

function codeOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return (error as { code?: string }).code ?? error;
  }
}

const SLOW = `const text = "a".repeat(2e6); for (let i = 0; i < 20000; i++) text.indexOf("ab");`;

describe("a hook in the sandbox", () => {
  it("takes and gives JSON, in any script", () => {
    const call = sandboxed("add: (input, { knobs }) => ({ total: input.total + knobs.step, name: input.name + '骰' })");
    expect(call("add", { total: 5, name: "🎲" })).toEqual({ total: 7, name: "🎲骰" });
  });

  it("gives back the very input that it left alone", () => {
    const input = [{ stake: 5 }];
    expect(sandboxed("same: (input) => input")("same", input)).toBe(input);
  });

  it("returns what JSON cannot hold as it is, for the guards to refuse", () => {
    const call = sandboxed(
      "odd: () => ({ a: NaN, b: [1 / 0, undefined], c: new Set() }), remember: () => new Set(), none() {}",
    );
    expect(call("odd")).toEqual({ a: Number.NaN, b: [Number.POSITIVE_INFINITY, undefined], c: new Map() });
    expect(call("remember")).toEqual(new Map());
    expect(call("none")).toBeUndefined();
  });

  it("draws on the host, once a draw, whether or not the call is cached", () => {
    const call = sandboxed(`play: (_, { rng }) => rng.chance(50) ? [rng.int(3, 8), rng.pick(["a", "b"])] : "miss"`);
    for (let round = 0; round < 2; round++) {
      const draws = [true, 2, 1, false];
      expect(call("play", 0, draws)).toEqual([5, "b"]);
      expect(draws).toEqual([false]);
      expect(call("play", 0, draws)).toBe("miss");
      expect(call("play", 0, [true, 0, 0])).toEqual([3, "a"]);
    }
  });

  it("is not run again for the same arguments", () => {
    const call = sandboxed("wrap: (input) => [input]");
    expect(call("wrap", { stake: 1 })).toBe(call("wrap", { stake: 1 }));
    expect(call("wrap", { stake: "1" })).toEqual([{ stake: "1" }]);
  });

  it("gets a real draw inside a try block", () => {
    const call = sandboxed("play(_, { rng }) { try { return rng.int(1, 6); } catch { return -1; } }");
    expect(call("play", 0, [3])).toBe(4);
  });

  it.each([
    ["a variable", "let calls = 0", "++calls"],
    ["a global", "", "(globalThis.calls = (globalThis.calls ?? 0) + 1)"],
    ["a prototype", "", "(Array.prototype.calls = ([].calls ?? 0) + 1)"],
    ["a growing map", "const seen = new Map()", "seen.set(input, Array(50000).fill(1)).size"],
  ])("keeps no state in %s from one call to the next", (_, prelude, count) => {
    const call = sandboxed(`count: (input) => ${count}`, prelude);
    expect([10, 11, 12].map((input) => call("count", input))).toEqual([1, 1, 1]);
  });

  it("sees nothing of the host", () => {
    const names = ["process", "require", "fetch", "console", "performance", "Promise", "WeakRef", "ArrayBuffer"];
    expect(sandboxed("look: (names) => names.filter((name) => name in globalThis)")("look", names)).toEqual([]);
  });

  it.each([
    ["throws", "throw new Error('no')", "HOOK_THREW"],
    ["throws a code of its own choosing", "throw Object.assign(new Error('no'), { code: 'RUDE' })", "HOOK_THREW"],
    ["throws what is not an error", "throw null", "HOOK_THREW"],
    ["throws something that never finishes describing itself", "throw { toString() { for (;;); } }", "HOOK_THREW"],
    ["loops for ever", "for (;;);", "OUT_OF_FUEL"],
    ["catches its own interruption", "for (;;) try { for (;;); } catch {}", "OUT_OF_FUEL"],
    ["backtracks for ever", "/(a+)+b/.test('a'.repeat(60))", "OUT_OF_FUEL"],
    ["recurses for ever", "const dive = () => dive() + 1; dive()", "STACK_OVERFLOW"],
    ["parses endless nesting", "JSON.parse('['.repeat(1e5))", "STACK_OVERFLOW"],
    ["allocates for ever", "const all = []; for (;;) all.push(Array(1e5).fill(0))", "OUT_OF_MEMORY"],
    ["allocates once, hugely", "'x'.repeat(5e8)", "OUT_OF_MEMORY"],
    ["spends its time in a built-in", SLOW, "TIMED_OUT"],
    ["is slow before each of many draws", `${SLOW.replace("20000", "12")} for (;;) context.rng.int(1, 6)`, "TIMED_OUT"],
    ["uses Math.random", "Math.random()", "IMPURE_CODE"],
    ["reads the clock", "Date.now()", "IMPURE_CODE"],
    ["changes its input", "input.list[0] = 2", "INPUT_MUTATED"],
    ["adds to its input", "input.list.push(2)", "INPUT_MUTATED"],
    ["changes its knobs", "context.knobs.step = 9", "INPUT_MUTATED"],
    ["returns too much", "return 'x'.repeat(1e5)", "OUTPUT_TOO_LARGE"],
    ["draws without end", "for (;;) context.rng.int(1, 6)", "TOO_MANY_DRAWS"],
    ["draws from no range", "context.rng.int(1, NaN)", "INVALID_DRAW"],
    ["picks from nothing", "context.rng.pick([])", "INVALID_DRAW"],
    ["garbles the guest's reply", "Object.prototype.toJSON = () => 5", "SANDBOX_CRASHED"],
  ])("that %s is stopped, and the next call is unharmed", (_, body, code) => {
    const call = sandboxed(`bad(input, context) { ${body} }, good: (input) => input + 1`);
    expect(codeOf(() => call("bad", { list: [1] }))).toBe(code);
    expect(call("good", 1)).toBe(2);
  });

  it("that is async fails without harm", () => {
    const call = sandboxed("async later() { await 1; }, good: (input) => input + 1");
    expect(codeOf(() => call("later"))).toMatch(/^[A-Z_]+$/);
    expect(call("good", 1)).toBe(2);
  });

  it("runs out of fuel at the same step whatever ran before", () => {
    const hooks = "spin(steps) { let done = 0; while (done < steps) done++; return 'done'; }";
    const mostSteps = (call: ReturnType<typeof sandboxed>, high: number) => {
      let low = 0;
      while (high - low > 1) {
        const middle = (low + high) >> 1;
        if (codeOf(() => call("spin", middle))) high = middle;
        else low = middle;
      }
      return low;
    };
    const most = mostSteps(sandboxed(hooks), 300_000);
    expect(most).toBeGreaterThan(40_000);
    expect(mostSteps(sandboxed(hooks), 777_777)).toBe(most);
  });
});

it("a pack that keeps timing out is quarantined, but not from following a log, and other packs go on", () => {
  const call = sandboxed(`slow() { ${SLOW} }, good: (input) => input + 1`);
  expect([1, 2, 3, 4].map((input) => codeOf(() => call("slow", input)))).toEqual([
    "TIMED_OUT",
    "TIMED_OUT",
    "TIMED_OUT",
    "PACK_QUARANTINED",
  ]);
  expect(asLogged(() => call("good", 1))).toBe(2);
  expect(codeOf(() => call("good", 1))).toBe("PACK_QUARANTINED");
  expect(sandboxed("good: (input) => input + 1")("good", 1)).toBe(2);
});

it("calls that each pass are stopped once one action has had its time, and the pack is not quarantined for it", () => {
  const call = sandboxed(`next(input) { "a".repeat(1e5).indexOf("ab"); return input + 1; }`);
  let input = 0;
  const later = asOneAction(() => {
    expect(() => {
      while (input < 1e6) input = call("next", input);
    }).toThrow("The hooks of one action took more than 1000 ms between them.");
    return [...[1, 2, 3].map((more) => codeOf(() => call("next", input + more))), asLogged(() => call("next", -5))];
  })();
  expect(later).toEqual(["TIMED_OUT", "TIMED_OUT", "TIMED_OUT", -4]);
  expect(asOneAction(() => call("next", -9))()).toBe(-8);
});

it("sliced work gives the same result in several slices, and makes a call that fails only once", () => {
  const call = sandboxed(`next(input) { for (let i = 0; i < 20000; i++); return input + 1; }, slow() { ${SLOW} }`);
  const slices = inSlices(() => {
    const stopped = codeOf(() => call("slow"));
    let total = 0;
    while (total < 300) total = call("next", total);
    return [stopped, total];
  });
  let step = slices.next();
  expect(step.done).toBe(false);
  while (!step.done) step = slices.next();
  expect(step.value).toEqual(["TIMED_OUT", 300]);
});

it("loading a pack counts as running it", () => {
  expect(codeOf(() => sandboxed("good: () => 1", "for (;;);")("good"))).toBe("OUT_OF_FUEL");
});
