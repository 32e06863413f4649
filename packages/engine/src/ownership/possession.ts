import type { ProductGain, ProductLoss } from "../catalog/kinds.ts";
import { copyOf } from "../json.ts";
import { formatMoney } from "../money.ts";
import type { TunedProduct } from "../profile/content.ts";
import { announceLoss, queueUse, raise, raiseOn } from "../reactions/raise.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { fitsOn } from "../shop/filters.ts";
import { playerOf, type Seat } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { type CopyChange, mapCopies, mapLoadout, type Owned, possessions, resaleValue } from "./owned.ts";

const MOST_MODIFIERS = 4;

export function cannotAfford(seat: Seat, price: number, what: string): Refusal | undefined {
  const { balance } = seat.ledger;
  if (price <= balance) return undefined;
  return refusal("INSUFFICIENT_FUNDS", `${what} costs ${formatMoney(price)} and you have ${formatMoney(balance)}.`);
}

/** Makes a copy of a product that is not yet in anyone's hands. */
export function newCopy(turn: Turn, product: TunedProduct, paid: number): Owned {
  return { uid: turn.state.nextUid++, id: product.id, paid, memory: product.memory };
}

export interface Acquisition {
  readonly how: ProductGain;
  readonly price?: number;
  /** The item with this uid is sold first, to make room. */
  readonly replace?: number | undefined;
  /** The new copy gets the modifiers with these ids, where they fit. */
  readonly modifiers?: readonly string[] | undefined;
  /** The new copy takes these fields in place of a fresh one's. */
  readonly inherits?: Partial<Pick<Owned, "paid" | "memory">>;
  /** A permanent goes into this slot, counted from 0. By default it goes last. */
  readonly slot?: number;
  /** A modifier goes on a copy of the product with this id. */
  readonly host?: string | undefined;
}

/** Charges for a product, and puts it where its kind goes. A booster is opened at once instead. */
export function acquire(turn: Turn, seatId: string, product: TunedProduct, acquisition: Acquisition): void {
  const { how, price = 0, replace, modifiers = [], inherits, slot = Number.POSITIVE_INFINITY } = acquisition;
  const { kind } = product.def;
  if (kind === "modifier") {
    attach(turn, seatId, lastHostFor(turn, turn.seat(seatId), product, acquisition.host), product, how);
    return;
  }
  if (replace !== undefined) sell(turn, seatId, replace);
  turn.post(playerOf(turn.seat(seatId)), -price, "purchase", product.id);
  // Send the events before the product joins the loadout, so that the product is not told of its own purchase.
  if (how === "bought") turn.remember(seatId, { type: "buy", productId: product.id, kind });
  const item = { ...newCopy(turn, product, price), ...inherits };
  raise(turn, seatId, { type: "gain", productId: product.id, kind, copy: String(item.uid), how });
  const seat = turn.edit(seatId);
  const { loadout, holdings } = seat;
  if (kind === "core") seat.loadout = copyOf(loadout, { core: item });
  if (kind === "upgrade") seat.loadout = copyOf(loadout, { upgrades: [...(loadout.upgrades ?? []), item] });
  if (kind === "permanent") seat.loadout = copyOf(loadout, { slots: loadout.slots.toSpliced(slot, 0, item) });
  if (kind === "consumable") seat.holdings = { items: [...holdings.items, item], capacity: holdings.capacity };
  turn.emit({ type: "GAINED", player: seatId, product: product.id, how });
  if (kind === "booster") queueUse(turn, seatId, item);
  else raiseOn(turn, seatId, item, { type: "arrive", how });
  for (const id of modifiers)
    attach(turn, seatId, findCopy(turn.seat(seatId), item.uid), turn.content.product(id), how);
}

export function findCopy(seat: Seat, uid: number): Owned | undefined {
  return possessions(seat).find((item) => item.uid === uid);
}

/** Says whether a modifier can go on a copy. A copy carries each modifier once, and only a few in all. */
export function canAttach(table: Table, { id, modifiers = [] }: Owned, modifier: TunedProduct): boolean {
  const isNew = modifiers.length < MOST_MODIFIERS && modifiers.every((each) => each.id !== modifier.id);
  return isNew && !table.state.benched.includes(modifier.id) && fitsOn(modifier, table.content.product(id));
}

/** A modifier that is granted by itself goes on the last copy that it fits, of the product `host` if that is given. */
export function lastHostFor(table: Table, seat: Seat, modifier: TunedProduct, host?: string): Owned | undefined {
  return possessions(seat).findLast((item) => (host ?? item.id) === item.id && canAttach(table, item, modifier));
}

/** Puts a modifier on a copy, if there is one and the modifier can go on it. */
export function attach(
  turn: Turn,
  seatId: string,
  host: Owned | undefined,
  modifier: TunedProduct,
  how: ProductGain,
): void {
  if (!host || !canAttach(turn, host, modifier)) return;
  const item = newCopy(turn, modifier, 0);
  changeCopy(turn, seatId, host.uid, (copy) => copyOf(copy, { modifiers: [...(copy.modifiers ?? []), item] }));
  turn.emit({ type: "MODIFIED", player: seatId, product: host.id, uid: host.uid, modifier: modifier.id });
  raiseOn(turn, seatId, item, { type: "arrive", how });
}

/** Changes or drops one of a seat's copies, wherever it is kept. */
export function changeCopy(turn: Turn, seatId: string, uid: number, change: CopyChange): void {
  const seat = turn.edit(seatId);
  const changeOne: CopyChange = (item) => (item.uid === uid ? change(item) : item);
  seat.loadout = mapLoadout(seat.loadout, changeOne);
  seat.holdings = { items: mapCopies(seat.holdings.items, changeOne), capacity: seat.holdings.capacity };
}

/** Moves a permanent to another slot, counted from 0, or to the last if there are fewer. Any other copy stays put. */
export function moveToSlot(turn: Turn, seatId: string, uid: number, to: number): void {
  const { loadout } = turn.seat(seatId);
  const moved = loadout.slots.find((item) => item.uid === uid);
  if (!moved) return;
  const slots = loadout.slots.filter((item) => item !== moved).toSpliced(to, 0, moved);
  turn.edit(seatId).loadout = copyOf(loadout, { slots });
}

/** Takes an item out of a seat's loadout or holdings. */
export function release(turn: Turn, seatId: string, item: Owned, how: ProductLoss): void {
  changeCopy(turn, seatId, item.uid, () => undefined);
  announceLoss(turn, seatId, item, how);
}

export function sell(turn: Turn, seatId: string, uid: number): void {
  const seat = turn.seat(seatId);
  const item = findCopy(seat, uid);
  if (!item) throw new RangeError(`${seatId} owns no item ${uid}.`);
  release(turn, seatId, item, "sold");
  turn.post(playerOf(seat), resaleValue(turn.content, item), "resale", item.id);
  turn.remember(seatId, { type: "sell", productId: item.id, kind: turn.content.product(item.id).def.kind });
}

/** Removes a seat's preparations at the end of a round. */
export function clearPreparations(turn: Turn, seatId: string): void {
  const { loadout } = turn.seat(seatId);
  if (loadout.preparations.length > 0) turn.edit(seatId).loadout = copyOf(loadout, { preparations: [] });
}
