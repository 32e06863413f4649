import { z } from "zod";
import type { Json } from "../../json.ts";
import { type Owned, possessions } from "../../ownership/owned.ts";
import type { TunedProduct } from "../../profile/content.ts";
import { BoxmanError } from "../../refusal.ts";
import { cardsAt, liveRuleCard, type OwnedCard, seatView } from "../../table/cards.ts";
import { type ChoiceOption, findSeat, seatsOf, type TableCore } from "../../table/state.ts";
import type { Table } from "../../table/table.ts";
import type { StepKind } from "./scenario-kit.ts";

type AnyTable = Table<TableCore, unknown>;

/** Declares a kind of step, with the types of its fields inferred. */
export function stepKind<S extends TableCore, R, Shape extends z.ZodRawShape>(
  shape: Shape,
  actions: StepKind<S, R, z.output<z.ZodObject<Shape>>>["actions"],
): StepKind<S, R> {
  return { fields: z.object(shape), actions } as StepKind<S, R>;
}

function owned({ state }: AnyTable, player: string): Owned[] {
  return seatsOf(state, player).flatMap(possessions);
}

function uidOf(table: AnyTable, player: string, id: string): number {
  // Search from the end, where the unused items are, so that an unused copy is found before a used one.
  const item = owned(table, player).findLast((each) => each.id === id);
  if (!item) throw new BoxmanError("NOT_OWNED", `The player does not own ${id}.`);
  return item.uid;
}

function cardsOf(table: AnyTable, player: string): OwnedCard[] {
  return seatsOf(table.state, player)
    .map((seat) => seatView(table, seat))
    .flatMap(cardsAt)
    .flatMap((card) => [card, ...(card.modifiers ?? [])]);
}

function cardOf(table: AnyTable, player: string, id: string): OwnedCard | undefined {
  return cardsOf(table, player).find((card) => card.id === id);
}

function optionsOf({ state }: AnyTable, player: string): readonly ChoiceOption[] {
  return seatsOf(state, player).find(({ choice }) => choice)?.choice?.options ?? [];
}

function isNamed(id: string | undefined, name: string): boolean {
  return id === name || (id?.endsWith(`/${name}`) ?? false);
}

/** A scenario may name an option by its id, its label or its product. */
function optionNamed(table: AnyTable, player: string, name: string): string {
  const options = optionsOf(table, player);
  const named =
    options.find(({ id }) => id === name) ??
    options.find(({ label, productId }) => label === name || isNamed(productId, name));
  return named?.id ?? name;
}

/** A scenario may name a copy that is a target by its product. */
function targetNamed(table: AnyTable, player: string, { def }: TunedProduct, name: string, at: number): string {
  const isCopy = ["chip", "permanent", "item"].includes(def.targets[at] ?? "");
  return String((isCopy && owned(table, player).find(({ id }) => isNamed(id, name))?.uid) || name);
}

export const SHARED_STEPS: Readonly<Record<string, StepKind<TableCore, unknown>>> = {
  action: stepKind({ action: z.looseObject({ type: z.string() }) }, ({ action }) => [action]),
  grant: stepKind({ grant: z.string() }, ({ grant }, _table, _player, resolve) => [
    { type: "GRANT_PRODUCT", productId: resolve(grant) },
  ]),
  use: stepKind({ use: z.string(), targets: z.array(z.string()).optional() }, (step, table, player, resolve) => [
    {
      type: "USE_ITEM",
      uid: uidOf(table, player, resolve(step.use)),
      targets: step.targets?.map((name, at) =>
        targetNamed(table, player, table.content.product(resolve(step.use)), name, at),
      ),
    },
  ]),
  sell: stepKind({ sell: z.string() }, ({ sell }, table, player, resolve) => [
    { type: "SELL", uid: uidOf(table, player, resolve(sell)) },
  ]),
  choose: stepKind({ choose: z.string().nullable() }, ({ choose }, table, player) => [
    choose === null ? { type: "CANCEL_CHOICE" } : { type: "CHOOSE", option: optionNamed(table, player, choose) },
  ]),
  take: stepKind({ take: z.string() }, ({ take }) => [{ type: "TABLE_ACTION", actionId: take }]),
  reroll: stepKind({ reroll: z.literal(true) }, () => [{ type: "REROLL_SHOP" }]),
  draws: stepKind({ draws: z.array(z.json()) }, ({ draws }) => [{ type: "FORCE_DRAWS", draws }]),
};

export const SHARED_FACTS: Readonly<Record<string, (table: AnyTable, player: string) => Json>> = {
  bankroll: ({ state }, player) => findSeat(state, player)?.ledger.balance ?? null,
  owned: (table, player) => cardsOf(table, player).flatMap(({ id, kind }) => (kind === "modifier" ? [] : id)),
  shelf: (table) => table.game.authority.commands.shelves(table)?.map(({ id }) => id) ?? [],
  options: (table, player) => optionsOf(table, player).map(({ label }) => label),
  choice: ({ state }, player) => seatsOf(state, player).some((seat) => seat.choice !== null),
  slots: ({ state }, player) => findSeat(state, player)?.loadout.capacity ?? null,
};

/** A step expects each of these facts as an object that is keyed by product id. */
export const PRODUCT_FACTS: Readonly<Record<string, (table: AnyTable, player: string, id: string) => Json>> = {
  memory: (table, player, id) => owned(table, player).find((item) => item.id === id)?.memory ?? null,
  text: (table, player, id) =>
    table.content.rules.has(id)
      ? liveRuleCard(table.content, id, table.state.seats).text
      : (cardOf(table, player, id)?.text ?? null),
  resale: (table, player, id) => cardOf(table, player, id)?.resale ?? null,
  muted: (table, player, id) => cardOf(table, player, id)?.muted ?? null,
  modifiers: (table, player, id) => cardOf(table, player, id)?.modifiers?.map((each) => each.id) ?? null,
};

/** These facts are lists of ids, which a step may write without their packs. */
export const ID_FACTS: readonly string[] = ["owned", "shelf", "inForce", "modifiers"];
