import type { BetView, CrapsEvent, CrapsSeatView, CrapsView } from "@boxman/craps";
import { type TableSession, useTable } from "#table/play/table-context.ts";
import { Store, useStore } from "#ui/store.ts";
import type { Scene } from "./roll/beats.ts";

/** Holds the name of the bettor whom a spectator has chosen to follow. */
export const followed = new Store<string | null>(null);

/**
 * Returns the bettor whose bankroll, bets and chips fill the screen: the viewer, or else the bettor whom they follow.
 */
export function featuredBettor(view: CrapsView): CrapsSeatView | undefined {
  const bettors = view.seats.filter(({ role }) => role === "bettor");
  const called = (name: string | null): CrapsSeatView | undefined => bettors.find(({ id }) => id === name);
  return called(view.you) ?? called(followed.get()) ?? bettors[0];
}

export interface CrapsTable extends TableSession<CrapsView, Scene> {
  readonly recent: readonly CrapsEvent[];
  readonly bettor: CrapsSeatView | undefined;
  bet(id: string): BetView | undefined;
}

export function useCraps(): CrapsTable {
  const table = useTable<CrapsView, Scene>();
  useStore(followed);
  return {
    ...table,
    recent: table.recent as readonly CrapsEvent[],
    bettor: featuredBettor(table.view),
    bet: (id) => table.view.bets.find((each) => each.id === id),
  };
}
