import { formatMoney } from "../money.ts";
import { productsInPlay, unavailable } from "../ownership/availability.ts";
import { possessions } from "../ownership/owned.ts";
import { acquire, lastHostFor } from "../ownership/possession.ts";
import { askForRoom, noRoom } from "../ownership/room.ts";
import type { TunedProduct } from "../profile/content.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Offer } from "../shop/offers.ts";
import { type SeatAction, seatAction } from "../table/action.ts";
import type { Action, Choice, ChoiceOption, Seat } from "../table/state.ts";
import type { SeatAt, Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { nameField, PRODUCT_FIELDS } from "./fields.ts";
import { notRigged } from "./rig.ts";
import { type Closed, SPECTATOR_CANNOT_EQUIP } from "./sell.ts";

// This file holds the actions by which a seat gets a product: it buys, picks or equips one, or is granted one.

type Suits = (product: TunedProduct, seat: Seat) => boolean;

function makeRoom(table: Table, action: Action & { productId: string }, seat: Seat): Choice | undefined {
  return askForRoom(table, seat, { id: action.productId }, action);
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
  const offerOf = (table: T, seat: SeatAt<T>, id: string): Offer | undefined =>
    shelf.offers(table, seat).find((offer) => offer.id === id);
  return seatAction<T, U, typeof PRODUCT_FIELDS>({
    fields: PRODUCT_FIELDS,
    roles: shelf.roles,
    spectator: SPECTATOR_CANNOT_EQUIP,
    candidates: (table, seat) =>
      shelf.offers(table, seat).map(({ id, price }) => ({
        action: { productId: id },
        label: `Buy ${table.content.product(id).def.name} for ${price > 0 ? formatMoney(price) : "free"}`,
      })),
    refuse(table, { productId, replace }, seat) {
      const closed = shelf.closed(table);
      const offer = offerOf(table, seat, productId);
      if (closed) return closed;
      if (!offer) {
        const name = table.content.products.get(productId)?.def.name ?? productId;
        return refusal("NOT_OFFERED", `${name} is not on that shelf.`);
      }
      const product = table.content.product(productId);
      return (
        unavailable(table, productId) ??
        shelf.refuse(table, product, offer.price, seat) ??
        noRoom(table, seat, offer, replace)
      );
    },
    ask: (table, action, seat) => askForRoom(table, seat, offerOf(table, seat, action.productId) as Offer, action),
    apply(turn, { productId, replace }, seat) {
      const { price, modifiers } = offerOf(turn, seat, productId) as Offer;
      shelf.apply(turn, productId);
      acquire(turn, seat.id, turn.content.product(productId), { how: "bought", price, replace, modifiers });
    },
  });
}

/** Takes a product that a choice has offered free of charge. */
export const PICK = seatAction({
  sender: "choice",
  fields: PRODUCT_FIELDS,
  refuse: (table, { productId, replace }, seat) =>
    unavailable(table, productId) ?? noRoom(table, seat, { id: productId }, replace),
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
      (closed(table) ? [] : productsInPlay(table))
        .filter((product) => suits(product, seat))
        .map(({ id, def }) => ({ action: { productId: id }, label: `Equip ${def.name}` })),
    refuse(table, { productId, replace }, seat) {
      const why = closed(table) ?? unavailable(table, productId);
      if (why) return why;
      const product = table.content.product(productId);
      if (!suits(product, seat)) return unsuited(product);
      if (seat.loadout.slots.some(({ id }) => id === productId))
        return refusal("ALREADY_OWNED", `${product.def.name} is equipped.`);
      return noRoom(table, seat, product, replace);
    },
    ask: makeRoom,
    apply: (turn, { productId, replace }, seat) =>
      acquire(turn, seat.id, turn.content.product(productId), { how: "equipped", replace }),
  });
}

/**
 * At a development table, this gives a product free of charge to the seat that holds its kind, even if that seat is
 * full. A modifier goes on the last copy that it fits, or on a copy of the product that `host` names.
 */
export const GRANT_PRODUCT = seatAction({
  fields: { productId: nameField, host: nameField.optional() },
  duringChoice: true,
  concerns: (table, { productId, host }, seat) =>
    host ? possessions(seat).some(({ id }) => id === host) : suited(table, productId, seat, table.game.holds),
  refuse(table, { productId, host }, seat) {
    // A product that is out of the pool can still be granted, so that it can be tried alone.
    const isKnown = table.content.products.has(productId) && !table.state.benched.includes(productId);
    const why = notRigged(table) ?? (isKnown ? undefined : unavailable(table, productId));
    if (why) return why;
    const product = table.content.product(productId);
    if (host) {
      if (lastHostFor(table, seat, product, host)) return undefined;
      const hostName = table.content.products.get(host)?.def.name ?? host;
      return refusal("NO_TARGET", `You own no ${hostName} that ${product.def.name} can go on.`);
    }
    if (!table.game.holds(product, seat)) return refusal("WRONG_SIDE", `No seat of yours can hold ${productId}.`);
    if (product.def.kind !== "modifier" || lastHostFor(table, seat, product)) return undefined;
    return refusal("NO_TARGET", `You own nothing that ${product.def.name} can go on. Grant that first.`);
  },
  apply: (turn, { productId, host }, seat) =>
    acquire(turn, seat.id, turn.content.product(productId), { how: "granted", host }),
});
