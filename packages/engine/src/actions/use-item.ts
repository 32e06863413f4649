import { z } from "zod";
import { hookContext } from "../effects/context.ts";
import { ProductFault } from "../effects/fault.ts";
import { describeIssues } from "../issues.ts";
import { changedItem, changedLoadout, type Owned } from "../ownership/owned.ts";
import { release } from "../ownership/possession.ts";
import type { TunedProduct } from "../profile/content.ts";
import { BoxmanError, type Refusal, refusal } from "../refusal.ts";
import type { SeatAction } from "../table/action.ts";
import type { Table } from "../table/game.ts";
import type { ChoiceOption, Seat, SeatOf, TableCore } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { nameField, seatActionSchema, uidField } from "./fields.ts";
import { SPECTATOR_CANNOT_EQUIP } from "./sell.ts";

const MOST_COMMANDS = 8;

export type Target = Omit<ChoiceOption, "action">;

/** What a game supplies for its consumables. */
export interface ItemRules<S extends TableCore, R, Command> {
  /** The commands that `onUse` may return. */
  readonly command: z.ZodType<Command>;
  /** Why this product cannot be used now: its `usePhases` above all. */
  closed(table: Table<S, R>, product: TunedProduct, seat: SeatOf<S>): Refusal | undefined;
  /** All that could be aimed at, for one of the kinds that rows list under `targets`. */
  targets(table: Table<S, R>, kind: string, seat: SeatOf<S>): readonly Target[];
  carryOut(turn: Turn<S, R>, command: Command, seatId: string, product: TunedProduct): void;
}

const schema = seatActionSchema("USE_ITEM", { uid: uidField, targets: z.array(nameField).max(3).optional() });

/** Making a schema costs many times more than using it. */
const lists = new WeakMap<z.ZodType, z.ZodType>();

/** Throws `INVALID_COMMAND` unless what `onUse` returned is a short list of a game's commands. */
export function guardCommands<Command>(command: z.ZodType<Command>, output: unknown): Command[] {
  if (!lists.has(command)) lists.set(command, z.array(command).max(MOST_COMMANDS));
  const parsed = (lists.get(command) as z.ZodType<Command[]>).safeParse(output);
  if (parsed.success) return parsed.data;
  throw new BoxmanError("INVALID_COMMAND", `onUse must return a list of commands: ${describeIssues(parsed.error)}`);
}

function held(seat: Seat, uid: number): Owned | undefined {
  return seat.holdings.items.find((item) => item.uid === uid);
}

/** Uses a consumable: the game carries out its commands, and its passive hooks join this round's preparations. */
export function useItem<S extends TableCore, R, Command>(
  rules: ItemRules<S, R, Command>,
): SeatAction<S, R, z.output<typeof schema>> {
  function commandsOf(turn: Turn<S, R>, seatId: string, item: Owned, product: TunedProduct): Command[] {
    const onUse = product.handlers.onUse as ((context: object) => unknown) | undefined;
    if (!onUse) return [];
    const build = turn.build(seatId);
    const member = { build, item, product, muted: false, memory: item.memory };
    try {
      return guardCommands(rules.command, onUse(hookContext(member, turn.seatDraws(seatId).begin(build.luck))));
    } catch (cause) {
      throw new ProductFault(product.id, "onUse", cause);
    }
  }

  return {
    sender: "seat",
    schema,
    spectator: SPECTATOR_CANNOT_EQUIP,
    concerns: (_table, { uid }, seat) => held(seat, uid) !== undefined,
    candidates: ({ content }, seat) =>
      seat.holdings.items.map(({ id, uid }) => ({
        action: { type: "USE_ITEM", player: seat.id, uid },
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
    apply(turn, { uid, targets = [] }, seat) {
      const unused = held(seat, uid) as Owned;
      const item = changedItem(unused, unused.memory, Object.freeze([...targets]));
      const product = turn.content.product(item.id);
      const commands = commandsOf(turn, seat.id, item, product);
      release(turn, seat.id, item, "used");
      if (product.def.luck || product.def.hooks.some((hook) => hook !== "onUse")) {
        const user = turn.edit(seat.id);
        user.loadout = changedLoadout(user.loadout, { preparations: [...user.loadout.preparations, item] });
      }
      for (const command of commands) rules.carryOut(turn, command, seat.id, product);
    },
  };
}
