import type { Move, SeatAction } from "./action.ts";
import type { Table } from "./game.ts";
import { mayTake } from "./legality.ts";
import { identical } from "./memo.ts";
import { movesOf, NO_MOVES } from "./moves.ts";
import type { SeatOf, TableCore } from "./state.ts";

/** The actions of one seat that read the same `inputs`, each with the place of its list. */
interface Readers<S extends TableCore, R> {
  readonly seat: number;
  readonly inputs: SeatAction<S, R>["inputs"];
  readonly actions: { readonly rule: SeatAction<S, R>; readonly list: number }[];
  last: readonly unknown[];
}

/** One player's lists of moves, kept from each action to the next for as long as they have the same seats. */
export class KeptMoves<S extends TableCore, R> {
  private readonly readers: Readers<S, R>[] = [];
  private lists: (readonly Move[])[] = [];

  constructor(rules: Iterable<SeatAction<S, R>>, seats: readonly SeatOf<S>[]) {
    for (const rule of rules) {
      for (const [seat, { role }] of seats.entries()) {
        if (!mayTake(rule, role)) continue;
        let readers = this.readers.find((each) => each.seat === seat && each.inputs === rule.inputs);
        if (!readers) {
          readers = { seat, inputs: rule.inputs, actions: [], last: [] };
          this.readers.push(readers);
        }
        if (rule.common) this.lists.push(NO_MOVES);
        readers.actions.push({ rule, list: this.lists.length });
        this.lists.push(NO_MOVES);
      }
    }
  }

  now(table: Table<S, R>, seats: readonly SeatOf<S>[], choosing: boolean): readonly (readonly Move[])[] {
    const before = this.lists;
    for (const readers of this.readers) {
      const seat = seats[readers.seat] as SeatOf<S>;
      const inputs = readers.inputs?.(table, seat);
      if (inputs) {
        inputs.push(choosing);
        if (identical(inputs, readers.last)) continue;
        readers.last = inputs;
      }
      for (const { rule, list } of readers.actions) {
        const common = choosing ? undefined : rule.common?.(table, seat, (...anyone) => commonMoves(rule, ...anyone));
        if (rule.common) this.put(list - 1, common?.moves ?? NO_MOVES, before);
        this.put(list, movesOf(table, rule, seat, common?.except, before[list]), before);
      }
    }
    return this.lists;
  }

  private put(list: number, moves: readonly Move[], before: readonly (readonly Move[])[]): void {
    if (moves === before[list]) return;
    if (this.lists === before) this.lists = before.slice();
    this.lists[list] = moves;
  }
}

function commonMoves<S extends TableCore, R>(rule: SeatAction<S, R>, table: Table<S, R>, seat: SeatOf<S>): Move[] {
  return movesOf(table, rule, seat).map(({ action: { player: _, ...action }, ...move }) => ({ action, ...move }));
}
