import {
  BoxmanError,
  type Catalog,
  Content,
  type EngineEvent,
  fitsOn,
  type JsonObject,
  ProductFault,
  type Profile,
  type TraceStep,
} from "@boxman/engine";
import { type GameKit, ScenarioRunner } from "@boxman/engine/kit";
import { type CompiledPack, loadPacks } from "@boxman/packs";

export interface StepTest {
  readonly packs: readonly CompiledPack[];
  readonly game: string;
  readonly product: string;
  readonly knobs: Profile;
  readonly run: boolean;
  readonly steps: readonly JsonObject[];
}

/** The result of one step, without the product and with it. */
export interface TestedStep {
  /** This is null if the step cannot be played without the product. */
  readonly without: JsonObject | null;
  readonly with: JsonObject;
  readonly trace: readonly (Pick<TraceStep, "before" | "after"> & { readonly hook: string })[];
}

export type StepTestResult =
  /** `products` are those that the table with the product started with. */
  { readonly steps: readonly TestedStep[]; readonly products: readonly string[] } | { readonly failure: string };

/** These steps need the product, or follow from it, so the table without it leaves them out. */
const PRODUCT_STEPS = ["use", "sell", "take", "choose"];

/** Returns what both tables start with: for a modifier, a product that it fits, with the fewest hooks to blur the result. */
function hostsFor(catalog: Catalog, game: string, id: string): string[] {
  const { products, enabled } = new Content(game, catalog, {});
  const modifier = products.get(id);
  const hosts = modifier ? enabled.filter((each) => fitsOn(modifier, each)) : [];
  return hosts
    .sort((a, b) => a.def.hooks.length - b.def.hooks.length)
    .slice(0, 1)
    .map((host) => host.id);
}

/** Plays the same steps at two tables, one of which has the product, or the boss or house rule. */
export function testSteps(
  kits: readonly GameKit[],
  builtIn: readonly CompiledPack[],
  { packs, game, product, knobs, run, steps }: StepTest,
): StepTestResult {
  const catalog = loadPacks(packs, builtIn);
  const runner = new ScenarioRunner(kits, catalog, { game });
  const hosts = hostsFor(catalog, game, product);
  // A booster or a rule is brought in by a step of its own, which names it.
  const brings = (step: JsonObject): boolean => [step.grant, step.boss, step.rule].includes(product);
  const isRule = catalog.rules.some(({ id }) => id === product);
  const products = isRule || steps.some(brings) ? hosts : [...hosts, product];
  const scenario = { name: "test", run, knobs };
  const plain = steps.filter((step) => !brings(step) && !PRODUCT_STEPS.some((kind) => kind in step));
  const equipped = attempt(() => runner.observe({ ...scenario, products, steps }));
  if (typeof equipped === "string") return { failure: equipped };
  const bare = attempt(() => runner.observe({ ...scenario, products: hosts, steps: plain }));
  return {
    products,
    steps: equipped.map(({ facts, events }, index) => ({
      without: (typeof bare !== "string" && bare[plain.indexOf(steps[index] as JsonObject)]?.facts) || null,
      with: facts,
      trace: (events as readonly EngineEvent[]).flatMap((event) =>
        event.type === "TRACE" ? event.steps.map(({ before, after }) => ({ hook: event.hook, before, after })) : [],
      ),
    })),
  };
}

function attempt<T extends object>(play: () => T): T | string {
  try {
    return play();
  } catch (error) {
    if (error instanceof ProductFault) return `${error.code} in ${error.hook}: ${error.message}`;
    if (error instanceof BoxmanError) return error.message;
    throw error;
  }
}
