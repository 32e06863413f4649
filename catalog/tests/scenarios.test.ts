import type { Catalog, Handler, Product, RuleDef } from "@boxman/engine";
import { ScenarioRunner } from "@boxman/engine/kit";
import { describe, expect, test } from "vitest";
import { BUILT_IN_SOURCES } from "../generated/sources.ts";
import { BUILT_IN_PACKS, DEFAULT_REGISTRY, GAMES } from "../src/index.ts";
import { CRAPS } from "./craps-catalog.ts";

const localId = (id: string) => id.slice(id.indexOf("/") + 1);

function scenariosOf(pack: string) {
  return Object.entries(BUILT_IN_SOURCES[pack] ?? {})
    .filter(([path]) => path.startsWith("scenarios/"))
    .map(([name, text]) => ({ name, text }));
}

describe.each(BUILT_IN_PACKS.map((pack) => [pack.manifest.name, pack] as const))("the %s pack", (name, pack) => {
  const files = scenariosOf(name);

  test("passes every scenario", () => {
    const runner = new ScenarioRunner(GAMES, DEFAULT_REGISTRY, { game: pack.manifest.game, pack: name });
    const { passed, failures } = runner.run(files);
    expect(failures.map(({ file, stepText, message }) => `${file} ${stepText}: ${message}`)).toEqual([]);
    expect(passed).toBeGreaterThanOrEqual(files.length);
  });

  test("has a scenario for every product and rule", () => {
    const ids = [...pack.products, ...pack.rules].map(({ id }) => localId(id));
    expect(ids.filter((id) => !files.some(({ text }) => text.includes(`"${id}"`)))).toEqual([]);
  });
});

function idleHandler(hook: string): Handler {
  if (hook === "status") return () => "";
  return /^on(?!Post)/.test(hook) ? () => [] : (value) => value;
}

const idleHandlers = (hooks: readonly string[] = []) =>
  Object.fromEntries(hooks.map((hook) => [hook, idleHandler(hook)]));

function idleProduct({ def }: Product): Product {
  const { copies: _copies, repeats: _repeats, luck: _luck, traits: _traits, ...row } = def;
  return { def: row, handlers: idleHandlers(def.hooks) };
}

const idleRule = (rule: RuleDef): RuleDef => ({ ...rule, effects: [{ kind: "markup", percent: 0 }] });

test("each craps row's own scenario fails once the row does nothing", () => {
  const files = scenariosOf("craps");
  const unproven = [...CRAPS.products.map(({ def }) => def.id), ...CRAPS.rules.map(({ id }) => id)].filter((id) => {
    const catalog: Catalog = {
      products: CRAPS.products.map((product) => (product.def.id === id ? idleProduct(product) : product)),
      rules: CRAPS.rules.map((rule) => (rule.id === id ? idleRule(rule) : rule)),
      ruleHandlers: { ...CRAPS.ruleHandlers, [id]: idleHandlers(CRAPS.rules.find((rule) => rule.id === id)?.hooks) },
    };
    const own = files.filter(({ name }) => name === `scenarios/${localId(id)}.jsonl`);
    const { failures } = new ScenarioRunner(GAMES, catalog, { game: "craps" }).run(own);
    return !failures.some(({ code }) => code === "SCENARIO_FAILED");
  });
  expect(unproven).toEqual([]);
});
