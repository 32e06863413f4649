import { formatMoney } from "../money.ts";
import type { TunedProduct } from "../profile/content.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { ProductGain, ProductLoss } from "../table/events.ts";
import { type Action, type Choice, playerOf, type Seat } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { inFoldOrder, mapLoadout, type Owned, resaleValue } from "./owned.ts";

/** Returns all that a seat has in its loadout and holdings. */
export function possessions(seat: Seat): Owned[] {
  return [...inFoldOrder(seat.loadout), ...seat.holdings.items];
}

/** Returns the products that a table may still hand out. */
export function availableProducts({ content, state }: Table): readonly TunedProduct[] {
  const { enabled } = content;
  return state.benched.length === 0 ? enabled : enabled.filter(({ id }) => !state.benched.includes(id));
}

/** Says why a table cannot hand out the product with this id. */
export function unavailable({ content, state }: Table, id: string): Refusal | undefined {
  const product = content.products.get(id);
  if (!product?.enabled) return refusal("UNKNOWN_PRODUCT", `This table has no product ${id}.`);
  return state.benched.includes(id) ? refusal("PRODUCT_BENCHED", `${product.def.name} is out of play.`) : undefined;
}

export function cannotAfford(seat: Seat, price: number, what: string): Refusal | undefined {
  const { balance } = seat.ledger;
  if (price <= balance) return undefined;
  return refusal("INSUFFICIENT_FUNDS", `${what} costs ${formatMoney(price)} and you have ${formatMoney(balance)}.`);
}

/** Returns the items in the place where a product would go, if that place is full. */
function occupants(seat: Seat, { def }: TunedProduct): readonly Owned[] | undefined {
  const { loadout, holdings } = seat;
  if (def.kind === "permanent" && loadout.slots.length >= loadout.capacity) return loadout.slots;
  if (def.kind === "consumable" && holdings.items.length >= holdings.capacity) return holdings.items;
  return undefined;
}

/** Says why a seat has no room for a product, even by giving up the item whose uid is `replace`. */
export function noRoom(seat: Seat, product: TunedProduct, replace: number | undefined): Refusal | undefined {
  const full = occupants(seat, product);
  if (full?.length === 0) return refusal("NO_ROOM", `You have no slot for ${product.def.name}.`);
  if (replace === undefined || full?.some((item) => item.uid === replace)) return undefined;
  return refusal("NOT_REPLACEABLE", `That does not make room for ${product.def.name}.`);
}

/** Asks a seat what it gives up for a product, if it has no room. Each option is `action` with a `replace` field. */
export function askForRoom({ content }: Table, seat: Seat, product: TunedProduct, action: Action): Choice | undefined {
  const full = action.replace === undefined ? occupants(seat, product) : undefined;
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

/** Makes a copy of a product that is not yet in anyone's hands. */
export function newCopy(turn: Turn, product: TunedProduct, paid: number): Owned {
  return { uid: turn.state.nextUid++, id: product.id, paid, memory: product.def.memory ?? null };
}

export interface Acquisition {
  readonly how: ProductGain;
  readonly price?: number;
  /** The item with this uid is sold first, to make room. */
  readonly replace?: number | undefined;
}

/** Charges for a core, a permanent or a consumable, and puts it where its kind goes. */
export function acquire(
  turn: Turn,
  seatId: string,
  product: TunedProduct,
  { how, price = 0, replace }: Acquisition,
): void {
  if (replace !== undefined) sell(turn, seatId, replace);
  turn.post(playerOf(turn.seat(seatId)), -price, "purchase", product.id);
  // Send the event before the product joins the loadout, so that the product is not told of its own purchase.
  if (how === "bought") turn.remember(seatId, { type: "buy", productId: product.id, kind: product.def.kind });
  const item = newCopy(turn, product, price);
  const seat = turn.edit(seatId);
  const { loadout, holdings } = seat;
  if (product.def.kind === "core") seat.loadout = { ...loadout, core: item };
  else if (product.def.kind === "permanent") seat.loadout = { ...loadout, slots: [...loadout.slots, item] };
  else seat.holdings = { items: [...holdings.items, item], capacity: holdings.capacity };
  turn.emit({ type: "GAINED", player: seatId, product: product.id, how });
}

/** Takes an item out of a seat's loadout or holdings. */
export function release(turn: Turn, seatId: string, item: Owned, how: ProductLoss): void {
  const seat = turn.edit(seatId);
  seat.loadout = mapLoadout(seat.loadout, (each) => (each.uid === item.uid ? undefined : each));
  const { items, capacity } = seat.holdings;
  seat.holdings = { items: items.filter((each) => each.uid !== item.uid), capacity };
  turn.emit({ type: "LOST", player: seatId, product: item.id, how });
}

export function sell(turn: Turn, seatId: string, uid: number): void {
  const seat = turn.seat(seatId);
  const item = possessions(seat).find((each) => each.uid === uid);
  if (!item) throw new RangeError(`${seatId} owns no item ${uid}.`);
  release(turn, seatId, item, "sold");
  turn.post(playerOf(seat), resaleValue(turn.content, item), "resale", item.id);
  turn.remember(seatId, { type: "sell", productId: item.id, kind: turn.content.product(item.id).def.kind });
}

/** Removes a seat's preparations at the end of a round. */
export function clearPreparations(turn: Turn, seatId: string): void {
  const { loadout } = turn.seat(seatId);
  if (loadout.preparations.length > 0) turn.edit(seatId).loadout = { ...loadout, preparations: [] };
}
