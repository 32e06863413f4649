import { blackjackKit } from "@boxman/blackjack/kit";
import { craps } from "@boxman/craps";
import { crapsKit } from "@boxman/craps/kit";
import { expect, it } from "vitest";
import { bettorHook, manifest, oneChip } from "../../test/sources.ts";
import { zipOf } from "../../test/zip.ts";
import { compileOrThrow } from "../compile/compile.ts";
import { checkPack } from "./check.ts";
import { evenSample } from "./explore.ts";
import { checkWorker } from "./job.ts";
import { packWarnings } from "./warnings.ts";

const SOUND = bettorHook("return events;");
const HOOK = "onPostResolve: (events) => events,";
const ROW = 'id: "a", name: "A", text: "A.", kind: "permanent"';

/** These tests are about words, so a small share of the probes is enough. */
const kits = [crapsKit, blackjackKit].map((kit) => ({
  ...kit,
  probes: { probesFor: (...args) => evenSample([...kit.probes.probesFor(...args)], 30) },
}));
const check = (source, options = {}) => checkPack(source, { kits, ...options });
const alone = (code, game = "craps") => ({
  "pack.json": manifest({ game }),
  "products/a.ts": `import { defineProduct } from "@boxman/sdk";\n${code}`,
});

it.each([
  [oneChip("bettor", `knobs: { a: money(1) }, ${HOOK}`), /^money is not imported/],
  [bettorHook("return events.map((e) => addScore(e, 1));"), /^addScore is not imported/],
  [bettorHook("return events.map((e) => boost(e, ctx.knobs.bonus));"), /no knob called bonus/],
  [bettorHook("return ctx.bankroll ? events : events;"), /context has no bankroll.*`reads`/],
  [bettorHook("return ctx.roll.sum ? events : events;"), /^Roll has no sum\. It has dice, total\./],
  [bettorHook("console.log(1); return events;"), /A pack has no `console`/],
  [bettorHook("return refund(events);", 'import { refund } from "../lib/Refund";'), /no file lib\/Refund\.ts/],
  [bettorHook("return data;", 'import data from "../data.json";'), /no file data\.json.*such as lib\//],
  [bettorHook("return bost(events);", 'import { bost } from "@boxman/sdk";'), /Did you mean "boost"/],
  [oneChip("bettor", `knobs: { a: 5 }, ${HOOK}`), /knobs\.a needs a unit/],
  [oneChip("bettor", "onPostResolve: async (events) => events,"), /onPostResolve is async/],
  [oneChip("bettor", "remember: (n) => n + 1,"), /no `memory`/],
  [oneChip("bettor", "memory: 0, remember: (_, event) => event.roll.total,"), /Only some events have roll/],
  [{ ...SOUND, "chips/new.ts": "" }, /^This file is empty/],
  [alone(`export default [defineProduct({ ${ROW} })];`), /one product, not a list/],
  [alone(`export default defineProduct({ ${ROW}, game: "blackjack", natural: () => true });`), /pack\.json says craps/],
])("the first problem names the cause: %#", async (source, words) => {
  expect((await check(source)).problems[0]?.message).toMatch(words);
});

it.each([
  [alone(`export default defineProduct({ ${ROW}, natural: (is, { hand }) => is });`, "blackjack"), 'game: "blackjack"'],
  [alone(`export default { ${ROW}, shopPrice: (price, ctx) => price };`), "Wrap the row"],
])("a row that loses its types has one problem, not one for each parameter: %#", async (source, words) => {
  expect((await check(source)).problems).toMatchObject([{ line: 2, message: expect.stringContaining(words) }]);
});

it("a throw is placed in its file, whatever the file is called", async () => {
  const file = "lib/café 100% #1.ts";
  const { problems } = await check({
    ...bettorHook("return fail();", 'import { fail } from "../lib/cafe\u0301 100% #1";'),
    [file]: '\nexport function fail(): never { throw new Error("no"); }',
  });
  expect(problems).toMatchObject([{ code: "HOOK_THREW", file, line: 2 }]);
});

it.each([
  [{ "chip/two.ts": "" }, "UNUSED_FILE", "chip/two.ts", /Did you mean "chips"/],
  [{ "two.ts": "" }, "UNUSED_FILE", "two.ts", /chips\/, products\/ or rules\//],
  [
    { "bosses/a.json": "{}" },
    "UNUSED_FILE",
    "bosses/a.json",
    /rules, modes and feats from rules\/, modes\/ or feats\//,
  ],
  [{ "mine.ts": "defineBot({})" }, "UNUSED_FILE", "mine.ts", /\.bot\.ts/],
  [bettorHook("wins++; return events;", "let wins = 0;"), "FORGOTTEN_CHANGE", "chips/chip.ts", /changes wins/],
  [
    bettorHook("seen.all.push(1); return events;", "const seen = { all: [0] };"),
    "FORGOTTEN_CHANGE",
    "chips/chip.ts",
    /seen/,
  ],
  [{ "chips/a.jsonl": "" }, "UNUSED_FILE", "chips/a.jsonl", /products end in \.ts/],
  [{ "tests/a.jsonl": "" }, "UNUSED_FILE", "tests/a.jsonl", /scenarios from scenarios\//],
  [oneChip("bettor", `icon: "shark-jaw", ${HOOK}`), "UNKNOWN_ICON", "chips/chip.ts", /"shark-jaw".*"shark-jaws"/],
  [
    oneChip("bettor", HOOK, 'export const two = defineChip({ id: "two" });'),
    "UNUSED_PRODUCT",
    "chips/chip.ts",
    /^two /,
  ],
])("content that no table would show gets a warning: %#", async (files, code, file, words) => {
  const source = { ...SOUND, ...files };
  expect(packWarnings(source, await compileOrThrow(source, [craps]))).toMatchObject([
    { code, file, message: expect.stringMatching(words) },
  ]);
});

it("a warning does not fail the check, and a file that is imported gets none", async () => {
  const source = {
    ...oneChip("bettor", `icon: "no-such-icon", ${HOOK}`, 'import type { A } from "../lib/a";'),
    "lib/a.ts": 'import data from "./data.json";\nexport type A = typeof data;',
    "lib/data.json": "{}",
    "docs/notes.md": "",
  };
  const steps = [];
  const report = await check(source, { onProgress: (step) => steps.push(step) });
  expect(report).toMatchObject({ ok: true, warnings: [{ code: "UNKNOWN_ICON", product: "test/chip", line: 4 }] });
  expect(steps).toEqual(["Compiling", "Trying test/chip (1 of 1)", "Playing scenarios", "Checking types"]);
});

it("a hook's own variable may have the name of a top-level one", async () => {
  const source = bettorHook(
    "let total = 0; total++; return events;",
    "let total = 0; for (const n of [1]) total += n;",
  );
  expect(packWarnings(source, await compileOrThrow(source, [craps]))).toEqual([]);
});

it("a hook may pass on an id that it was given, even in a pack that is called other", async () => {
  const code = `import { giveProduct } from "@boxman/sdk";
export default defineProduct({ ${ROW}, onSell: ({ productId }) => [giveProduct(productId)] });`;
  const source = { ...alone(code), "pack.json": manifest({ name: "other" }) };
  expect((await check(source, { kits: [crapsKit] })).problems).toEqual([]);
});

it("a pack with nothing in it gets a warning", async () => {
  expect(await check({ "pack.json": manifest() })).toMatchObject({ ok: true, warnings: [{ code: "EMPTY_PACK" }] });
});

it("the registry takes a zip, but refuses one that it would have to trim", async () => {
  const entries = Object.entries(SOUND).map(([path, content]) => ({ name: `top/${path}`, content }));
  const repack = (...more) => checkWorker([crapsKit])({ upload: zipOf([...entries, ...more]) });
  expect((await repack()).source).toEqual(SOUND);
  expect(await repack({ name: "top/chips/b.tsx" })).toMatchObject({
    code: "STRAY_FILE",
    message: expect.stringContaining("chips/b.tsx"),
  });
});
