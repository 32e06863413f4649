import type { Card } from "../catalog/card.ts";
import { cardText } from "../catalog/card-text.ts";
import { TRAITS, type Trait } from "../catalog/kinds.ts";
import { Build } from "../effects/build.ts";
import { copyOf } from "../json.ts";
import { mutedAt } from "../ownership/muted.ts";
import { hasTrait, type Owned, resaleValue, slotsFilled } from "../ownership/owned.ts";
import type { Content, TunedRule } from "../profile/content.ts";
import type { Ware } from "../shop/offers.ts";
import type { Choice, Seat } from "./state.ts";
import type { Table } from "./table.ts";

/** This is the card of a product that a player owns. Its text reflects the product's memory and its owner's luck. */
export interface OwnedCard extends Card {
  readonly uid: number;
  readonly resale: number;
  readonly muted: boolean;
  /** The copy has these traits, from its own row or from its modifiers. */
  readonly traits: readonly Trait[];
  readonly modifiers?: readonly OwnedCard[];
}

export interface RuleCard {
  readonly id: string;
  readonly name: string;
  readonly icon: string | null;
  readonly art: string | null;
  readonly text: string;
}

/** Anyone may see this much of a seat, in any game. */
export interface SeatView {
  readonly id: string;
  readonly role: string;
  readonly owner: string | null;
  readonly bankroll: number;
  readonly core: OwnedCard | null;
  readonly upgrades: readonly OwnedCard[];
  readonly slots: readonly OwnedCard[];
  /** Both capacities have one more for each card that takes no slot. */
  readonly slotCapacity: number;
  readonly preparations: readonly OwnedCard[];
  readonly items: readonly OwnedCard[];
  readonly itemCapacity: number;
  readonly choosing: boolean;
}

export interface ChoiceView {
  readonly prompt: string;
  readonly cancellable: boolean;
  /** If the options are targets, this is their kind, such as `face` or `shoeCard`. */
  readonly target?: string;
  /** A player picks an option by sending the `CHOOSE` move whose `option` is that option's `id`. */
  readonly options: readonly { readonly id: string; readonly label: string; readonly card: Card | null }[];
}

export function ruleCard({ id, def, text }: TunedRule): RuleCard {
  return { id, name: def.name, icon: def.icon ?? null, art: def.art ?? null, text };
}

/** Returns a copy's text as it reads now, followed by its status. */
function copyText(content: Content, { id, memory, status }: Owned, luck?: number): string {
  const { def, knobs } = content.product(id);
  const text = cardText(def, knobs, memory, luck);
  return status ? `${text} ${status}` : text;
}

/** Returns the card of a rule in force. Its text reflects what the first of these seats to hold a copy remembers. */
export function liveRuleCard(content: Content, id: string, seats: readonly Seat[]): RuleCard {
  const card = ruleCard(content.rule(id));
  const copy = seats.flatMap(({ loadout }) => loadout.rules ?? []).find((each) => each.id === id);
  return copy ? { ...card, text: copyText(content, copy) } : card;
}

export function seatView(table: Table, seat: Seat): SeatView {
  const { content, quiet } = table;
  const { loadout, holdings } = seat;
  const muted = mutedAt(table, seat);
  const luck = quiet ? undefined : new Build(content, loadout, muted).luck;
  const card = (item: Owned): OwnedCard => {
    const { uid, modifiers } = item;
    const text = quiet ? "" : copyText(content, item, luck);
    const own = {
      text,
      uid,
      resale: resaleValue(content, item),
      muted: muted.includes(uid),
      modifiers: modifiers?.map(card) ?? [],
      traits: quiet ? [] : TRAITS.filter((trait) => hasTrait(content, item, trait)),
    };
    return Object.assign(copyOf(content.product(item.id).card), own);
  };
  const room = (items: readonly Owned[], capacity: number): number =>
    capacity + items.length - slotsFilled(content, items);
  return {
    id: seat.id,
    role: seat.role,
    owner: seat.owner,
    bankroll: seat.ledger.balance,
    core: loadout.core && card(loadout.core),
    upgrades: loadout.upgrades?.map(card) ?? [],
    slots: loadout.slots.map(card),
    slotCapacity: room(loadout.slots, loadout.capacity),
    preparations: loadout.preparations.map(card),
    items: holdings.items.map(card),
    itemCapacity: room(holdings.items, holdings.capacity),
    choosing: seat.choice !== null,
  };
}

/** Lists a seat's cards in fold order, and then its unused items. Modifiers stay inside their hosts' cards. */
export function cardsAt({ core, upgrades, slots, preparations, items }: SeatView): OwnedCard[] {
  return [core ?? [], upgrades, slots, preparations, items].flat();
}

/** Returns the card of a product that is on offer, with the cards of the modifiers that it would come with. */
export function wareCard({ content, state }: Table, { id, modifiers }: Ware): Card {
  const { card } = content.product(id);
  const active = modifiers?.filter((each) => !state.benched.includes(each));
  return active ? { ...card, modifiers: active.map((each) => content.product(each).card) } : card;
}

export function choiceView(table: Table, { prompt, cancellable, target, options }: Choice): ChoiceView {
  return {
    prompt,
    cancellable,
    ...(target && { target }),
    options: options.map(({ id, label, productId, modifiers }) => ({
      id,
      label,
      card: productId ? wareCard(table, { id: productId, modifiers }) : null,
    })),
  };
}
