import {
  BoxmanError,
  type EngineEvent,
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

export type StepTestResult = { readonly steps: readonly TestedStep[] } | { readonly failure: string };

/** Plays the same steps at two tables, one of which has the product. */
export function testSteps(
  kits: readonly GameKit[],
  builtIn: readonly CompiledPack[],
  { packs, game, product, knobs, run, steps }: StepTest,
): StepTestResult {
  const runner = new ScenarioRunner(kits, loadPacks(packs, builtIn), { game });
  const scenario = { name: "test", run, knobs };
  const plain = steps.filter((step) => !("use" in step || "sell" in step));
  const equipped = attempt(() => runner.observe({ ...scenario, products: [product], steps }));
  if (typeof equipped === "string") return { failure: equipped };
  const bare = attempt(() => runner.observe({ ...scenario, steps: plain }));
  return {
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
