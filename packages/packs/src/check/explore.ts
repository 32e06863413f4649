import { deepFreeze, type Json, sameJson, type TunedProduct } from "@boxman/engine";
import type { Probe, ProbeKit } from "@boxman/engine/kit";
import { FailedTrial, type Together, type Trial, Trials } from "./trials.ts";

type Knobs = TunedProduct["knobs"];

/** One of several parts of the probes, which between them hold every probe. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

/** Of each hook's probes, how many of those that it acts on, and of all, are tried again with other numbers. */
const FOCUS = 16;
/** How often one event is told in a row: enough to overfill a memory that grows by a value each time. */
const STREAK = 70;
/** How many events are told so, and how many of the memories reached are tried. */
const EFFORT = { inForce: { streaks: 3, memories: 5 }, extreme: { streaks: 1, memories: 2 } };
/** Trying these again would take too long, and they do not depend on the size of the input. */
const NOT_SHRUNK = ["TIMED_OUT", "TOO_SLOW", "PACK_QUARANTINED"];

/** At most `count` items, evenly spaced, with the first and the last. */
export function spread<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  return Array.from(
    { length: count },
    (_, at) => items[Math.round((at * (items.length - 1)) / Math.max(1, count - 1))] as T,
  );
}

/**
 * Looks for a call that a product fails, and gives the smallest. It tries every probe at the numbers in force, then
 * a choice of them at each end of each knob's range. Memories are those that `remember` really reaches.
 */
export function explore(
  kit: ProbeKit,
  tunings: readonly TunedProduct[],
  together: Together,
  share: Share = { index: 0, of: 1 },
): FailedTrial | undefined {
  const [product] = tunings as [TunedProduct];
  const explorer = new Explorer(product, together);
  let probes: Probe[] = [];
  try {
    const inForce = distinct(tunings.map(({ knobs }) => knobs));
    for (const [index, knobs] of distinct([...inForce, ...extremes(product)]).entries()) {
      probes = [...kit.probesFor({ ...product, knobs })];
      // Memories come of telling events in turn, so every share has all of those.
      const own = probes.filter(({ hook }, at) => hook === "remember" || at % share.of === share.index);
      explorer.tryKnobs(knobs, own, index < inForce.length);
    }
    return undefined;
  } catch (error) {
    if (error instanceof FailedTrial) return explorer.shrink(error, probes);
    throw error;
  }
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
  private readonly trials: Trials;
  private readonly initial: Json;
  /** The places, among a kit's probes, of those for which a hook has changed something. */
  private readonly active = new Set<number>();

  constructor(product: TunedProduct, together: Together) {
    this.trials = new Trials(product, together);
    this.initial = deepFreeze(product.def.memory ?? null);
  }

  tryKnobs(knobs: Knobs, probes: readonly Probe[], inForce: boolean): void {
    const all = [...probes.keys()];
    const chosen = (): number[] => (inForce ? all : this.focus(probes));
    this.tryEach(probes, chosen(), knobs, this.initial);
    const events = chosen().filter((at) => probes[at]?.hook === "remember");
    const memories = this.reach(probes, events, knobs, inForce ? EFFORT.inForce : EFFORT.extreme);
    // A product may do nothing until it has remembered something, so the last memory meets as much as the first.
    const folds = chosen().filter((at) => probes[at]?.hook !== "remember");
    for (const memory of memories.slice(-1)) this.tryEach(probes, folds, knobs, memory);
    for (const memory of memories) this.tryEach(probes, this.focus(probes), knobs, memory);
  }

  shrink(failure: FailedTrial, probes: readonly Probe[]): FailedTrial {
    if (NOT_SHRUNK.includes(failure.error.code)) return failure;
    const firstAlike = (candidates: Iterable<Probe>): FailedTrial | undefined => {
      for (const probe of candidates) {
        const found = this.trials.failure({ ...failure.trial, probe });
        if (found?.error.code === failure.error.code) return found;
        if (found && NOT_SHRUNK.includes(found.error.code)) break;
      }
      return undefined;
    };
    const { probe } = failure.trial;
    let smallest =
      firstAlike(probes.slice(0, probes.indexOf(probe)).filter(({ hook }) => hook === probe.hook)) ?? failure;
    for (let next: FailedTrial | undefined = smallest; next; next = firstAlike(next.trial.probe.smaller?.() ?? [])) {
      smallest = next;
    }
    return smallest;
  }

  private tryEach(probes: readonly Probe[], places: readonly number[], knobs: Knobs, memory: Json): void {
    this.trials.each(places, (at) => {
      const probe = probes[at] as Probe;
      const before = probe.hook === "remember" ? memory : probe.input;
      const outputs = this.trials.outputs({ probe, knobs, memory });
      if (!this.active.has(at) && outputs.some((output) => !sameJson(output, before))) this.active.add(at);
    });
  }

  private focus(probes: readonly Probe[]): number[] {
    const hooks = new Set(probes.map(({ hook }) => hook));
    const places = [...hooks].flatMap((hook) => {
      const own = [...probes.keys()].filter((at) => probes[at]?.hook === hook);
      const active = own.filter((at) => this.active.has(at));
      return [...spread(active, FOCUS), ...spread(own, FOCUS)];
    });
    return [...new Set(places)].sort((a, b) => a - b);
  }

  /** Some of the memories that come of telling it all these events in turn, and of telling it one again and again. */
  private reach(
    probes: readonly Probe[],
    events: readonly number[],
    knobs: Knobs,
    effort: typeof EFFORT.inForce,
  ): Json[] {
    const walk = (places: readonly number[]): Json[] =>
      this.trials.each<number, Json>(places, (at, memory = this.initial) => {
        const trial: Trial = { probe: probes[at] as Probe, knobs, memory };
        const outputs = this.trials.outputs(trial, false) as (Json | undefined)[];
        // An outcome in which the product expires leaves no memory; where every one does, it starts afresh.
        const kept = outputs.filter((output) => output !== undefined);
        const changed = kept.filter((output) => !sameJson(output, memory));
        return [...changed, ...kept, this.initial][0] as Json;
      });
    const stirring = spread(
      events.filter((at) => this.active.has(at)),
      effort.streaks,
    );
    const reached = [events, ...stirring.map((at) => Array<number>(STREAK).fill(at))].flatMap(walk);
    return spread(distinct([this.initial, ...reached]).slice(1), effort.memories);
  }
}
