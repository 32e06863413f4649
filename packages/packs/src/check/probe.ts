import { type Catalog, Content, type JsonObject, type Profile, sameJson, type TunedProduct } from "@boxman/engine";
import { type GameKit, ScenarioRunner } from "@boxman/engine/kit";
import type { Place } from "../compile/bundle.ts";
import type { CompiledPack } from "../compiled.ts";
import { loadInterpreted } from "../interpreter/index.ts";
import type { PackProblem } from "../problem.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { MANIFEST_FILE } from "../source/layout.ts";
import { explore } from "./explore.ts";
import type { FailedCall, Together } from "./hook-calls.ts";

const SCENARIO_BANKROLL = 100_000;

export interface ProbeOptions {
  /** Every probe is tried with the knob values of each profile. By default, it uses the knobs' defaults. */
  readonly profiles?: readonly Profile[];
  /** Only the products with these ids are tried. The default is all. */
  readonly products?: readonly string[];
}

/** These options cannot be sent to a worker thread, so the thread that probes supplies them. */
interface Prober {
  readonly kits: readonly GameKit[];
  /** This is called with each product's id, before the product is tried. */
  readonly onProduct?: (id: string) => void;
}

/** Finds the place in a pack's source where a product's hook went wrong. */
export type Locator = (product: string, failure: FailedCall) => Place;

/** Tries a compiled pack's hooks against their seams, in a new sandbox. */
export function probePack(
  pack: CompiledPack,
  options: ProbeOptions & Prober,
  place: Locator = (product) => ({ file: pack.files[product] ?? MANIFEST_FILE, line: 1 }),
): PackProblem[] {
  const sandbox = new Sandbox(pack.bundle);
  return probeCatalog(loadInterpreted(pack, sandbox), options, place, sandbox.together);
}

/** Probes each product and rule of a catalog, and reports the smallest failing call of each one that fails. */
export function probeCatalog(
  catalog: Catalog,
  { kits, profiles = [], products, onProduct }: ProbeOptions & Prober,
  place: Locator = (product) => ({ file: product, line: 1 }),
  together: Together = (work) => work(),
): PackProblem[] {
  return kits.flatMap((kit) => {
    const contents = (profiles.length > 0 ? profiles : [{}]).map((each) => new Content(kit.game.id, catalog, each));
    const rows = [...catalog.products.map(({ def }) => def), ...catalog.rules.filter(({ hooks }) => hooks?.length)];
    return rows.flatMap(({ id, game }): PackProblem[] => {
      if (game !== kit.game.id || (products && !products.includes(id))) return [];
      onProduct?.(id);
      const tunings = contents.map((content) => content.product(id));
      const failure = explore(kit.probes, contents[0] as Content, tunings, together);
      // Do not report a quarantine, because the products that caused it have already been reported.
      if (!failure || failure.error.code === "PACK_QUARANTINED") return [];
      const { probe, knobs, memory } = failure.call;
      const { hook, input = null, context } = probe;
      return [
        {
          code: failure.error.code,
          product: id,
          message: `${hook}${describeSettings(tunings[0] as TunedProduct, failure)}: ${failure.error.message}`,
          ...place(id, failure),
          hook,
          input: { input, knobs, memory, draws: failure.draws, context },
          scenario: asScenario(kit, catalog, id, failure),
        },
      ];
    });
  });
}

/** Describes the knobs and memory of a failing call, where they differ from the product's defaults. */
function describeSettings({ def, memory: first }: TunedProduct, { call: { knobs, memory } }: FailedCall): string {
  const parts = Object.entries(knobs)
    .filter(([name, value]) => def.knobs[name]?.default !== value)
    .map(([name, value]) => `${name} at ${value}`);
  if (!sameJson(memory, first)) parts.push(`memory ${JSON.stringify(memory).slice(0, 80)}`);
  return parts.length > 0 ? `, with ${parts.join(" and ")}` : "";
}

/** Writes the failing call as a scenario. Returns it only if playing it really fails in the same way. */
function asScenario(kit: GameKit, catalog: Catalog, id: string, failure: FailedCall): JsonObject | undefined {
  const { call, draws, error } = failure;
  const { steps, hook } = call.probe;
  if (!steps || error.code === "TIMED_OUT") return undefined;
  const scenario = {
    name: `${id} passes the guard of ${hook}`,
    bankroll: SCENARIO_BANKROLL,
    knobs: Object.fromEntries(Object.entries(call.knobs).map(([name, value]) => [`${id}.${name}`, value])),
    steps: [...steps.slice(0, -1), { grant: id }, ...(draws.length > 0 ? [{ draws }] : []), ...steps.slice(-1)],
  };
  const { failures } = new ScenarioRunner([kit], catalog).run([{ name: "", text: JSON.stringify(scenario) }]);
  return failures[0]?.code === error.code ? scenario : undefined;
}
