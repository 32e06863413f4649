import { craps } from "@boxman/craps";
import { HookDraws, Stream } from "@boxman/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bettorHook } from "../../test/sources.ts";
import { compileOrThrow } from "../compile/compile.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { Interpreter } from "./interpreter.ts";

const PRELUDE = `const TABLE = { a: 1, b: [2, 3] }; const SEEN = new Set([1]); const KEYS = SEEN.keys(); let calls = 0;
  const counter = (() => { let count = 0; return () => ++count; })(); const PATTERN = /a/; const EVERY = /a/g;
  var Odd = class extends Error { #secret = 1; };
  var Tally = class _Tally { static START = 10; static of(n) { return new _Tally(n); } count = _Tally.START; unset;
    constructor(step) { this.step = step; } add() { this.count += this.step; return this; } get twice() { return this.count * 2; } };
  const SHARED = new Tally(1);`;

/** Loads hooks with these bodies, and returns the ways to call each on the same input and draws. */
function hooks(bodies: readonly string[], prelude = PRELUDE) {
  const fields = bodies.map((body, at) => `${at}: (input, ctx) => { ${body} }`);
  const bundle = `${prelude}; var boxmanPack = { default: { a: { ${fields} } } };`;
  const [sandbox, interpreter] = [new Sandbox(bundle), new Interpreter(bundle)];
  const outcome = (call: (...args: never[]) => unknown) => {
    const stream = new Stream("seed", "test");
    const shared = { id: "twice" };
    const input = { list: [3, 1, 2], text: "place-6", none: null, left: shared, others: [shared] };
    const context = { knobs: { step: 2 }, absent: undefined, rng: new HookDraws(stream).begin(100) };
    try {
      return { value: call(...([input, context] as never[])), drawn: stream.position, input };
    } catch (error) {
      return { code: (error as { code?: string }).code ?? error, input };
    }
  };
  return bodies.map((_, at) => ({
    inQuickJs: () => outcome(sandbox.handler("a", `${at}`)),
    /** The first call also goes to QuickJS, so this gives the outcome of the second. */
    withShortcut() {
      const handler = sandbox.handler("a", `${at}`, interpreter.shortcut);
      outcome(handler);
      return outcome(handler);
    },
    isAnswered: () => outcome((...args) => interpreter.call("a", `${at}`, args, [])).value !== undefined,
  }));
}

const ANSWERED = [
  "return input",
  "return [1 + 2 * 3, 7 % -4, -7 >> 1, 5 / 2, '1' + 2, 1 < '2', ~5, -0, 0.1 + 0.2 + '', null == ctx.absent, typeof ctx.rng.int]",
  "return [1.1 ** 17, Math.pow(2, 0.5), Math.log2(10), Math.round(-2.5), Math.max(...input.list), Math.trunc('4.5')]",
  "return [Number((BigInt(1e15) * BigInt(175)) / 100n), Number.isInteger(2), String(1e21), parseInt('6th')]",
  "const { list: [first, , ...rest], missing = ctx.knobs.step, ...others } = input; return [first, rest, missing, others]",
  "return { ...input.left, ...(input.none && { a: 1 }), [input.text]: 1, 2: 'first', method() {}, method: 3 }",
  "return [input.none?.a.b ?? 'none', input.nothing?.() ?? 0, input.list?.[9] ?? 1, 'a' in TABLE, 'z' in TABLE]",
  "let total = 0; for (const item of input.list) { if (item === 1) continue; total += item; } return total",
  "const made = []; for (let at = 0; at < 3; at++) made.push(() => at); return made.map((read) => read())",
  "let at = 0; do at++; while (at < 0); while (true) if (at++ > 3) break; for (const key in TABLE) at += key; return at",
  "const out = []; for (const n of [1, 2, 9]) switch (n) { case 1: out.push('a'); default: out.push('b'); break; case 2: } return out",
  "function twice(n) { return n < 1 ? 0 : half(n) + 2; } function half(n) { return twice(n - 1); } return twice(5)",
  "const counts = {}; for (const n of [1, 1, 2]) counts[n] = (counts[n] ?? 0) + 1; counts.c ??= 5; delete counts[2]; return counts",
  "let [a, b] = [1, 2]; [a, b] = [b, a]; { const a = 5; b += a; } return [a, b, a++, --b]",
  "return [input.list.toSorted(), [...input.list, 10].sort((a, b) => (a % 2) - (b % 2)), input.list.reduce((a, b) => a + b)]",
  "return [input.list.flatMap((n) => [n, n]).slice(-3).join('-'), Array(2).fill(0), Array.from({ length: 2 }, (_, at) => at)]",
  "const list = [1, 2, 3]; list.splice(1, 1, 'x', 'y'); list.unshift(list.pop()); return list.concat([0], 5).filter(Boolean)",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: This is a hook's code.
  "return [input.text.split('-').map(Number).at(-1), input.text.startsWith('place'), '7'.padStart(3, '0'), `${input.text[0]}!`]",
  "const map = new Map([['a', 1]]).set('b', 2); return [[...map], [...new Set([1, 1, 2])], map.size, SEEN.has(1), [...map.keys()]]",
  "return Object.fromEntries(Object.entries(TABLE).map(([key, value]) => [key.toUpperCase(), value]))",
  "const own = {}; return [own === own, TABLE.b === TABLE.b, input.list === input.list, TABLE]",
  "const { rng } = ctx; return [rng.int(1, 6), rng.chance(50), rng.pick(input.list), rng.each(input.list).oneIn(2)]",
  "const tally = Tally.of(3).add().add(); return [tally.count, tally.twice, tally.unset ?? tally.absent ?? 0, SHARED.twice, typeof Odd]",
  "const own = { n: 2, all() { return input.list.map((each) => each * this.n); } }; return own.all()",
  "return (function factorial(n) { return n < 2 ? 1 : n * factorial(n - 1); })(5)",
  "return [PATTERN.test(input.text), input.text.match(/([a-z]+)-(.)/), 'banana'.replace(EVERY, '$&$&'), 'a1b'.split(/[0-9]/)]",
  "return [new RegExp('^PL', 'i').test(input.text), 'a'.localeCompare('B'), (1.005).toFixed(2), (255).toString(16)]",
  "const copy = JSON.parse(JSON.stringify(input.left)); copy.id += '!'; return [copy, JSON.stringify([-0, 1e21, TABLE])]",
  "const out = []; try { out.push(1); return out; } catch (error) { throw error; } finally { out.push(2); }",
];

const LEFT_TO_QUICKJS = [
  // These reach for the host, or for a prototype.
  "return typeof input.constructor",
  "return input['__proto__'] === null",
  "return (() => 0).constructor('return typeof process')()",
  "return input.list.map.name",
  "return Object.values(ctx)[1].int.name",
  "return typeof { ...ctx.rng }.int.constructor",
  "return [typeof process, typeof globalThis]",
  "const own = {}; own['__proto__'] = { a: 1 }; return own.a",
  "return { __proto__: { a: 1 } }.a",
  "return Object.fromEntries([['__proto__', { a: 1 }]]).a ?? 0",
  "return { valueOf: () => 1 } + 1",
  "return { toJSON: () => 5 }",
  "return JSON.stringify({ toJSON: () => 5 })",
  `return JSON.parse('{"__proto__": {"a": 1}}').a ?? 0`,
  "return [typeof SHARED.constructor, typeof Tally.prototype]",
  "return typeof PATTERN.partsFor",
  "return { get a() { return 1; } }",
  "const Math = 1; return Math.floor(1.5)",
  // These change their input, or keep some state.
  "input.list[0] = 2",
  "input.list.sort()",
  "delete input.text",
  "Object.assign(ctx.knobs, { step: 9 })",
  "return ++calls",
  "return counter()",
  "return ++TABLE.a",
  "return SEEN.add(SEEN.size + 1).size",
  "return [...KEYS]",
  "return SHARED.add().count",
  "return [EVERY.test('a'), EVERY.test('a')]",
  "return Tally.START++",
  "Object.freeze([]).push(1)",
  // These fail, or are too large.
  "throw new Error('no')",
  "return input.none.a",
  "Tally.of(1).twice = 1",
  "return Tally(1)",
  "return Tally.of(1)",
  "new RegExp('('); return 1",
  "return /^(a+)+$/.test('a'.repeat(16) + 'b')",
  "for (;;) try { return ctx.rng.int(1, 6); } catch {}",
  "const a = 1; a = 2",
  "const early = late; const late = 1",
  "for (;;);",
  "const dive = () => dive(); dive()",
  "let text = 'ab'; for (;;) text += text",
  "let big = 3n; for (let at = 0; at < 12; at++) big *= big; return big > 0n",
  "return 'x'.repeat(5e8)",
  "return Array(1e7).fill(0).length",
  "let list = []; for (let at = 0; at < 15; at++) list = [list, list]; return list.length && list",
  "const own = []; own.push(own); return own",
  "return [NaN, undefined, new Set()]",
  "return Math.random() + Date.now()",
  "return Array.from({ length: 99 }, (_, at) => (at + 0.5) ** 1.5)",
  // These would not give what QuickJS gives.
  "return input.others.includes(input.left)",
  "return input.left === input.others[0]",
  "return Object.keys(ctx)",
  "return [5, 4, 3, 2, 1, 0].sort(() => (ctx.rng.chance(50) ? 1 : -1))",
  "return [1, 2, 3].sort((a, b) => ((b - a + 3) % 3 === 1 ? -1 : 1))",
  // These are not known. The first has drawn by then.
  "const face = ctx.rng.int(1, 1000); return [face, PATTERN.source, ctx.rng.int(1, 1000)]",
  "if (input.none) { var calls = 5; } return calls ?? 'hoisted'",
  "try { return input.none.a; } catch { return 1; }",
  "try {} catch { var calls; } return calls ?? 'hoisted'",
  "return input.list.map(function () { return this.a; }, TABLE)",
  "return new Odd() instanceof Error",
];

describe.each([
  ["answers as QuickJS does", ANSWERED, true],
  ["leaves to QuickJS", LEFT_TO_QUICKJS, false],
])("the interpreter %s", (_, bodies, isAnswered) => {
  const loaded = hooks(bodies);
  it.each(bodies.map((body, at) => [body, loaded[at]] as const))("%s", (_, hook) => {
    expect(hook.isAnswered()).toBe(isAnswered);
    expect(hook.withShortcut()).toStrictEqual(hook.inQuickJs());
  });
});

it("a pack that changes a built-in as it loads is left to QuickJS", () => {
  const [hook] = hooks(["return Math.floor(1.5)"], "Math.floor = () => 7");
  expect(hook.withShortcut().value).toBe(7);
});

it("a pack is answered as the compiler bundles it, with the SDK", async () => {
  const { bundle } = await compileOrThrow(
    bettorHook('return onWins(events, ["place"], (win) => boost(win, 50));', 'import { onWins } from "@boxman/sdk";'),
    [craps],
  );
  const win = {
    player: "Ann",
    betId: "place-6",
    kind: "win",
    stake: 6,
    payout: 8,
    principalReturned: 6,
    principalLost: 0,
    score: 0,
  };
  const answer = new Interpreter(bundle).call("chips/chip.ts", "onPostResolve", [[win], {}], []);
  expect(answer?.value).toEqual([{ ...win, payout: 12 }]);
});

it("a hook that draws too often is refused as it is in QuickJS", () => {
  const [hook] = hooks(["for (;;) ctx.rng.int(1, 6)"]);
  expect(hook.withShortcut().code).toBe("TOO_MANY_DRAWS");
});

it("random expressions give what they give in QuickJS", () => {
  const leaves =
    "0 -0 1 -1 2 2.5 NaN 3n '' '2' 'a' null undefined true input.list input.text TABLE TABLE.b [] [[1],2] ({a:1}) Boolean /a|-/g SHARED Tally ctx.rng.int(0,3)";
  const methods =
    "at concat fill flat flatMap includes indexOf join localeCompare map match padEnd push reduce repeat replace reverse slice sort splice split test toFixed toSpliced with";
  const statics =
    "Array Array.from BigInt JSON.parse JSON.stringify Math.max Math.pow Math.round Number Object.assign Object.entries Object.fromEntries Object.hasOwn String new/**/Set";
  const words = (text: string) => fc.constantFrom(...text.split(" "));
  const { expression } = fc.letrec<{ expression: string }>((tie) => {
    const [inner, some] = [tie("expression"), fc.array(tie("expression"), { maxLength: 3 })];
    return {
      expression: fc.oneof(
        { maxDepth: 2 },
        words(leaves),
        fc
          .tuple(inner, words("+ - * / % ** < >= === == != & << >>> && || ?? in"), inner)
          .map(([a, op, b]) => `(${a}) ${op} (${b})`),
        fc.tuple(words("- + ! ~ typeof"), inner).map(([op, a]) => `${op} (${a})`),
        fc.tuple(inner, inner).map(([a, b]) => `(${a})?.[${b}]`),
        fc.tuple(inner, inner).map(([a, b]) => `{ ...(${a}), list: [...(${b})] }`),
        fc
          .tuple(fc.oneof(words("[3,1,2] 'a-b'"), inner), words(methods), some)
          .map(([a, name, args]) => `(${a}).${name}(${args})`),
        fc.tuple(words(statics), some).map(([name, args]) => `${name}(${args})`),
      ),
    };
  });
  const bodies = fc.sample(expression, { seed: 1, numRuns: 1800 }).map((each) => `return [${each}]`);
  const answered = hooks(bodies).flatMap((hook, at) => (hook.isAnswered() ? [{ hook, body: bodies[at] }] : []));
  expect(answered.length).toBeGreaterThan(300);
  for (const { hook, body } of answered) expect(hook.withShortcut(), body).toStrictEqual(hook.inQuickJs());
});
