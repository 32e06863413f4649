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
import { BUILT_IN_PACKS, GAMES } from "../src/index.ts";
import { namedProducts, randomProduct } from "./random-data.ts";

const COUNT = 30;
const games = GAMES.map(({ game }) => game);

test("at least half of the built-in products are data", () => {
  const data = BUILT_IN_PACKS.flatMap((pack) => Object.keys(pack.data ?? {}));
  expect(2 * data.length).toBeGreaterThan(BUILT_IN_PACKS.flatMap(({ products }) => products).length);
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
  const problemsOf = async (source) =>
    (await checkPack(source, { kits: GAMES })).problems.map(
      ({ file, code, message }) =>
        `${code} ${message} ${JSON.stringify(JSON.parse(asData(products)[file.replace(/ts$/, "json")] ?? "0"))}`,
    );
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

  test("random products pass the validator, as data and as TypeScript", async () => {
    expect(await problemsOf(asData(products))).toEqual([]);
    expect(await problemsOf(asCode(products))).toEqual([]);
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
