import { BoxmanError } from "@boxman/engine";
import type { Bot, GameKit, Way } from "@boxman/engine/kit";
import type { BotFile } from "@boxman/packs/load-bot";
import { ownBots } from "../own-bots/own-bot.ts";
import { controllerOf, kitOf, type LabThread, type SerialisedVariant } from "../variant.ts";
import { playRun, type ReferenceRun, type RunResult, resultOf } from "./play-run.ts";
import type { RunSetup } from "./play-stage.ts";

/** One side of a comparison, in the form that is sent to a worker. */
export interface SerialisedArm {
  readonly variant: SerialisedVariant;
  readonly bot: string | BotFile | undefined;
  /** If this is given, it plays in place of the bot. */
  readonly way?: { readonly way: Way; readonly careful: boolean };
  readonly grant: readonly string[];
  /** If true, the bot may not reorder its slots, so that the effect of an order can be measured. */
  readonly keepsOrder?: boolean;
}

export interface RunsTask {
  readonly game: string;
  readonly rules: string | undefined;
  readonly arms: readonly SerialisedArm[];
  readonly seeds: readonly string[];
  /** These results are already known and are not played again. They are indexed by arm, then by seed. */
  readonly known?: readonly (readonly (RunResult | undefined)[])[];
  /** If this is given, the arms differ only in these products' knobs. */
  readonly retuned?: readonly string[] | undefined;
}

export function botOf({ game, bots }: GameKit, name: string | undefined): [name: string, bot: Bot] {
  const found = Object.entries(bots).find(([each]) => name === undefined || each === name);
  if (found) return found;
  throw new BoxmanError("UNKNOWN_BOT", `${game.name} has no bot "${name}". It has ${Object.keys(bots).join(", ")}.`);
}

function met({ offered, picked, granted, imagined }: RunResult, product: string): boolean {
  return [offered, granted, imagined].some((ids) => ids.includes(product)) || picked.some(([id]) => id === product);
}

/**
 * Plays one seed under each arm. If the arms differ only in some products' knobs, the shared stages are played once.
 */
function playSeed(
  setups: readonly RunSetup[],
  known: readonly (RunResult | undefined)[],
  retuned: readonly string[] | undefined,
): RunResult[] {
  let other = known.find((result) => result);
  let reference: ReferenceRun | undefined;
  return setups.map((setup, arm) => {
    const result = known[arm] ?? (retuned?.every((product) => other && !met(other, product)) ? other : undefined);
    if (result) return result;
    const segments = playRun(setup, reference);
    reference = retuned && { segments, retuned };
    other = resultOf(setup, segments);
    return other;
  });
}

/** Returns how an arm's run is set up on each seed. */
export function setupOf(thread: LabThread, { game, rules }: RunsTask, arm: SerialisedArm): (seed: string) => RunSetup {
  const { variant, bot, way, grant, keepsOrder = false } = arm;
  const kit = kitOf(thread, game);
  const quiet = controllerOf(thread, variant, { watched: true });
  const table = { controller: quiet, firing: thread.firing, risk: kit.risk, rules, grant, keepsOrder };
  if (typeof bot !== "object") {
    const builtIn = way ? kit.ways.bot(way.way, way.careful) : botOf(kit, bot)[1];
    return (seed) => ({ ...table, seed, bot: builtIn });
  }
  const controller = controllerOf(thread, variant, { watched: true, quiet: false });
  const botFor = ownBots(bot, { kit, quiet, builtIn: (name) => botOf(kit, name) });
  return (seed) => ({ ...table, controller, seed, bot: botFor(seed), mayStall: true });
}

/** Plays each seed under each arm. The results are indexed by arm, then by seed. */
export function playRuns(thread: LabThread, task: RunsTask): RunResult[][] {
  const { arms, seeds, known, retuned } = task;
  const tables = arms.map((arm) => setupOf(thread, task, arm));
  const bySeed = seeds.map((seed, at) => {
    const setups = tables.map((setupFor) => setupFor(seed));
    return playSeed(
      setups,
      arms.map((_, arm) => known?.[arm]?.[at]),
      retuned,
    );
  });
  return arms.map((_, arm) => bySeed.map((results) => results[arm] as RunResult));
}
