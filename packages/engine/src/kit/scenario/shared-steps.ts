import { z } from "zod";
import type { Json } from "../../json.ts";
import type { Owned } from "../../ownership/owned.ts";
import { possessions } from "../../ownership/possession.ts";
import { BoxmanError } from "../../refusal.ts";
import { seatView } from "../../table/cards.ts";
import { findSeat, seatsOf, type TableCore } from "../../table/state.ts";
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

export const SHARED_STEPS: Readonly<Record<string, StepKind<TableCore, unknown>>> = {
  action: stepKind({ action: z.looseObject({ type: z.string() }) }, ({ action }) => [action]),
  grant: stepKind({ grant: z.string() }, ({ grant }, _table, _player, resolve) => [
    { type: "GRANT_PRODUCT", productId: resolve(grant) },
  ]),
  use: stepKind({ use: z.string(), targets: z.array(z.string()).optional() }, (step, table, player, resolve) => [
    { type: "USE_ITEM", uid: uidOf(table, player, resolve(step.use)), targets: step.targets },
  ]),
  sell: stepKind({ sell: z.string() }, ({ sell }, table, player, resolve) => [
    { type: "SELL", uid: uidOf(table, player, resolve(sell)) },
  ]),
  choose: stepKind({ choose: z.string().nullable() }, ({ choose }) => [
    choose === null ? { type: "CANCEL_CHOICE" } : { type: "CHOOSE", option: choose },
  ]),
  draws: stepKind({ draws: z.array(z.json()) }, ({ draws }) => [{ type: "FORCE_DRAWS", draws }]),
};

export const SHARED_FACTS: Readonly<Record<string, (table: AnyTable, player: string) => Json>> = {
  bankroll: ({ state }, player) => findSeat(state, player)?.ledger.balance ?? null,
  owned: (table, player) => owned(table, player).map(({ id }) => id),
  choice: ({ state }, player) => seatsOf(state, player).some((seat) => seat.choice !== null),
  slots: ({ state }, player) => findSeat(state, player)?.loadout.capacity ?? null,
};

/** A step expects each of these facts as an object that is keyed by product id. */
export const PRODUCT_FACTS: Readonly<Record<string, (table: AnyTable, player: string, id: string) => Json>> = {
  memory: (table, player, id) => owned(table, player).find((item) => item.id === id)?.memory ?? null,
  text: (table, player, id) =>
    seatsOf(table.state, player)
      .map((seat) => seatView(table, seat))
      .flatMap(({ core, slots, preparations, items }) => [core, ...slots, ...preparations, ...items])
      .find((card) => card?.id === id)?.text ?? null,
};
