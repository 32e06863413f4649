import { formatMoney } from "../money.ts";
import { acquire, askForRoom, availableProducts, noRoom, unavailable } from "../ownership/possession.ts";
import type { TunedProduct } from "../profile/content.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Offer } from "../shop/offers.ts";
import { type SeatAction, seatAction } from "../table/action.ts";
import type { Action, Choice, ChoiceOption, Seat } from "../table/state.ts";
import type { SeatAt, Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { PRODUCT_FIELDS } from "./fields.ts";
import { notRigged } from "./rig.ts";
import { type Closed, SPECTATOR_CANNOT_EQUIP } from "./sell.ts";

// This file holds the actions by which a seat gets a product: it buys, picks or equips one, or is granted one.

type Suits = (product: TunedProduct, seat: Seat) => boolean;

function makeRoom(table: Table, action: Action & { productId: string }, seat: Seat): Choice | undefined {
  return askForRoom(table, seat, table.content.product(action.productId), action);
}

function suited({ content }: Table, id: string, seat: Seat, suits: Suits): boolean {
  const product = content.products.get(id);
  return product !== undefined && suits(product, seat);
}

/** A game supplies these rules for one shelf of its shop. */
export interface Shelf<T extends Table, U extends Turn> {
  readonly roles?: readonly string[];
  readonly closed: Closed<T>;
  /** Lists what is on the shelf, at the prices that this seat pays. */
  offers(table: T, seat: SeatAt<T>): readonly Offer[];
  /** Says why a seat cannot pay for a product, or cannot buy it just now. */
  refuse(table: T, product: TunedProduct, price: number, seat: SeatAt<T>): Refusal | undefined;
  /** Takes a product off the shelf. */
  apply(turn: U, productId: string): void;
}

export function buyProduct<T extends Table, U extends Turn & T>(shelf: Shelf<T, U>): SeatAction<T, U> {
  const priceOf = (table: T, seat: SeatAt<T>, id: string): number | undefined =>
    shelf.offers(table, seat).find((offer) => offer.id === id)?.price;
  return seatAction<T, U, typeof PRODUCT_FIELDS>({
    fields: PRODUCT_FIELDS,
    roles: shelf.roles,
    spectator: SPECTATOR_CANNOT_EQUIP,
    candidates: (table, seat) =>
      shelf.offers(table, seat).map(({ id, price }) => ({
        action: { productId: id },
        label: `Buy ${table.content.product(id).def.name} for ${formatMoney(price)}`,
      })),
    refuse(table, { productId, replace }, seat) {
      const closed = shelf.closed(table);
      const price = priceOf(table, seat, productId);
      if (closed) return closed;
      if (price === undefined) {
        const name = table.content.products.get(productId)?.def.name ?? productId;
        return refusal("NOT_OFFERED", `${name} is not on that shelf.`);
      }
      const product = table.content.product(productId);
      return (
        unavailable(table, productId) ?? shelf.refuse(table, product, price, seat) ?? noRoom(seat, product, replace)
      );
    },
    ask: makeRoom,
    apply(turn, { productId, replace }, seat) {
      const price = priceOf(turn, seat, productId);
      shelf.apply(turn, productId);
      acquire(turn, seat.id, turn.content.product(productId), { how: "bought", price, replace });
    },
  });
}

/** Takes a product that a choice has offered free of charge. */
export const PICK = seatAction({
  sender: "choice",
  fields: PRODUCT_FIELDS,
  refuse: (table, { productId, replace }, seat) =>
    unavailable(table, productId) ?? noRoom(seat, table.content.product(productId), replace),
  ask: makeRoom,
  apply: (turn, { productId, replace }, seat) =>
    acquire(turn, seat.id, turn.content.product(productId), { how: "picked", replace }),
});

/** Makes the options of a choice between products. Each is answered by the action of this `type`, such as `PICK`. */
export function productOptions(type: string, player: string, products: readonly TunedProduct[]): ChoiceOption[] {
  return products.map(({ id, def }) => ({
    id,
    label: def.name,
    productId: id,
    action: { type, player, productId: id },
  }));
}

export interface Equipping<T extends Table> {
  /** Says why nothing can be equipped now. While it gives a reason, no product is listed among the moves. */
  readonly closed: Closed<T>;
  readonly suits: Suits;
  /** Says why a product does not suit the seat. */
  unsuited(product: TunedProduct): Refusal;
}

/** Lets a seat in free play try a product at no cost. The product goes into a slot, or among the seat's items. */
export function equipProduct<T extends Table>({ closed, suits, unsuited }: Equipping<T>): SeatAction<T> {
  return seatAction<T, Turn, typeof PRODUCT_FIELDS>({
    fields: PRODUCT_FIELDS,
    spectator: SPECTATOR_CANNOT_EQUIP,
    concerns: (table, { productId }, seat) => suited(table, productId, seat, suits),
    candidates: (table, seat) =>
      (closed(table) ? [] : availableProducts(table))
        .filter((product) => suits(product, seat))
        .map(({ id, def }) => ({ action: { productId: id }, label: `Equip ${def.name}` })),
    refuse(table, { productId, replace }, seat) {
      const why = closed(table) ?? unavailable(table, productId);
      if (why) return why;
      const product = table.content.product(productId);
      if (!suits(product, seat)) return unsuited(product);
      if (seat.loadout.slots.some(({ id }) => id === productId))
        return refusal("ALREADY_OWNED", `${product.def.name} is equipped.`);
      return noRoom(seat, product, replace);
    },
    ask: makeRoom,
    apply: (turn, { productId, replace }, seat) =>
      acquire(turn, seat.id, turn.content.product(productId), { how: "equipped", replace }),
  });
}

/**
 * At a development table, this gives a product free of charge to the seat that it `suits`, even if that seat is full.
 */
export function grantProduct(suits: Suits): SeatAction {
  return seatAction({
    fields: { productId: PRODUCT_FIELDS.productId },
    duringChoice: true,
    concerns: (table, { productId }, seat) => suited(table, productId, seat, suits),
    refuse: (table, { productId }, seat) =>
      notRigged(table) ??
      // A mode's own product can be granted outside its mode, so that it can be tried alone.
      (table.content.products.get(productId)?.def.mode && !table.state.benched.includes(productId)
        ? undefined
        : unavailable(table, productId)) ??
      (suited(table, productId, seat, suits)
        ? undefined
        : refusal("WRONG_SIDE", `No seat of yours can hold ${productId}.`)),
    apply: (turn, { productId }, seat) => acquire(turn, seat.id, turn.content.product(productId), { how: "granted" }),
  });
}
