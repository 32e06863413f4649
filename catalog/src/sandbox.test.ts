import { type Catalog, type Handler, HookDraws, type Rng, Stream } from "@boxman/engine";
import { loadSandboxed, loadTrusted } from "@boxman/packs";
import { evenSample, probeCatalog } from "@boxman/packs/check";
import { loadInterpreted } from "@boxman/packs/interpreter";
import { describe, expect, it } from "vitest";
import { BUILT_IN_PACKS, GAMES } from "./index.ts";

const COMPARED_PER_HOOK = 24;

// Compare the values as JSON, which has no negative zero, because a table stores its states and events as JSON.
expect.addEqualityTesters([(a, b) => (a === 0 && b === 0 ? true : undefined)]);

interface Call {
  readonly args: unknown[];
  readonly output: unknown;
}

/** Returns a catalog that records every call of its hooks, by product and hook. */
function recording(catalog: Catalog, calls: Map<string, Call[]>): Catalog {
  const products = catalog.products.map(({ def, handlers }) => {
    const noting = Object.entries(handlers).map(([hook, handler]) => {
      const made: Call[] = [];
      calls.set(`${def.id} ${hook}`, made);
      return [hook, (...args: never[]) => made[made.push({ args, output: handler(...args) }) - 1]?.output];
    });
    return { def, handlers: Object.fromEntries(noting) };
  });
  return { ...catalog, products };
}

/** Returns what a handler gives for some arguments on seeded draws, and how much of the stream it used. */
function outcome(handler: Handler, args: unknown[], seed: number) {
  const stream = new Stream(String(seed), "parity");
  // Triple the luck, so that rare chances come up.
  const rng: Rng = new HookDraws(stream).begin(300);
  const output = handler(...([...args.slice(0, -1), { ...(args.at(-1) as object), rng }] as never[]));
  return { output, drawn: stream.position };
}

describe.each(BUILT_IN_PACKS.map((pack) => [pack.manifest.name, pack] as const))("the %s pack", (_, pack) => {
  const direct = loadTrusted(pack);
  // Without its data, a pack runs every product from its bundle.
  const sandboxed = loadSandboxed({ ...pack, data: undefined });
  const interpreted = loadInterpreted({ ...pack, data: undefined });

  it.each(direct.products.map((product, at) => [product.def.id, product, at] as const))(
    "%s passes the validator's probes, and gives the same results directly, in the sandbox and interpreted",
    (id, product, at) => {
      const calls = new Map<string, Call[]>();
      expect(probeCatalog(recording({ products: [product], rules: [] }, calls), { kits: GAMES })).toEqual([]);
      for (const hook of product.def.hooks) {
        const made = calls.get(`${id} ${hook}`) ?? [];
        expect(made.length, `${hook} has probes`).toBeGreaterThan(0);
        const acted = evenSample(made, 2000).filter(
          ({ args, output }) => JSON.stringify(output) !== JSON.stringify(args[0]),
        );
        const chosen = [...evenSample(acted, COMPARED_PER_HOOK), ...evenSample(made, COMPARED_PER_HOOK / 2)];
        const through = (handler: Handler | undefined) =>
          chosen.map(({ args }, seed) => outcome(handler as Handler, args, seed));
        const expected = through(product.handlers[hook]);
        expect(through(sandboxed.products[at]?.handlers[hook])).toEqual(expected);
        expect(through(interpreted.products[at]?.handlers[hook])).toEqual(expected);
      }
    },
  );
});
