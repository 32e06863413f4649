import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const ROW = 'id: "a", name: "A", text: "A."';
/** Each case is one line of a file, together with whether that line must compile. */
const CASES = [
  [true, `defineChip({ ${ROW}, side: "shooter", onPostRoll: (raw, { skilled }) => (skilled ? roll(3, 4) : raw) })`],
  [
    true,
    `defineChip({ ${ROW}, side: "bettor", reads: ["bankroll"], onPostResolve: (events, ctx) => (ctx.bankroll > ctx.roll.total ? events : events) })`,
  ],
  [
    true,
    `defineChip({ ${ROW}, side: "bettor", knobs: { more: percent(5) }, memory: 0, remember: (n, _, { knobs }) => n + knobs.more })`,
  ],
  [false, `defineChip({ ${ROW}, side: "bettor", onPostRoll: (raw: Roll) => raw })`],
  [false, `defineChip({ ${ROW}, side: "shooter", onPostResolve: (events: SettlementEvent[]) => events })`],
  [false, `defineChip({ ${ROW}, side: "bettor", skillThresholds: {} })`],
  [false, `defineChip({ ${ROW}, side: "shooter", reads: ["bankroll"] })`],
  [false, `defineChip({ ${ROW}, side: "shooter", onPostRoll: (raw, ctx) => (ctx.bankroll ? raw : raw) })`],
  [
    false,
    `defineChip({ ${ROW}, side: "shooter", memory: 0, remember: (n, event) => (event.type === "settled" ? 1 : n) })`,
  ],
  [
    false,
    `defineChip({ ${ROW}, side: "bettor", onPostResolve: (events, ctx) => { ctx.roll.dice[0] = 6; return events; } })`,
  ],
  [false, `defineChip({ ${ROW}, side: "bettor", onPostResolve: (events, ctx) => (ctx.bankroll ? events : events) })`],
  [
    false,
    `defineChip({ ${ROW}, side: "bettor", knobs: { more: percent(5) }, onPostResolve: (events, { knobs }) => (knobs.less ? events : events) })`,
  ],
  [false, `defineProduct({ ${ROW}, kind: "core", side: "bettor", onPostRoll: (raw: Roll) => raw })`],
  [false, `({ ${ROW}, side: "shooter", onPostResolve: (events: SettlementEvent[]) => events }) satisfies Chip`],
];

test("crossing sides does not compile", () => {
  const path = fileURLToPath(new URL("cases.ts", import.meta.url));
  const imports =
    'import { type Chip, defineChip, defineProduct, percent, type Roll, roll, type SettlementEvent } from "./index.ts";';
  const text = [imports, ...CASES.map(([, code]) => `${code};`)].join("\n");
  const settings = {
    strict: true,
    target: "es2023",
    lib: ["es2023"],
    module: "preserve",
    types: [],
    allowImportingTsExtensions: true,
    noEmit: true,
  };
  const { options } = ts.convertCompilerOptionsFromJson(settings, ".");
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === path ? text : readFile(name));
  const program = ts.createProgram([path], options, host);
  const file = program.getSourceFile(path);
  const failing = new Set(
    program.getSemanticDiagnostics(file).map(({ start }) => file.getLineAndCharacterOfPosition(start).line),
  );
  expect(CASES.map(([, code], index) => [!failing.has(index + 1), code])).toEqual(CASES);
  expect(failing.has(0)).toBe(false);
});
