import type { CrapsAction, CrapsTable } from "./rules.ts";
import type { CrapsSeat } from "./state.ts";

function inputs({ state }: CrapsTable, seat: CrapsSeat): unknown[] {
  const { run, puck } = state;
  // An answer, a purchase or the use of an item can be refused for almost any reason.
  const anything = seat.choice || run?.shop || seat.holdings.items.length > 0 ? state : null;
  const all: unknown[] = [anything, run?.ended, puck.ending, state.shooter, state.host, seat.waitForMe];
  for (const { id, role } of state.seats) all.push(id, role);
  return all;
}

/** Marks an action whose moves stay as they are through the bets and rolls of a round. All such are checked at once. */
export function seldom<Rule extends Pick<CrapsAction, "inputs">>(rule: Rule): Rule {
  return { ...rule, inputs };
}
