import { formatMoney } from "../money.ts";
import type { TunedProduct } from "../profile/content.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Action } from "../table/action.ts";
import type { ProductGain, ProductLoss } from "../table/events.ts";
import type { Table } from "../table/game.ts";
import { type Choice, playerOf, type Seat, type TableCore } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { changedLoadout, inFoldOrder, mapLoadout, type Owned, resaleValue } from "./owned.ts";

/** All that a seat has in its loadout and holdings. */
export function possessions(seat: Seat): Owned[] {
  return [...inFoldOrder(seat.loadout), ...seat.holdings.items];
}

/** The products that a table may still hand out. */
export function availableProducts<S extends TableCore, R>({ content, state }: Table<S, R>): readonly TunedProduct[] {
  const { enabled } = content;
  return state.benched.length === 0 ? enabled : enabled.filter(({ id }) => !state.benched.includes(id));
}

/** Why a table cannot hand out the product with this id. */
export function unavailable<S extends TableCore, R>({ content, state }: Table<S, R>, id: string): Refusal | undefined {
  const product = content.products.get(id);
  if (!product?.enabled) return refusal("UNKNOWN_PRODUCT", `This table has no product ${id}.`);
  return state.benched.includes(id) ? refusal("PRODUCT_BENCHED", `${product.def.name} is benched.`) : undefined;
}

export function cannotAfford(seat: Seat, price: number, what: string): Refusal | undefined {
  const { balance } = seat.ledger;
  if (price <= balance) return undefined;
  return refusal("INSUFFICIENT_FUNDS", `${what} costs ${formatMoney(price)} and you have ${formatMoney(balance)}.`);
}

/** Where a product of this kind would go, if that place is full: what is in it. */
function crowd(seat: Seat, { def }: TunedProduct): readonly Owned[] | undefined {
  const { loadout, holdings } = seat;
  if (def.kind === "permanent" && loadout.slots.length >= loadout.capacity) return loadout.slots;
  if (def.kind === "consumable" && holdings.items.length >= holdings.capacity) return holdings.items;
  return undefined;
}

/** Why a seat has no room for a product, even by giving up the item whose uid is `replace`. */
export function noRoom(seat: Seat, product: TunedProduct, replace: number | undefined): Refusal | undefined {
  const full = crowd(seat, product);
  if (full?.length === 0) return refusal("NO_ROOM", `You have no slot for ${product.def.name}.`);
  if (replace === undefined || full?.some((item) => item.uid === replace)) return undefined;
  return refusal("NOT_REPLACEABLE", `That does not make room for ${product.def.name}.`);
}

/** If a seat must give something up for a product, the choice of what. Each option is `action` with `replace`. */
export function askForRoom<S extends TableCore, R>(
  { content }: Table<S, R>,
  seat: Seat,
  product: TunedProduct,
  action: Action,
): Choice | undefined {
  const full = action.replace === undefined ? crowd(seat, product) : undefined;
  return (
    full && {
      prompt: `Your slots are full. What makes way for ${product.def.name}?`,
      cancellable: true,
      options: full.map((item) => ({
        id: String(item.uid),
        label: `Give up ${content.product(item.id).def.name} for ${formatMoney(resaleValue(content, item))}`,
        productId: item.id,
        action: { ...action, replace: item.uid },
      })),
    }
  );
}

/** A new copy of a product, not yet in anyone's hands. */
export function mint<S extends TableCore, R>(turn: Turn<S, R>, product: TunedProduct, paid: number): Owned {
  return { uid: turn.state.nextUid++, id: product.id, paid, memory: product.def.memory ?? null };
}

export interface Terms {
  readonly how: ProductGain;
  readonly price?: number;
  /** The uid of an item to sell first. */
  readonly replace?: number | undefined;
}

/** Charges for a core, a permanent or a consumable, and puts it where its kind goes. */
export function acquire<S extends TableCore, R>(
  turn: Turn<S, R>,
  seatId: string,
  product: TunedProduct,
  { how, price = 0, replace }: Terms,
): void {
  if (replace !== undefined) sell(turn, seatId, replace);
  turn.post(playerOf(turn.seat(seatId)), -price, "purchase", product.id);
  // Told first, so that the new product does not hear of its own purchase.
  if (how === "bought") turn.remember(seatId, { type: "buy", productId: product.id, kind: product.def.kind });
  const item = mint(turn, product, price);
  const seat = turn.edit(seatId);
  const { loadout, holdings } = seat;
  if (product.def.kind === "core") seat.loadout = changedLoadout(loadout, { core: item });
  else if (product.def.kind === "permanent")
    seat.loadout = changedLoadout(loadout, { slots: [...loadout.slots, item] });
  else seat.holdings = { items: [...holdings.items, item], capacity: holdings.capacity };
  turn.emit({ type: "GAINED", player: seatId, product: product.id, how });
}

/** Takes an item out of a seat's loadout or holdings. */
export function release<S extends TableCore, R>(turn: Turn<S, R>, seatId: string, item: Owned, how: ProductLoss): void {
  const seat = turn.edit(seatId);
  seat.loadout = mapLoadout(seat.loadout, (each) => (each.uid === item.uid ? undefined : each));
  const { items, capacity } = seat.holdings;
  seat.holdings = { items: items.filter((each) => each.uid !== item.uid), capacity };
  turn.emit({ type: "LOST", player: seatId, product: item.id, how });
}

export function sell<S extends TableCore, R>(turn: Turn<S, R>, seatId: string, uid: number): void {
  const seat = turn.seat(seatId);
  const item = possessions(seat).find((each) => each.uid === uid);
  if (!item) throw new RangeError(`${seatId} owns no item ${uid}.`);
  release(turn, seatId, item, "sold");
  turn.post(playerOf(seat), resaleValue(turn.content, item), "resale", item.id);
  turn.remember(seatId, { type: "sell", productId: item.id, kind: turn.content.product(item.id).def.kind });
}

/** Ends the round for a seat's preparations. */
export function clearPreparations<S extends TableCore, R>(turn: Turn<S, R>, seatId: string): void {
  const { loadout } = turn.seat(seatId);
  if (loadout.preparations.length > 0) turn.edit(seatId).loadout = changedLoadout(loadout, { preparations: [] });
}
