import { runInThisContext } from "node:vm";
import { BoxmanError, type Catalog, type Handler, type Handlers, joinCatalogs } from "@boxman/engine";
import { readDataProduct, toHandlers, vocabularyOf } from "@boxman/sdk/data";
import { LRUCache } from "lru-cache";
import { BUNDLE_GLOBAL, type CompiledPack, PACK_ABI } from "./compiled.ts";
import { orderPacks } from "./order.ts";
import { Sandbox, type Shortcut } from "./sandbox/sandbox.ts";

type Exports = Readonly<Record<string, Readonly<Record<string, Handler>>>>;

// Releases that hold the same pack share its sandbox, and so its cache and its quarantine.
const sandboxes = new LRUCache<string, Sandbox>({ max: 64 });

// Load each trusted pack once. Bots keep their appraisals by a product's handlers, so new handlers would make every
// change of profile appraise the whole catalog again.
const loaded = new WeakMap<CompiledPack, Catalog>();

/**
 * Runs a pack's code in this process with no sandbox. Use it only for a pack that ships with Boxman, or for `--trust`.
 */
export function loadTrusted(pack: CompiledPack): Catalog {
  assertAbi(pack);
  const code = `(() => {"use strict";${pack.bundle}\nreturn ${BUNDLE_GLOBAL}.default;})()`;
  const exported: Exports = runInThisContext(code, { filename: `${pack.manifest.name}.pack.js` });
  return catalogOf(pack, (file, hook) => exported[file]?.[hook] as Handler);
}

/** Loads a pack whose code runs in the sandbox, and whose data products run directly. No code runs until it is called. */
export function loadSandboxed(
  pack: CompiledPack,
  sandbox: Sandbox = sharedSandbox(pack),
  shortcut?: Shortcut,
): Catalog {
  assertAbi(pack);
  return catalogOf(pack, (file, hook) => {
    const data = pack.data && Object.hasOwn(pack.data, file) && pack.data[file];
    return data ? dataHandler(pack.manifest.game, data, hook) : sandbox.handler(file, hook, shortcut);
  });
}

/**
 * Makes a data product's handler when it is first called. A stored pack may come from anyone, so its bundle is never
 * used for this. The data is checked again, and the code is written afresh.
 */
function dataHandler(game: string, data: unknown, hook: string): Handler {
  let handler: Handler | undefined;
  return (...args) => {
    handler ??= toHandlers(vocabularyOf(game), readDataProduct(vocabularyOf(game), data))[hook] as Handler;
    return handler(...args);
  };
}

/** Joins packs into one catalog, in load order. A pack is sandboxed unless it has the hash of a `trusted` one. */
export function loadPacks(
  packs: readonly CompiledPack[],
  trusted: readonly CompiledPack[],
  loadOther: (pack: CompiledPack) => Catalog = loadSandboxed,
): Catalog {
  return joinCatalogs(
    orderPacks(packs).map((pack) => {
      // Run the trusted copy, so that a pack gains nothing by falsely claiming its hash.
      const own = trusted.find(({ hash }) => hash === pack.hash);
      if (!own) return loadOther(pack);
      if (!loaded.has(own)) loaded.set(own, loadTrusted(own));
      return loaded.get(own) as Catalog;
    }),
  );
}

function sharedSandbox({ hash, bundle }: CompiledPack): Sandbox {
  const sandbox = sandboxes.get(hash) ?? new Sandbox(bundle);
  sandboxes.set(hash, sandbox);
  return sandbox;
}

function catalogOf(
  { products, rules, modes, feats, files }: CompiledPack,
  handler: (file: string, hook: string) => Handler,
): Catalog {
  const handlersOf = ({ id, hooks = [] }: { id: string; hooks?: readonly string[] | undefined }): Handlers =>
    Object.fromEntries(hooks.map((hook) => [hook, handler(files[id] as string, hook)]));
  return {
    products: products.map((def) => ({ def, handlers: handlersOf(def) })),
    rules,
    modes,
    feats,
    ruleHandlers: Object.fromEntries(rules.map((def) => [def.id, handlersOf(def)])),
  };
}

function assertAbi({ abi, manifest }: CompiledPack): void {
  if (abi === PACK_ABI) return;
  throw new BoxmanError(
    "UNSUPPORTED_ABI",
    `${manifest.name} was compiled for ABI ${abi}; this Boxman has ${PACK_ABI}.`,
  );
}
