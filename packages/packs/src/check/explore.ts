import { type Content, deepFreeze, type Json, sameJson, startingMemory, type TunedProduct } from "@boxman/engine";
import type { Probe, ProbeKit } from "@boxman/engine/kit";
import { FailedCall, type HookCall, HookCaller, type Together } from "./hook-calls.ts";

type Knobs = TunedProduct["knobs"];

/**
 * With other knob values and memories, each hook gets this many of the probes that it acts on, and this many of all.
 */
const FOCUS = 16;
/** One event is repeated this many times, which overfills a memory that grows by one value each time. */
const STREAK = 70;
/**
 * `streaks` is how many events are repeated in that way, and `memories` is how many of the resulting memories are
 * tried.
 */
const EFFORT = { inForce: { streaks: 3, memories: 5 }, extreme: { streaks: 1, memories: 2 } };
/** These failures are not shrunk, because repeating them is slow and they do not depend on the size of the input. */
const NOT_SHRUNK = ["TIMED_OUT", "TOO_SLOW", "PACK_QUARANTINED"];

/** Returns at most `count` evenly spaced items, including the first and the last. */
export function evenSample<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  return Array.from(
    { length: count },
    (_, at) => items[Math.round((at * (items.length - 1)) / Math.max(1, count - 1))] as T,
  );
}

/**
 * Looks for a call that a product fails, and returns the smallest. It tries every probe with the knob values in force,
 * and then a sample of probes at both ends of each knob's range. It uses only memories that its hooks really reach.
 */
export function explore(
  kit: ProbeKit,
  content: Content,
  tunings: readonly TunedProduct[],
  together: Together,
): FailedCall | undefined {
  const [product] = tunings as [TunedProduct];
  const explorer = new Explorer(product, together);
  let probes: Probe[] = [];
  try {
    const inForce = distinct(tunings.map(({ knobs }) => knobs));
    for (const [index, knobs] of distinct([...inForce, ...extremes(product)]).entries()) {
      probes = [...kit.probesFor({ ...product, knobs }, content)];
      explorer.tryKnobs(knobs, probes, index < inForce.length);
    }
    return undefined;
  } catch (error) {
    if (error instanceof FailedCall) return explorer.shrink(error, probes);
    throw error;
  }
}

function setsMemory(probe: Probe | undefined): boolean {
  return probe?.hook === "remember" || probe?.givesCommands === true;
}

function distinct<T>(values: readonly T[]): T[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

function extremes({ def, knobs }: TunedProduct): Knobs[] {
  const declared = Object.entries(def.knobs);
  const ends = ["min", "max"] as const;
  const each = declared.flatMap(([name, knob]) => ends.map((end) => ({ ...knobs, [name]: knob[end] })));
  const all = ends.map((end) => Object.fromEntries(declared.map(([name, knob]) => [name, knob[end]])));
  return [...each, ...all].map((values) => Object.freeze(values));
}

class Explorer {
  private readonly caller: HookCaller;
  private readonly product: TunedProduct;
  /** This is the memory that a new copy has, with the knob values that are being tried. */
  private initial: Json = null;
  /** Holds the indexes of the probes for which a hook has changed something. */
  private readonly active = new Set<number>();
  /** Lists the indexes of each hook's probes. */
  private placesByHook: number[][] = [];

  constructor(product: TunedProduct, together: Together) {
    this.caller = new HookCaller(product, together);
    this.product = product;
  }

  tryKnobs(knobs: Knobs, probes: readonly Probe[], inForce: boolean): void {
    this.initial = deepFreeze(startingMemory(this.product.def.memory, (knob) => knobs[knob]));
    const all = [...probes.keys()];
    const hooks = new Set(probes.map(({ hook }) => hook));
    this.placesByHook = [...hooks].map((hook) => all.filter((at) => probes[at]?.hook === hook));
    const chosen = (): number[] => (inForce ? all : this.focus());
    this.tryEach(probes, chosen(), knobs, this.initial);
    const events = chosen().filter((at) => setsMemory(probes[at]));
    const memories = this.reach(probes, events, knobs, inForce ? EFFORT.inForce : EFFORT.extreme);
    // A product may do nothing until it has remembered something, so try the last memory on as many probes as the
    // first.
    const folds = chosen().filter((at) => probes[at]?.hook !== "remember");
    for (const memory of memories.slice(-1)) this.tryEach(probes, folds, knobs, memory);
    for (const memory of memories) this.tryEach(probes, this.focus(), knobs, memory);
  }

  shrink(failure: FailedCall, probes: readonly Probe[]): FailedCall {
    if (NOT_SHRUNK.includes(failure.error.code)) return failure;
    const firstAlike = (candidates: Iterable<Probe>): FailedCall | undefined => {
      for (const probe of candidates) {
        const found = this.caller.failure({ ...failure.call, probe });
        if (found?.error.code === failure.error.code) return found;
        if (found && NOT_SHRUNK.includes(found.error.code)) break;
      }
      return undefined;
    };
    const { probe } = failure.call;
    let smallest =
      firstAlike(probes.slice(0, probes.indexOf(probe)).filter(({ hook }) => hook === probe.hook)) ?? failure;
    for (let next: FailedCall | undefined = smallest; next; next = firstAlike(next.call.probe.smaller?.() ?? [])) {
      smallest = next;
    }
    return smallest;
  }

  private tryEach(probes: readonly Probe[], places: readonly number[], knobs: Knobs, memory: Json): void {
    this.caller.each(places, (at) => {
      const probe = probes[at] as Probe;
      const before = setsMemory(probe) ? memory : probe.input;
      const outputs = this.caller.outputs({ probe, knobs, memory });
      if (!this.active.has(at) && outputs.some((output) => !sameJson(output, before))) this.active.add(at);
    });
  }

  private focus(): number[] {
    const places = this.placesByHook.flatMap((own) => {
      const active = own.filter((at) => this.active.has(at));
      return [...evenSample(active, FOCUS), ...evenSample(own, FOCUS)];
    });
    return [...new Set(places)].sort((a, b) => a - b);
  }

  /** Returns a sample of the memories reached by sending all the events in order, and by repeating single events. */
  private reach(
    probes: readonly Probe[],
    events: readonly number[],
    knobs: Knobs,
    effort: typeof EFFORT.inForce,
  ): Json[] {
    const walk = (places: readonly number[]): Json[] =>
      this.caller.each<number, Json>(places, (at, memory = this.initial) => {
        const call: HookCall = { probe: probes[at] as Probe, knobs, memory };
        const outputs = this.caller.outputs(call, false) as (Json | undefined)[];
        // An outcome in which the product expires leaves no memory. If all of them do, start again from the first
        // memory.
        const kept = outputs.filter((output) => output !== undefined);
        const changed = kept.filter((output) => !sameJson(output, memory));
        return [...changed, ...kept, this.initial][0] as Json;
      });
    const effective = evenSample(
      events.filter((at) => this.active.has(at)),
      effort.streaks,
    );
    const reached = [events, ...effective.map((at) => Array<number>(STREAK).fill(at))].flatMap(walk);
    return evenSample(distinct([this.initial, ...reached]).slice(1), effort.memories);
  }
}
