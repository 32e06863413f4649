import { type Content, type Json, type JsonObject, MAX_MONEY, type TunedProduct } from "@boxman/engine";
import { PROBE_WARES, type Probe, type ProbeEvent, type ProbeKit, probeOf, sharedCalls } from "@boxman/engine/kit";
import type { MemoryEvent, TableSituation } from "../chips/chip.ts";
import type { CrapsReactionEvent } from "../chips/reactions.ts";
import { guardSettlements } from "../chips/settlement.ts";
import { guardRoll } from "../chips/shooter-fold.ts";
import { passesEveryGate, type SkillInput, skillWindows } from "../chips/skill.ts";
import { COMMANDS } from "../run/carry-out.ts";
import { ECONOMY } from "../run/economy.ts";
import { probeContexts } from "./probes-contexts.ts";
import { probeSituations, type Situation, stepsTo } from "./probes-situations.ts";

type Contexts = readonly JsonObject[];

/** Lists the values that each economy hook is probed with, and the extra fields of its context. */
const ECONOMY_INPUTS: Record<keyof typeof ECONOMY, { values: number[]; facts?: JsonObject[]; steady?: true }> = {
  shopPrice: {
    values: [0, 1, 75, 100, 1333, MAX_MONEY],
    facts: [
      ...PROBE_WARES.map((ware) => ({ buying: ware.kind === "permanent" ? "chip" : "item", ware: { ...ware } })),
      { buying: "reroll", ware: null },
    ],
    steady: true,
  },
  shopSlots: { values: [0, 1, 3, 8], steady: true },
  loadoutSlots: { values: [0, 1, 5, 12], steady: true },
  sevenOuts: { values: [1, 3, 100], steady: true },
  blindReward: {
    values: [0, 1, 75, 1333, MAX_MONEY],
    facts: [
      { target: 1, sevenOutsLeft: 0 },
      { target: 1333, sevenOutsLeft: 3 },
      { target: MAX_MONEY, sevenOutsLeft: 100 },
    ],
  },
  rescue: { values: [0], facts: [{ target: 1 }, { target: 1333 }, { target: MAX_MONEY }] },
};

/** Pairs each item with the next context in rotation, so that every context is used without making the list longer. */
function pairWithContexts<T>(items: readonly T[], contexts: Contexts): [T, JsonObject][] {
  return items.map((item, index) => [item, contexts[index % contexts.length] as JsonObject]);
}

/**
 * Returns the throws to probe with. A skill chip also gets throws inside its windows, at their edges, and at 0 and 1.
 */
function throwsFor(product: TunedProduct): (SkillInput | undefined)[] {
  const windows = skillWindows(product);
  if (windows.length === 0) return [undefined];
  const even = (level: number): SkillInput => ({ power: level, angle: level, hold: level });
  const within = (share: number): SkillInput => ({
    ...even(0.5),
    ...Object.fromEntries(windows.map(({ gate, min, max }) => [gate, Math.min(1, min + (max - min) * share)])),
  });
  return [undefined, within(0.37), within(0), within(1), even(0), even(1)];
}

function* rollProbes(product: TunedProduct, contexts: Contexts): Iterable<Probe> {
  for (const [index, skill] of throwsFor(product).entries()) {
    // Try the plain roll and a good throw at every point. Try the other throws only on the come-out and at one point.
    const rolls = probeSituations().rolls.filter(({ point }) => index < 2 || point === null || point === 6);
    const thrown = skill ? { skillInput: skill, skilled: passesEveryGate(product, skill) } : { skilled: false };
    for (const [situation, context] of pairWithContexts(rolls, contexts)) {
      yield {
        hook: "onPostRoll",
        input: { ...situation.roll },
        context: { ...context, point: situation.point, ...(thrown as JsonObject) },
        guard: guardRoll,
        steps: stepsTo(situation, skill),
      };
    }
  }
}

/** A check makes thousands of these for each product, so whatever only a failure needs is worked out on demand. */
class SettlementProbe implements Probe {
  readonly hook = "onPostResolve";
  readonly input: Json;
  readonly context: JsonObject;
  private readonly situation: Situation;

  constructor(situation: Situation, context: JsonObject) {
    const { point, roll, events } = situation;
    this.input = events as unknown as Json;
    this.context = Object.assign({}, context, { point, roll: roll as unknown as Json });
    this.situation = situation;
  }

  guard(output: unknown, given: Situation["events"]): unknown {
    return guardSettlements(given, output, given[0]?.player ?? "");
  }

  get steps(): JsonObject[] {
    return stepsTo(this.situation);
  }

  smaller(): Probe[] {
    const { situation, context } = this;
    const { events } = situation;
    return (events.length > 1 ? events : []).map(
      (dropped) => new SettlementProbe({ ...situation, events: events.filter((event) => event !== dropped) }, context),
    );
  }
}

function* settlementProbes(contexts: Contexts): Iterable<Probe> {
  const { singles, fullLayouts } = probeSituations();
  for (const context of contexts) yield* singles.map((situation) => new SettlementProbe(situation, context));
  for (const [situation, context] of pairWithContexts(fullLayouts, contexts))
    yield new SettlementProbe(situation, context);
}

/** Yields the events that `remember` is told of, other than those of a roll. */
function* tableEvents(id: string): Iterable<MemoryEvent> {
  for (const ending of ["natural", "craps", "winner", "seven_out"] as const) yield { type: "roundEnd", ending };
  for (const type of ["blindStart", "blindClear"] as const) for (const ante of [1, 2, 9]) yield { type, ante };
  for (const type of ["buy", "sell"] as const) {
    for (const kind of ["permanent", "consumable"] as const) {
      for (const productId of ["house-other/product", id]) yield { type, productId, kind };
    }
  }
}

/** These are the same for every product, so they are made once. */
const rollCases: { rolls?: ProbeEvent[]; settled?: ProbeEvent[] } = {};

function rollEvents(): ProbeEvent[] {
  rollCases.rolls ??= probeSituations().rolls.map((situation) => {
    const { roll, point, ending } = situation;
    return { event: { type: "roll", roll, point, ending } satisfies MemoryEvent, steps: stepsTo(situation) };
  });
  return rollCases.rolls;
}

function settledEvents(): ProbeEvent[] {
  const { singles, fullLayouts } = probeSituations();
  rollCases.settled ??= [...singles, ...fullLayouts.filter((_, at) => at % 10 === 0)].map((situation) => {
    const { events, roll, point } = situation;
    return { event: { type: "settled", events, roll, point } satisfies MemoryEvent, steps: stepsTo(situation) };
  });
  return rollCases.settled;
}

function* memoryProbes({ def }: TunedProduct, contexts: Contexts): Iterable<Probe> {
  const hook = "remember";
  for (const context of contexts)
    for (const event of tableEvents(def.id)) yield { hook, input: event as Json, context };
  for (const events of def.side === "shooter" ? [rollEvents()] : [rollEvents(), settledEvents()]) {
    for (const [{ event, steps }, context] of pairWithContexts(events, contexts))
      yield { hook, input: event, context, steps };
  }
}

const REACTION_EVENTS: readonly CrapsReactionEvent[] = [
  { type: "roundStart" },
  { type: "shopOpen" },
  { type: "shopClose" },
  { type: "bet", betId: "pass", amount: 1 },
  { type: "bet", betId: "field", amount: 37 },
  { type: "bet", betId: "hard-8", amount: MAX_MONEY },
  { type: "level", betId: "pass", level: 2 },
  { type: "level", betId: "place-6", level: 101 },
  { type: "bossStart", boss: "house-other/boss" },
  { type: "bossEnd", boss: "house-other/boss", cleared: true },
  { type: "bossEnd", boss: "house-other/boss", cleared: false },
  { type: "aboutToLose", cause: "bust", target: 1 },
  { type: "aboutToLose", cause: "bust", target: 1333 },
  { type: "aboutToLose", cause: "sevenOuts", target: 1333 },
  { type: "aboutToLose", cause: "sevenOuts", target: MAX_MONEY },
];

const SITUATIONS: readonly TableSituation[] = [
  { phase: "come-out", point: null },
  { phase: "point", point: 4 },
  { phase: "point", point: 6 },
  { phase: "ended", point: null },
];

/** Yields the probes for a reaction, or for another hook that every game has. */
function* sharedProbes(hook: string, { def }: TunedProduct, content: Content, contexts: Contexts): Iterable<Probe> {
  const events = (): ProbeEvent[] => {
    if (hook === "onRoll") return rollEvents();
    return hook === "onSettled"
      ? settledEvents()
      : [...REACTION_EVENTS, ...tableEvents(def.id)].map((event) => ({ event }));
  };
  const calls = sharedCalls(hook, { rules: COMMANDS, content, def }, { events, situations: () => SITUATIONS });
  // A roll has so many cases that each is tried in only one context.
  const pairs = calls.some(({ steps }) => steps)
    ? pairWithContexts(calls, contexts)
    : contexts.flatMap((context) => pairWithContexts(calls, [context]));
  for (const [call, context] of pairs) yield probeOf(hook, call, context);
}

function* economyProbes(hook: keyof typeof ECONOMY, contexts: Contexts): Iterable<Probe> {
  const { values, facts = [{}], steady } = ECONOMY_INPUTS[hook];
  const { guard } = ECONOMY[hook];
  for (const input of values) {
    for (const context of contexts) {
      for (const fact of facts) yield { hook, input, context: { ...context, ...fact }, steady, guard };
    }
  }
}

function* probesFor(product: TunedProduct, content: Content): Iterable<Probe> {
  const contexts = probeContexts(product.def);
  for (const hook of product.def.hooks) {
    if (hook === "onPostRoll") yield* rollProbes(product, contexts);
    else if (hook === "onPostResolve") yield* settlementProbes(contexts);
    else if (hook === "remember") yield* memoryProbes(product, contexts);
    else if (hook in ECONOMY) yield* economyProbes(hook as keyof typeof ECONOMY, contexts);
    else yield* sharedProbes(hook, product, content, contexts);
  }
}

export const probes: ProbeKit = { probesFor };
