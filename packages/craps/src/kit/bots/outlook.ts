import { sourcesOf } from "@boxman/engine";
import type { RunState } from "../../table/state.ts";
import type { Appraisal, Appraiser, Line } from "./appraiser.ts";

export type Levels = RunState["betLevels"];

/** One line under a whole loadout. On an average roll it makes `perLevel × level + base`. */
export interface Prospect {
  readonly line: Line;
  readonly perLevel: number;
  readonly base: number;
}

/** Products are bought for the antes to come, so they are valued at this many levels above today's. */
const LEVELS_AHEAD = 4;
/** What an empty slot is expected to bring, as a multiplier. */
const EMPTY_SLOT = 1.4;

/** A line on its way through a fold, with its losses still apart. */
interface Takings extends Prospect {
  readonly loses: number;
}

interface Start {
  readonly takings: Takings;
  readonly level: number;
}

export function levelOn({ level }: Line, levels: Levels, more = 0): number {
  return level ? (levels[level] ?? 1) + more : 1;
}

export function incomeAt({ perLevel, base }: Prospect, level: number): number {
  return perLevel * level + base;
}

function through(effects: readonly Appraisal[], index: number, { line, perLevel, base, loses }: Takings): Takings {
  for (const effect of effects) {
    const scale = effect.scale[index] as number;
    perLevel *= scale;
    base = base * scale + (effect.flat[index] as number);
    loses *= effect.loses[index] as number;
  }
  return { line, perLevel, base, loses };
}

const copied = ({ product: { def } }: Appraisal): string | undefined => def.copies ?? def.repeats?.neighbour;

/** Returns a row of slots as the engine folds it, with each copier followed by what it copies. */
function inEffect(slots: readonly Appraisal[]): readonly Appraisal[] {
  return slots.some(copied) ? slots.flatMap((slot) => sourcesOf(slots, slot)) : slots;
}

/** What a style can expect from a row of slots, with the rest of what it owns, at today's levels and limits. */
export class Outlook {
  /** Each line under what is folded before the slots, and the level that it is valued at. */
  private readonly starts: readonly Start[];

  /** `others` is folded before the slots: the core, and whatever the other seat holds. */
  constructor(appraiser: Appraiser, others: readonly Appraisal[], levels: Levels, maxBet: number) {
    const stakes = maxBet / appraiser.maxBet;
    this.starts = appraiser.lines.map((line, index) => {
      const bare = { line, perLevel: line.wins * stakes, base: 0, loses: line.loses * stakes };
      return { takings: through(others, index, bare), level: levelOn(line, levels, LEVELS_AHEAD) };
    });
  }

  prospects(slots: readonly Appraisal[]): Prospect[] {
    const effects = inEffect(slots);
    return this.starts.map(({ takings }, index) => {
      const { line, perLevel, base, loses } = through(effects, index, takings);
      return { line, perLevel, base: base - loses };
    });
  }

  /** A number in proportion to what these slots would win in a blind. Only its ratios mean anything. */
  worth(slots: readonly Appraisal[], levels?: Levels): number {
    const effects = inEffect(slots);
    let worth = 0;
    for (let index = 0; index < this.starts.length; index++) {
      const { takings, level } = this.starts[index] as Start;
      const { line, perLevel, base, loses } = through(effects, index, takings);
      worth += Math.max(0, perLevel * (levels ? levelOn(line, levels, LEVELS_AHEAD) : level) + (base - loses));
    }
    for (const { stamina, slots: more } of slots) worth *= more > 1 ? stamina * EMPTY_SLOT ** (more - 1) : stamina;
    return Math.max(Number.EPSILON, worth);
  }

  /** A good order: flat bonuses before multipliers, each copier by the strongest chip, and a destroyer last. */
  arrange<Slot extends Appraisal>(slots: readonly Slot[]): Slot[] {
    const order = slots.some(copied) ? this.withCopiers(slots) : flatFirst(slots.slice());
    return order.some(({ hungry }) => hungry) ? order.sort((a, b) => Number(a.hungry) - Number(b.hungry)) : order;
  }

  private withCopiers<Slot extends Appraisal>(slots: readonly Slot[]): Slot[] {
    const order = flatFirst(slots.filter((slot) => !copied(slot)));
    const copiers = slots.filter(copied);
    const strongest = this.strongest(order);
    for (const copier of copiers) {
      const where = copied(copier);
      if (strongest && where === "first") order.unshift(...order.splice(order.indexOf(strongest), 1));
      const at = strongest ? order.indexOf(strongest) : 0;
      order.splice(where === "right" ? at : at + 1, 0, copier);
    }
    return order;
  }

  strongest<Slot extends Appraisal>(slots: readonly Slot[]): Slot | undefined {
    return highest(slots, (slot) => this.worth([slot]))?.item;
  }
}

/** A bot weighs hundreds of rows in a shop, and most are already in order, which `sort` is slow to find. */
function flatFirst<Slot extends Appraisal>(row: Slot[]): Slot[] {
  const sorted = row.every((slot, at) => at === 0 || (row[at - 1] as Slot).flatness >= slot.flatness);
  return sorted ? row : row.sort((a, b) => b.flatness - a.flatness);
}

/** The first of the items with the highest score. */
export function highest<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): { readonly item: Item; readonly score: number } | undefined {
  let best: { item: Item; score: number } | undefined;
  for (const item of items) {
    const scored = score(item);
    if (!best || scored > best.score) best = { item, score: scored };
  }
  return best;
}
