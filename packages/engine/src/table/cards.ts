import { cardText } from "../catalog/card-text.ts";
import type { ProductKind, Rarity } from "../catalog/product.ts";
import { Build } from "../effects/build.ts";
import { deepFreeze } from "../json.ts";
import { type Owned, resaleValue } from "../ownership/owned.ts";
import type { Content, TunedProduct, TunedRule } from "../profile/content.ts";
import type { Table } from "./game.ts";
import type { Choice, SeatOf, TableCore } from "./state.ts";

/** A product's face. */
export interface Card {
  readonly id: string;
  readonly name: string;
  readonly kind: ProductKind;
  readonly side: string | null;
  readonly rarity: Rarity;
  readonly icon: string | null;
  readonly synergyTags: readonly string[];
  readonly text: string;
}

/** The face of a product in someone's hands, with its memory and its owner's luck in the text. */
export interface OwnedCard extends Card {
  readonly uid: number;
  readonly resale: number;
  readonly muted: boolean;
}

export interface RuleCard {
  readonly id: string;
  readonly name: string;
  readonly icon: string | null;
  readonly text: string;
}

/** What anyone may see of a seat in any game. */
export interface SeatView {
  readonly id: string;
  readonly role: string;
  readonly owner: string | null;
  readonly bankroll: number;
  readonly core: OwnedCard | null;
  readonly slots: readonly OwnedCard[];
  readonly slotCapacity: number;
  readonly preparations: readonly OwnedCard[];
  readonly items: readonly OwnedCard[];
  readonly itemCapacity: number;
  readonly choosing: boolean;
}

export interface ChoiceView {
  readonly prompt: string;
  readonly cancellable: boolean;
  /** Each is answered by the `CHOOSE` move whose `option` is its `id`. */
  readonly options: readonly { readonly id: string; readonly label: string; readonly card: Card | null }[];
}

const cards = new WeakMap<TunedProduct, Card>();

export function productCard(product: TunedProduct): Card {
  let card = cards.get(product);
  if (!card) {
    const { id, def, rarity, knobs } = product;
    const { name, kind, side = null, icon = null, synergyTags } = def;
    card = deepFreeze({ id, name, kind, side, rarity, icon, synergyTags, text: cardText(def, knobs) });
    cards.set(product, card);
  }
  return card;
}

/** An item stays the same object until its memory changes, and so does its face. */
const ownedCards = new WeakMap<Owned, { readonly content: Content; readonly luck: number; readonly card: OwnedCard }>();

function ownedCard(content: Content, item: Owned, luck: number, muted: boolean): OwnedCard {
  const known = ownedCards.get(item);
  if (known?.content === content && known.luck === luck && known.card.muted === muted) return known.card;
  const { def, knobs } = content.product(item.id);
  const card = withText(content, item, muted, cardText(def, knobs, item.memory, luck));
  ownedCards.set(item, { content, luck, card });
  return card;
}

function withText(content: Content, item: Owned, muted: boolean, text: string): OwnedCard {
  const { id, name, kind, side, rarity, icon, synergyTags } = productCard(content.product(item.id));
  return {
    id,
    name,
    kind,
    side,
    rarity,
    icon,
    synergyTags,
    text,
    uid: item.uid,
    resale: resaleValue(content, item),
    muted,
  };
}

export function ruleCard({ id, def, text }: TunedRule): RuleCard {
  return { id, name: def.name, icon: def.icon ?? null, text };
}

export function seatView<S extends TableCore, R>(table: Table<S, R>, seat: SeatOf<S>): SeatView {
  const { content } = table;
  const { loadout, holdings } = seat;
  const muted = table.game.muted(table, seat);
  let luck: number | undefined;
  const card = (item: Owned): OwnedCard => {
    if (table.quiet) return withText(content, item, muted.includes(item.uid), "");
    luck ??= new Build(content, loadout, muted).luck;
    return ownedCard(content, item, luck, muted.includes(item.uid));
  };
  return {
    id: seat.id,
    role: seat.role,
    owner: seat.owner,
    bankroll: seat.ledger.balance,
    core: loadout.core && card(loadout.core),
    slots: loadout.slots.map(card),
    slotCapacity: loadout.capacity,
    preparations: loadout.preparations.map(card),
    items: holdings.items.map(card),
    itemCapacity: holdings.capacity,
    choosing: seat.choice !== null,
  };
}

export function choiceView(content: Content, { prompt, cancellable, options }: Choice): ChoiceView {
  return {
    prompt,
    cancellable,
    options: options.map(({ id, label, productId }) => ({
      id,
      label,
      card: productId ? productCard(content.product(productId)) : null,
    })),
  };
}
