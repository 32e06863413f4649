import { type Catalog, type Handler, HookDraws, type Rng, Stream } from "@boxman/engine";
import { loadSandboxed, loadTrusted } from "@boxman/packs";
import { evenSample, probeCatalog } from "@boxman/packs/check";
import { loadInterpreted } from "@boxman/packs/interpreter";
import { describe, expect, it } from "vitest";
import { BUILT_IN_SOURCES } from "../generated/sources.ts";
import { BUILT_IN_PACKS, GAMES } from "./index.ts";

const COMPARED_PER_HOOK = 24;

// Compare the values as JSON, which has no negative zero, because a table stores its states and events as JSON.
expect.addEqualityTesters([(a, b) => (a === 0 && b === 0 ? true : undefined)]);

interface Call {
  readonly args: unknown[];
  readonly output: unknown;
}

function handlersOf({ products, ruleHandlers }: Catalog, id: string): Record<string, Handler> {
  return products.find(({ def }) => def.id === id)?.handlers ?? ruleHandlers[id];
}

/** Returns a catalog of one row, which records every call of its hooks, and of the products that the row's file names. */
function recording(catalog: Catalog, id: string, file: string, calls: Map<string, Call[]>): Catalog {
  const noting = Object.entries(handlersOf(catalog, id)).map(([hook, handler]) => {
    const made: Call[] = [];
    calls.set(hook, made);
    return [hook, (...args: never[]) => made[made.push({ args, output: handler(...args) }) - 1]?.output];
  });
  const handlers = Object.fromEntries(noting);
  const isNamed = (name: string) => name === id || file.includes(`${name.slice(name.indexOf("/") + 1)}"`);
  return {
    products: catalog.products
      .filter(({ def }) => isNamed(def.id))
      .map((product) => (product.def.id === id ? { ...product, handlers } : product)),
    rules: catalog.rules.filter((rule) => rule.id === id),
    ruleHandlers: { [id]: handlers },
  };
}

/** Returns what a handler gives for some arguments on seeded draws, and how much of the stream it used. */
function outcome(handler: Handler, args: unknown[], seed: number) {
  const stream = new Stream(String(seed), "parity");
  // Triple the luck, so that rare chances come up.
  const rng: Rng = new HookDraws(stream).begin(300);
  const output = handler(...([...args.slice(0, -1), { ...(args.at(-1) as object), rng }] as never[]));
  return { output, drawn: stream.position };
}

describe.each(BUILT_IN_PACKS.map((pack) => [pack.manifest.name, pack] as const))("the %s pack", (name, pack) => {
  const direct = loadTrusted(pack);
  // Without its data, a pack runs every product from its bundle.
  const sandboxed = loadSandboxed({ ...pack, data: undefined });
  const interpreted = loadInterpreted({ ...pack, data: undefined });

  const rows = [...pack.products, ...pack.rules.filter(({ hooks }) => hooks?.length)];

  it.each(rows.map(({ id, hooks }) => [id, hooks] as const))(
    "%s passes the validator's probes, and gives the same results directly, in the sandbox and interpreted",
    (id, hooks) => {
      const calls = new Map<string, Call[]>();
      const catalog = recording(direct, id, BUILT_IN_SOURCES[name][pack.files[id]], calls);
      expect(probeCatalog(catalog, { kits: GAMES, products: [id] })).toEqual([]);
      for (const hook of hooks) {
        const made = calls.get(hook) ?? [];
        expect(made.length, `${hook} has probes`).toBeGreaterThan(0);
        const acted = evenSample(made, 2000).filter(
          ({ args, output }) => JSON.stringify(output) !== JSON.stringify(args[0]),
        );
        const chosen = [...evenSample(acted, COMPARED_PER_HOOK), ...evenSample(made, COMPARED_PER_HOOK / 2)];
        const through = (handler: Handler | undefined) =>
          chosen.map(({ args }, seed) => outcome(handler as Handler, args, seed));
        const expected = through(handlersOf(direct, id)[hook]);
        expect(through(handlersOf(sandboxed, id)[hook])).toEqual(expected);
        expect(through(handlersOf(interpreted, id)[hook])).toEqual(expected);
      }
    },
  );
});
