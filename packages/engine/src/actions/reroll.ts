import { formatMoney } from "../money.ts";
import type { Refusal } from "../refusal.ts";
import { type SeatAction, seatAction } from "../table/action.ts";
import type { SeatAt, Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { SPECTATOR_CANNOT_EQUIP } from "./sell.ts";

/** A game supplies these rules for rerolling its shop. */
export interface Rerolling<T extends Table, U extends Turn> {
  readonly roles?: readonly string[];
  /** Returns what this seat pays for a reroll, or nothing while there is no shop. */
  price(table: T, seat: SeatAt<T>): number | undefined;
  refuse(table: T, price: number, seat: SeatAt<T>): Refusal | undefined;
  /** Restocks the shop, once the reroll has been paid for. */
  apply(turn: U, seatId: string): void;
}

export function rerollShop<T extends Table, U extends Turn & T>(shop: Rerolling<T, U>): SeatAction<T, U> {
  return seatAction<T, U>({
    roles: shop.roles,
    spectator: SPECTATOR_CANNOT_EQUIP,
    candidates(table, seat) {
      const price = shop.price(table, seat);
      return price === undefined ? [] : [{ label: `Reroll for ${price > 0 ? formatMoney(price) : "free"}` }];
    },
    refuse: (table, _action, seat) => shop.refuse(table, shop.price(table, seat) ?? 0, seat),
    apply(turn, _action, seat) {
      turn.post(seat.id, -(shop.price(turn, seat) ?? 0), "reroll");
      shop.apply(turn, seat.id);
    },
  });
}
