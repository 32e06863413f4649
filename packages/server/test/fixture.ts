import type { Standing } from "../src/rooms/standing.ts";

export const FIXTURES = new URL("fixtures/", import.meta.url);

/** What was true of a fixture's database when it was written. */
export interface Expected {
  readonly email: string;
  readonly tables: readonly { readonly id: string; readonly token: string; readonly outcome: Outcome }[];
}

export interface Outcome {
  readonly seq: number;
  readonly closed: boolean;
  readonly streams: Readonly<Record<string, number>>;
  readonly seats: readonly string[];
}

/** What no version may change of a table, though the form of its state may. */
export function outcomeOf({ seq, closed, state }: Standing): Outcome {
  const seats = state.seats.map(({ id, ledger, loadout }) =>
    [id, ledger.balance, ...loadout.slots.map((item) => item.id)].join(" "),
  );
  return { seq, closed, streams: state.streams, seats };
}
