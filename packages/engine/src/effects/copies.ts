import type { Neighbour } from "../catalog/kinds.ts";
import type { TunedProduct } from "../profile/content.ts";

/** A hook can be copied through a chain of at most this many products. */
export const MAX_COPY_DEPTH = 4;
/** One product may repeat its neighbour at most this many times. */
export const MAX_REPEATS = 4;
/**
 * Copies and repeats may add at most this many calls to one seat's fold. Without a cap, repeats of repeats multiply.
 */
export const MAX_EXTRA_CALLS = 64;

interface Slot {
  readonly product: TunedProduct;
  readonly muted?: boolean;
  /** A modifier has the neighbours of the copy that it is on. */
  readonly host?: this | undefined;
}

export function neighbourOf<T extends Slot>(slots: readonly T[], slot: T, where: Neighbour): T | undefined {
  if (where === "host") return slot.host;
  const at = slots.indexOf(slot.host ?? slot);
  if (at < 0) return undefined;
  const found = slots[{ left: at - 1, right: at + 1, first: 0, last: slots.length - 1 }[where]];
  return found === slot ? undefined : found;
}

/**
 * Returns the slots whose hooks run in the place of `slot`, in order: itself, and then whatever it copies or repeats.
 * `chain` holds the copiers that led here. A loop of copiers, or too long a chain of them, adds nothing.
 */
export function sourcesOf<T extends Slot>(slots: readonly T[], slot: T | undefined, chain: readonly T[] = []): T[] {
  if (!slot || slot.muted || chain.includes(slot) || chain.length > MAX_COPY_DEPTH) return [];
  const { def, knobs } = slot.product;
  const behind = (where: Neighbour): T[] => sourcesOf(slots, neighbourOf(slots, slot, where), [...chain, slot]);
  const sources = def.copies ? [slot, ...behind(def.copies)] : [slot];
  if (!def.repeats) return sources;
  const repeated = behind(def.repeats.neighbour);
  const times = def.repeats.times ? Math.min(MAX_REPEATS, knobs[def.repeats.times] ?? 1) : 1;
  for (let left = times; left > 0; left--) sources.push(...repeated);
  return sources;
}
