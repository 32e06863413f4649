import { z } from "zod";
import { describeIssues } from "../issues.ts";
import type { Owned } from "../ownership/owned.ts";
import { release } from "../ownership/possession.ts";
import type { TunedProduct } from "../profile/content.ts";
import { BoxmanError, type Refusal, refusal } from "../refusal.ts";
import { type SeatAction, seatAction } from "../table/action.ts";
import type { ChoiceOption, Seat } from "../table/state.ts";
import type { SeatAt, Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { nameField, uidField } from "./fields.ts";
import { SPECTATOR_CANNOT_EQUIP } from "./sell.ts";

const MOST_COMMANDS = 8;

export type Target = Omit<ChoiceOption, "action">;

/** A game supplies these rules for its consumables. */
export interface ItemRules<T extends Table, U extends Turn, Command> {
  /** Says why this product cannot be used now, which is usually that the phase is not one of its `usePhases`. */
  closed(table: T, product: TunedProduct, seat: SeatAt<T>): Refusal | undefined;
  /** Lists the possible targets of one kind. A product's row names the kinds that it needs under `targets`. */
  targets(table: T, kind: string, seat: SeatAt<T>): readonly Target[];
  readonly authority: {
    guard(output: unknown): Command[];
    carryOut(turn: U, command: Command, seatId: string, product: TunedProduct): void;
  };
}

/** Makes the guard that throws `INVALID_COMMAND` unless what `onUse` returned is a short list of a game's commands. */
export function commandGuard<Command>(command: z.ZodType<Command>): (output: unknown) => Command[] {
  const list = z.array(command).max(MOST_COMMANDS);
  return (output) => {
    const parsed = list.safeParse(output);
    if (parsed.success) return parsed.data;
    throw new BoxmanError("INVALID_COMMAND", `onUse must return a list of commands: ${describeIssues(parsed.error)}`);
  };
}

function held(seat: Seat, uid: number): Owned | undefined {
  return seat.holdings.items.find((item) => item.uid === uid);
}

/** Uses a consumable. The game carries out its commands, and its passive hooks join this round's preparations. */
export function useItem<T extends Table, U extends Turn, Command>(rules: ItemRules<T, U, Command>): SeatAction<T, U> {
  return seatAction({
    fields: { uid: uidField, targets: z.array(nameField).max(3).optional() },
    spectator: SPECTATOR_CANNOT_EQUIP,
    concerns: (_table: T, { uid }, seat) => held(seat, uid) !== undefined,
    candidates: ({ content }, seat) =>
      seat.holdings.items.map(({ id, uid }) => ({
        action: { uid },
        label: `Use ${content.product(id).def.name}`,
      })),
    refuse(table, { uid, targets = [] }, seat) {
      const item = held(seat, uid);
      if (!item) return refusal("NOT_OWNED", "You do not hold that item.");
      const product = table.content.product(item.id);
      const { name, targets: kinds } = product.def;
      const closed = rules.closed(table, product, seat);
      if (closed) return closed;
      if (targets.length > kinds.length) return refusal("INVALID_TARGET", `${name} does not take that many targets.`);
      for (const [index, kind] of kinds.entries()) {
        const possible = rules.targets(table, kind, seat);
        if (possible.length === 0) return refusal("NO_TARGET", `${name} has no ${kind} to aim at.`);
        if (index < targets.length && !possible.some(({ id }) => id === targets[index])) {
          return refusal("INVALID_TARGET", `${name} cannot be aimed at "${targets[index]}".`);
        }
      }
      return undefined;
    },
    ask(table, action, seat) {
      const { uid, targets = [] } = action;
      const item = held(seat, uid);
      const def = item && table.content.product(item.id).def;
      const kind = def?.targets[targets.length];
      if (!def || !kind) return undefined;
      const options = rules
        .targets(table, kind, seat)
        .map((target) => ({ ...target, action: { ...action, targets: [...targets, target.id] } }));
      return { prompt: `Choose a ${kind} for ${def.name}.`, cancellable: true, options };
    },
    apply(turn: U, { uid, targets = [] }, seat) {
      const { guard, carryOut } = rules.authority;
      const item = { ...(held(seat, uid) as Owned), targets: Object.freeze([...targets]) };
      const product = turn.content.product(item.id);
      const commands = product.handlers.onUse ? turn.call(seat.id, item, { hook: "onUse", input: [], guard }) : [];
      release(turn, seat.id, item, "used");
      if (product.def.luck || product.def.hooks.some((hook) => hook !== "onUse")) {
        const user = turn.edit(seat.id);
        user.loadout = { ...user.loadout, preparations: [...user.loadout.preparations, item] };
      }
      for (const command of commands) carryOut(turn, command, seat.id, product);
    },
  });
}
