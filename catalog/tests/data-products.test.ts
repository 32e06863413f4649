import { readFileSync } from "node:fs";
import { Content, HookDraws, MAX_DRAWS, NO_LUCK, Stream } from "@boxman/engine";
import { loadSandboxed } from "@boxman/packs";
import { checkPack } from "@boxman/packs/check";
import { compileOrThrow } from "@boxman/packs/compile";
import {
  asSort,
  dataProductIn,
  edited,
  fileOf,
  newProduct,
  pathOf,
  toTypeScript,
  VOCABULARIES,
  writeText,
} from "@boxman/sdk/data";
import { describe, expect, test } from "vitest";
import { evenSample } from "../../packages/packs/src/check/explore.ts";
import { typeProblems } from "../../packages/packs/src/check/types.ts";
import { BUILT_IN_PACKS, GAMES } from "../src/index.ts";
import { namedProducts, randomProduct } from "./random-data.ts";

const COUNT = 30;
const games = GAMES.map(({ game }) => game);

test("at least half of the built-in products are data", () => {
  const data = BUILT_IN_PACKS.flatMap((pack) => Object.keys(pack.data ?? {}));
  expect(2 * data.length).toBeGreaterThan(BUILT_IN_PACKS.flatMap(({ products }) => products).length);
});

test("the manual's example passes the validator", async () => {
  const manual = readFileSync(new URL("../../docs/builder.md", import.meta.url), "utf8");
  const source = {
    "pack.json": JSON.stringify({ name: "manual", version: "1.0.0", game: "craps" }),
    "chips/example.json": /```json\n(.*?)```/s.exec(manual)[1],
  };
  const { problems, pack } = await checkPack(source, { kits: GAMES });
  expect([problems, pack.products[0].hooks]).toEqual([[], ["onPostResolve", "remember"]]);
});

test.each([
  [{ side: "shooter" }, /clauses.0.when: a permanent on the shooter's side cannot have "betWins"/],
  [{ knobs: {} }, /there is no knob "bonus"/],
  [{ knobs: { "x); process.exit(": { unit: "percent", default: 1 } } }, /knobs/],
  [{ knobs: { bonus: { unit: "percent", default: 50, max: 10 } } }, /must be from 0% to 10%/],
  [
    { clauses: [{ when: { type: "betWins", bets: ["field"] }, do: [{ type: "landOnPoint" }] }] },
    /cannot follow "betWins"/,
  ],
  [{ clauses: [{ when: { type: "betWins", bets: ["process.exit()"] }, do: [] }] }, /clauses.0.when.bets.0/],
])("a bettor chip with %j is refused, also when it is already stored", async (change, message) => {
  const [vocabulary] = VOCABULARIES;
  const good = newProduct(vocabulary, vocabulary.sorts[0], "chip", "Chip");
  const source = (product) => ({
    "pack.json": JSON.stringify({ name: "bad", version: "1.0.0", game: "craps" }),
    "chips/chip.json": fileOf(product),
  });
  await expect(compileOrThrow(source({ ...good, ...change }), games)).rejects.toThrow(message);
  const stored = {
    ...(await compileOrThrow(source(good), games)),
    data: { "chips/chip.json": { ...good, ...change } },
  };
  expect(() => loadSandboxed(stored).products[0].handlers.onPostResolve([], {})).toThrow(message);
});

describe.each(VOCABULARIES.map((each) => [each.game.id, each]))("at %s", (game, vocabulary) => {
  const kit = GAMES.find((each) => each.game.id === game);
  const manifest = { "pack.json": JSON.stringify({ name: "random", version: "1.0.0", game }) };
  const asData = (products) => ({
    ...manifest,
    ...Object.fromEntries(products.map((each) => [pathOf(each), fileOf(each)])),
  });
  const asCode = (products) => ({
    ...manifest,
    ...Object.fromEntries(
      products.map((each) => [pathOf(each).replace(/json$/, "ts"), toTypeScript(vocabulary, each)]),
    ),
  });
  const problemsOf = async (source) => (await checkPack(source, { kits: GAMES })).problems;
  const draws = new Stream(`data ${game}`, "products");
  const products = [
    ...namedProducts(vocabulary),
    ...Array.from({ length: COUNT }, (_, at) => randomProduct(vocabulary, `p${at}`, draws)),
  ];

  test("each sort starts as a valid product, and can be made into every other", async () => {
    const starts = vocabulary.sorts.map((sort, at) => newProduct(vocabulary, sort, `s${at}`, sort.name));
    expect(await problemsOf(asData(starts))).toEqual([]);
    const changed = starts.flatMap((start) =>
      vocabulary.sorts.map((sort, at) => asSort(vocabulary, { ...start, id: `${start.id}-${at}` }, sort)),
    );
    expect((await compileOrThrow(asData(changed), games)).products).toHaveLength(changed.length);
  });

  test("random products pass the validator, and their TypeScript type-checks", async () => {
    expect(await problemsOf(asData(products))).toEqual([]);
    const code = asCode(products);
    const files = Object.keys(code).filter((file) => file.endsWith(".ts"));
    expect(typeProblems(code, game, files)).toEqual([]);
  });

  test("random products open again as they were saved, and have a text with no gaps", () => {
    for (const product of products) {
      const opened = dataProductIn(vocabulary, fileOf(product));
      expect(opened).toEqual(product);
      expect(edited(vocabulary, opened, () => ({}), true)).toEqual(product);
      expect(writeText(vocabulary, opened)).not.toMatch(/undefined|object| {2}/);
    }
  });

  test("the builder opens each built-in data product without changing it", () => {
    for (const product of Object.values(BUILT_IN_PACKS.find((pack) => pack.manifest.game === game).data))
      expect(edited(vocabulary, product, () => ({}), true)).toEqual(product);
  });

  test("a random product that runs directly does what its TypeScript does in the sandbox", async () => {
    const [direct, sandboxed] = await Promise.all(
      [asData, asCode].map(
        async (write) => new Content(game, loadSandboxed(await compileOrThrow(write(products), games)), {}),
      ),
    );
    let changed = 0;
    for (const { id } of products) {
      const [data, code] = [direct, sandboxed].map((content) => content.product(`random/${id}`));
      expect(data.def).toEqual(code.def);
      for (const [at, { hook, input, context }] of evenSample([...kit.probes.probesFor(data, direct)], 30).entries()) {
        const [fromData, fromCode] = [data, code].map(({ handlers, knobs, memory }) => {
          const all = {
            ...context,
            knobs,
            memory,
            rng: new HookDraws(new Stream(id, `${at}`)).begin(NO_LUCK, MAX_DRAWS),
          };
          const inputs = [...(hook === "remember" ? [memory] : []), ...(input === undefined ? [] : [input])];
          return JSON.stringify(handlers[hook](...inputs, all));
        });
        expect(fromData).toBe(fromCode);
        if (fromData !== JSON.stringify(input) && fromData !== "[]") changed++;
      }
    }
    expect(changed).toBeGreaterThan(COUNT * 3);
  });
});
