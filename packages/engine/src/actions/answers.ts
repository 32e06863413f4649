import { askToPick } from "../commands/asking.ts";
import { carryOut } from "../commands/carry-out.ts";
import type { CheckedCommand } from "../commands/command.ts";
import type { Origin, Source } from "../commands/rules.ts";
import { refuseTargets, targetChoice } from "../commands/targets.ts";
import { unavailable } from "../ownership/availability.ts";
import type { Owned } from "../ownership/owned.ts";
import { acquire, findCopy } from "../ownership/possession.ts";
import { askForRoom, holderOf, noRoom } from "../ownership/room.ts";
import { queueUse, raise } from "../reactions/raise.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Ware } from "../shop/offers.ts";
import type { SeatAction } from "../table/action.ts";
import type { Action, Choice, Seat } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";

// These actions answer the questions that products ask. Only the engine writes them, as the options of a choice, so
// their fields need no schema.

/** Names the copy that asked a question or offers a table action. */
export type SourceName = Pick<Owned, "uid" | "id">;

export interface Answer extends Action {
  readonly source: SourceName;
  readonly origin?: Origin;
}

interface Taking extends Answer {
  readonly ware: Ware;
  /** If more picks are left, these wares are offered again. */
  readonly others: readonly Ware[];
  readonly picks: number;
  readonly replace?: number;
}

/** Returns the source with this name. If its copy has gone, it acts as a fresh copy that cost nothing. */
export function sourceNamed({ content }: Table, seat: Seat, { uid, id }: SourceName): Source {
  const product = content.product(id);
  return { seatId: seat.id, product, item: findCopy(seat, uid) ?? { uid, id, paid: 0, memory: product.memory } };
}

function isBenched({ state, content }: Table, { source: { id } }: Answer): Refusal | undefined {
  if (!state.benched.includes(id)) return undefined;
  return refusal("PRODUCT_BENCHED", `${content.product(id).def.name} is out of play.`);
}

/** Carries out the commands of the option that a player has chosen. */
export const ANSWER: SeatAction = {
  sender: "choice",
  refuse: (table, action) => isBenched(table, action as Answer),
  apply(turn, action, seat) {
    const { source, commands, origin } = action as Answer;
    carryOut(turn, commands as CheckedCommand[], sourceNamed(turn, seat, source), origin);
  },
};

/** Takes one of the wares that a product, such as a booster, has offered. */
export const TAKE_WARE: SeatAction = {
  sender: "choice",
  refuse(table, action, seat) {
    const { ware, replace } = action as Taking;
    return unavailable(table, ware.id) ?? noRoom(table, holderOf(table, seat, ware.id) ?? seat, ware, replace);
  },
  ask(table, action, seat) {
    const { ware } = action as Taking;
    return askForRoom(table, holderOf(table, seat, ware.id) ?? seat, ware, action);
  },
  apply(turn, action, seat) {
    const { source, ware, others, picks, replace } = action as Taking;
    const holder = holderOf(turn, seat, ware.id) ?? seat;
    acquire(turn, holder.id, turn.content.product(ware.id), { how: "picked", replace, modifiers: ware.modifiers });
    askToPick(turn, sourceNamed(turn, seat, source), others, picks - 1, true);
  },
};

/** Tells a seat's products that it has cancelled a choice, if that choice was among the wares that a product offered. */
export function raiseSkip(turn: Turn, seatId: string, { options: [option], previous }: Choice): void {
  if (previous || option?.action.type !== "TAKE_WARE") return;
  const { id, def } = turn.content.product((option.action as Taking).source.id);
  raise(turn, seatId, { type: "skip", productId: id, kind: def.kind });
}

/** Runs a product's `onUse` once the player has chosen all its targets. */
export const ACTIVATE: SeatAction = {
  sender: "choice",
  refuse(table, action, seat) {
    const { source, targets } = action as Answer;
    const product = table.content.product(source.id);
    return isBenched(table, action as Answer) ?? refuseTargets(table, seat, product, targets as string[]);
  },
  ask: (table, action, seat) => targetChoice(table, seat, table.content.product((action as Answer).source.id), action),
  apply(turn, action, seat) {
    const { source, targets } = action as Answer;
    queueUse(turn, seat.id, {
      ...sourceNamed(turn, seat, source).item,
      targets: Object.freeze([...(targets as string[])]),
    });
  },
};
