import type { ProductKind } from "../catalog/kinds.ts";
import { copyOf } from "../json.ts";
import { formatMoney } from "../money.ts";
import type { Content } from "../profile/content.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Ware } from "../shop/offers.ts";
import { type Action, type Choice, playerOf, type Seat, seatsOf } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import { type Holdings, hasTrait, type Owned, resaleValue, slotsFilled } from "./owned.ts";

/** A seat holds at most this many copies of one kind, even of those that take no slot. */
const MOST_COPIES = 24;

function placeFor({ loadout, holdings }: Seat, kind: ProductKind): Holdings | undefined {
  if (kind === "permanent") return { items: loadout.slots, capacity: loadout.capacity };
  if (kind === "upgrade") return { items: loadout.upgrades ?? [], capacity: MOST_COPIES };
  return kind === "consumable" ? holdings : undefined;
}

/** Returns a seat's permanents and unused consumables, which are the kinds that can be sold. */
export function tradable({ loadout, holdings }: Seat): Owned[] {
  return [...loadout.slots, ...holdings.items];
}

/** Returns those of them that no trait keeps from being sold. */
export function sellable(content: Content, seat: Seat): Owned[] {
  return tradable(seat).filter((item) => !hasTrait(content, item, "noSale"));
}

/** If the place where a ware would go is full, this returns the copies that could be sold to make room. */
function makingWay(content: Content, seat: Seat, { id, modifiers = [] }: Ware): readonly Owned[] | undefined {
  const place = placeFor(seat, content.product(id).def.kind);
  if (!place) return undefined;
  const needsSlot = ![id, ...modifiers].some((each) => content.product(each).def.traits?.includes("noSlot"));
  const lacksSlot = needsSlot && slotsFilled(content, place.items) >= place.capacity;
  if (!lacksSlot && place.items.length < MOST_COPIES) return undefined;
  const frees = (item: Owned): boolean => !lacksSlot || !hasTrait(content, item, "noSlot");
  return sellable(content, seat).filter((item) => place.items.includes(item) && frees(item));
}

export function hasRoom({ content }: Table, seat: Seat, ware: Ware): boolean {
  return makingWay(content, seat, ware) === undefined;
}

/** Says why a seat has no room for a ware, even by giving up the item whose uid is `replace`. It holds each upgrade once. */
export function noRoom({ content }: Table, seat: Seat, ware: Ware, replace: number | undefined): Refusal | undefined {
  const full = makingWay(content, seat, ware);
  const { name } = content.product(ware.id).def;
  if (seat.loadout.upgrades?.some(({ id }) => id === ware.id))
    return refusal("ALREADY_OWNED", `You have ${name} already.`);
  if (full?.length === 0) return refusal("NO_ROOM", `You have no slot for ${name}.`);
  if (replace === undefined || full?.some((item) => item.uid === replace)) return undefined;
  return refusal("NOT_REPLACEABLE", `That does not make room for ${name}.`);
}

/** Asks a seat what it gives up for a ware, if it has no room. Each option is `action` with a `replace` field. */
export function askForRoom({ content }: Table, seat: Seat, ware: Ware, action: Action): Choice | undefined {
  const full = action.replace === undefined ? makingWay(content, seat, ware) : undefined;
  return (
    full && {
      prompt: `Your slots are full. What makes way for ${content.product(ware.id).def.name}?`,
      cancellable: true,
      options: full.map((item) => ({
        id: String(item.uid),
        label: `Give up ${content.product(item.id).def.name} for ${formatMoney(resaleValue(content, item))}`,
        productId: item.id,
        ...(item.modifiers && { modifiers: item.modifiers.map(({ id }) => id) }),
        action: copyOf(action, { replace: item.uid }),
      })),
    }
  );
}

/** Returns the seat that would hold a product for the player at this seat, if they have one. */
export function holderOf({ state, game, content }: Table, seat: Seat, id: string): Seat | undefined {
  return seatsOf(state, playerOf(seat)).find((each) => game.holds(content.product(id), each));
}
