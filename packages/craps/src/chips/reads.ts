import { type Content, type Member, neighboursOf, type Writable } from "@boxman/engine";
import type { Position } from "../round/layout.ts";
import type { ByBet } from "../table/state.ts";
import type { Read, Readable } from "./chip.ts";

/** Where the answers to a seat's `reads` come from. */
export interface ReadSource {
  readonly content: Content;
  readonly ante: number;
  bankroll(): number;
  wins(): Readable["wins"];
  positions(): readonly Position[];
}

const READERS: { readonly [Name in Read]: (source: ReadSource, member: Member) => Readable[Name] } = {
  ante: ({ ante }) => ante,
  neighbours: ({ content }, member) => neighboursOf(content, member),
  bankroll: (source) => source.bankroll(),
  wins: (source) => ({ ...source.wins() }),
  layout(source) {
    const stakes: Writable<ByBet> = {};
    for (const { betId, stake } of source.positions()) stakes[betId] = stake;
    return stakes;
  },
};

export const READS = Object.keys(READERS) as readonly Read[];
export const SHOOTER_READS: readonly Read[] = ["ante", "neighbours"];

/** Adds to a context what its product's row reads. */
export function withReads<Context extends object>(context: Context, member: Member, source: ReadSource): Context {
  const { reads } = member.product.def;
  for (let each = 0; each < reads.length; each++) {
    const name = reads[each] as Read;
    (context as Record<string, unknown>)[name] = READERS[name](source, member);
  }
  return context;
}
