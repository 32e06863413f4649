import type { Card } from "../catalog/card.ts";
import { cardText } from "../catalog/card-text.ts";
import { Build } from "../effects/build.ts";
import { type Owned, resaleValue } from "../ownership/owned.ts";
import type { Content, TunedRule } from "../profile/content.ts";
import type { Choice, Seat } from "./state.ts";
import type { Table } from "./table.ts";

/** This is the card of a product that a player owns. Its text reflects the product's memory and its owner's luck. */
export interface OwnedCard extends Card {
  readonly uid: number;
  readonly resale: number;
  readonly muted: boolean;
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
  /** A player picks an option by sending the `CHOOSE` move whose `option` is that option's `id`. */
  readonly options: readonly { readonly id: string; readonly label: string; readonly card: Card | null }[];
}

export function ruleCard({ id, def, text }: TunedRule): RuleCard {
  return { id, name: def.name, icon: def.icon ?? null, art: def.art ?? null, text };
}

export function seatView(table: Table, seat: Seat): SeatView {
  const { content, quiet } = table;
  const { loadout, holdings } = seat;
  const muted = table.game.muted(table, seat);
  const luck = quiet ? undefined : new Build(content, loadout, muted).luck;
  const card = (item: Owned): OwnedCard => {
    const { card: face, def, knobs } = content.product(item.id);
    const text = quiet ? "" : cardText(def, knobs, item.memory, luck);
    return { ...face, text, uid: item.uid, resale: resaleValue(content, item), muted: muted.includes(item.uid) };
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
      card: productId ? content.product(productId).card : null,
    })),
  };
}
