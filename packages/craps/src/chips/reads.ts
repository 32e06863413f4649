import { type Content, type Member, neighboursOf, type Reader, type Writable } from "@boxman/engine";
import type { Position } from "../round/layout.ts";
import type { ByBet } from "../table/state.ts";
import type { Read, Readable } from "./chip.ts";

/** Supplies the values that a seat's products list under `reads`. */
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

export function readerOf(source: ReadSource): Reader {
  return (name, member) => READERS[name as Read](source, member);
}
