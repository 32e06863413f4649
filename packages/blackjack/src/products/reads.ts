import { type Member, NONE_USED, neighboursOf, ownedBy, type Seat } from "@boxman/engine";
import { positionTotals } from "../run/assets.ts";
import { limitsOf, roundsLeft, stageOf } from "../run/stages.ts";
import type { BlackjackTable } from "../state.ts";
import { compositionOf } from "../table/shuffling.ts";
import type { BlackjackReads } from "./facts.ts";

type Reader<T> = (table: BlackjackTable, seat: Seat, member: Member) => T;

const READERS: { readonly [Name in keyof BlackjackReads]: Reader<BlackjackReads[Name]> } = {
  bankroll: (_table, seat) => seat.ledger.balance,
  stage: stageOf,
  minimum: (table) => limitsOf(table).minimum,
  target: ({ state }) => state.run?.stage?.target ?? 0,
  roundsLeft,
  houseRules: ({ state }) => state.house.length,
  items: (_table, seat) => seat.holdings.items.length,
  positions: (_table, seat) => positionTotals(seat),
  neighbours: ({ content }, _seat, member) => neighboursOf(content, member),
  owned: ({ content }, seat, member) => ownedBy(content, member, seat.holdings.items),
  used: (_table, { used = NONE_USED }) => ({ ...used }),
  shoe: (table) => Object.freeze(compositionOf(table)),
};

export const READS = Object.keys(READERS) as (keyof BlackjackReads)[];

export function read(table: BlackjackTable, seat: Seat, name: string, member: Member): unknown {
  return READERS[name as keyof BlackjackReads](table, seat, member);
}
