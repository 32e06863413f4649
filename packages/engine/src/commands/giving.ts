import { isWare } from "../catalog/kinds.ts";
import { idFrom } from "../catalog/product.ts";
import { productsInPlay } from "../ownership/availability.ts";
import { acquire, release } from "../ownership/possession.ts";
import { hasRoom, holderOf } from "../ownership/room.ts";
import type { TunedProduct } from "../profile/content.ts";
import { fitsOn } from "../shop/filters.ts";
import type { Ware } from "../shop/offers.ts";
import { withShopModifier } from "../shop/shelf.ts";
import type { Seat } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { askToPick } from "./asking.ts";
import { canRemove, copyNamed } from "./copies.ts";
import { drawFor } from "./drawing.ts";
import type { Source } from "./rules.ts";
import type { CommandNamed } from "./shared-commands.ts";

// This file carries out the commands that make a new copy, or put one within a player's reach.

/** Commands cannot make a shop show more wares than this. */
const MOST_ON_SHELVES = 16;

/** Makes a ware of a product, with those of the named modifiers that the table has and that fit it. */
function wareOf(
  turn: Turn,
  { product: { def: by } }: Source,
  product: TunedProduct,
  names: readonly string[] = [],
): Ware {
  const fitting = productsInPlay(turn).filter(
    (each) =>
      names.some((name) => idFrom(by, name) === each.id) &&
      fitsOn(each, product) &&
      (turn.game.authority.commands.mayGive?.(by, each.def) ?? true),
  );
  return fitting.length > 0 ? { id: product.id, modifiers: fitting.map(({ id }) => id) } : { id: product.id };
}

/** Returns the seat of the source's player that has room for a ware, if there is one. */
function seatWithRoom(turn: Turn, { seatId }: Source, ware: Ware): Seat | undefined {
  const seat = holderOf(turn, turn.seat(seatId), ware.id);
  return seat && hasRoom(turn, seat, ware) ? seat : undefined;
}

export function giveProduct(turn: Turn, { of, modifiers }: CommandNamed<"giveProduct">, source: Source): void {
  const fits = (each: TunedProduct): boolean =>
    isWare(each.def.kind) && seatWithRoom(turn, source, wareOf(turn, source, each, modifiers)) !== undefined;
  const [product] = drawFor(turn, source, of).draw(1, fits);
  if (!product) return;
  const ware = wareOf(turn, source, product, modifiers);
  acquire(turn, (seatWithRoom(turn, source, ware) as Seat).id, product, { how: "granted", modifiers: ware.modifiers });
}

export function offerProducts(turn: Turn, { of, count, picks }: CommandNamed<"offerProducts">, source: Source): void {
  const seat = turn.seat(source.seatId);
  const drawn = drawFor(turn, source, of).draw(count, ({ id, def }) => isWare(def.kind) && !!holderOf(turn, seat, id));
  if (drawn.length === 0 || picks === 0) return;
  const modifiers = drawFor(turn, source, { kind: "modifier" }).candidates.filter(({ def }) => def.inShop);
  turn.emit({ type: "OFFERED", products: drawn.map(({ id }) => id) });
  askToPick(
    turn,
    source,
    drawn.map((product) => withShopModifier(turn, product, modifiers)),
    picks,
  );
}

export function stockProduct(
  turn: Turn,
  { of, modifiers, percent }: CommandNamed<"stockProduct">,
  source: Source,
): void {
  const rules = turn.game.authority.commands;
  const shelves = rules.shelves(turn);
  const buyer = turn.seat(source.seatId);
  if (!shelves || shelves.length >= MOST_ON_SHELVES) return;
  const isForSale = (each: TunedProduct): boolean =>
    isWare(each.def.kind) && turn.game.holds(each, buyer) && !shelves.some(({ id }) => id === each.id);
  const [product] = drawFor(turn, source, of).draw(1, isForSale);
  if (!product) return;
  rules.shelve(turn, { ...wareOf(turn, source, product, modifiers), percent });
  turn.emit({ type: "OFFERED", products: [product.id] });
}

/** The new copy has the same memory, but it cost nothing and has only the modifiers that the command names. */
export function duplicateCopy(turn: Turn, { copy, modifiers }: CommandNamed<"duplicateCopy">, source: Source): void {
  const held = copyNamed(turn, source, copy, ({ id }) => {
    const { def } = turn.content.product(id);
    const mayGive = turn.game.authority.commands.mayGive?.(source.product.def, def) ?? true;
    return mayGive && (def.kind === "permanent" || def.kind === "consumable");
  });
  if (!held) return;
  const product = turn.content.product(held.item.id);
  const ware = wareOf(turn, source, product, modifiers);
  const seat = seatWithRoom(turn, source, ware);
  const inherits = { memory: held.item.memory };
  if (seat) acquire(turn, seat.id, product, { how: "granted", modifiers: ware.modifiers, inherits });
}

/** The new copy is of the same kind. It keeps the old one's slot and cost, and gets its modifiers afresh. */
export function transformCopy(turn: Turn, { copy, of }: CommandNamed<"transformCopy">, source: Source): void {
  const held = copyNamed(turn, source, copy, (item) => canRemove(turn, source, item));
  if (!held) return;
  const { seatId, item } = held;
  const seat = turn.seat(seatId);
  const { kind } = turn.content.product(item.id).def;
  const isAlike = (each: TunedProduct): boolean => each.def.kind === kind && turn.game.holds(each, seat);
  const [product] = isWare(kind) ? drawFor(turn, source, of).draw(1, isAlike) : [];
  if (!product) return;
  const slot = seat.loadout.slots.findIndex(({ uid }) => uid === item.uid);
  release(turn, seatId, item, "transformed");
  const modifiers = item.modifiers?.map(({ id }) => id);
  acquire(turn, seatId, product, { how: "granted", slot, modifiers, inherits: { paid: item.paid } });
}
