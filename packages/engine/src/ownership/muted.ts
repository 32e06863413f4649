import type { Seat } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import { possessions } from "./owned.ts";

/** Returns the uids of a seat's copies that are turned off, by an environment rule's effect or by another copy. */
export function mutedAt(table: Table, seat: Seat): readonly number[] {
  const byRules = table.game.muted(table, seat);
  const { slots } = seat.loadout;
  if (slots.every(({ mutedBy }) => mutedBy === undefined)) return byRules;
  const present = new Set<number | undefined>();
  for (const each of table.state.seats) for (const { uid } of possessions(each)) present.add(uid);
  const byCopies = slots.filter(({ mutedBy }) => present.has(mutedBy));
  return [...byRules, ...byCopies.map(({ uid }) => uid)];
}
