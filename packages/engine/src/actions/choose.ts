import type { z } from "zod";
import { type Refusal, refusal } from "../refusal.ts";
import type { SeatAction } from "../table/action.ts";
import type { Table } from "../table/game.ts";
import { ruleFor } from "../table/legality.ts";
import type { ChoiceOption, SeatOf, TableCore } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { nameField, seatActionSchema } from "./fields.ts";

const NO_CHOICE = refusal("NO_CHOICE", "You have no choice to answer.");

const chooseSchema = seatActionSchema("CHOOSE", { option: nameField });
const cancelSchema = seatActionSchema("CANCEL_CHOICE", {});

function ruleOf<S extends TableCore, R>(table: Table<S, R>, { action }: ChoiceOption): SeatAction<S, R> {
  const rule = ruleFor(table, action.type);
  if (!rule || rule.sender === "house") throw new RangeError(`A choice cannot be answered by ${action.type}.`);
  return rule;
}

function answer<S extends TableCore, R>(turn: Turn<S, R>, seatId: string, option: ChoiceOption): void {
  const rule = ruleOf(turn, option);
  const seat = turn.edit(seatId);
  seat.choice = rule.ask?.(turn, option.action, seat) ?? null;
  if (!seat.choice) rule.apply(turn, option.action, seat);
}

function refuseOption<S extends TableCore, R>(
  table: Table<S, R>,
  seat: SeatOf<S>,
  option: ChoiceOption,
): Refusal | undefined {
  return ruleOf(table, option).refuse(table, option.action, seat);
}

export function choose<S extends TableCore, R>(): SeatAction<S, R, z.output<typeof chooseSchema>> {
  return {
    sender: "seat",
    schema: chooseSchema,
    duringChoice: true,
    concerns: (_table, _action, seat) => seat.choice !== null,
    candidates: (_table, { id: player, choice }) =>
      choice?.options.map(({ id, label }) => ({ action: { type: "CHOOSE", player, option: id }, label })) ?? [],
    refuse(table, action, seat) {
      if (!seat.choice) return NO_CHOICE;
      const option = seat.choice.options.find(({ id }) => id === action.option);
      if (!option) return refusal("UNKNOWN_OPTION", `"${action.option}" is not one of the options.`);
      return refuseOption(table, seat, option);
    },
    apply(turn, action, seat) {
      const option = seat.choice?.options.find(({ id }) => id === action.option);
      if (option) answer(turn, seat.id, option);
    },
  };
}

export function cancelChoice<S extends TableCore, R>(): SeatAction<S, R, z.output<typeof cancelSchema>> {
  return {
    sender: "seat",
    schema: cancelSchema,
    duringChoice: true,
    concerns: (_table, _action, seat) => seat.choice !== null,
    candidates: (_table, { id: player, choice }) =>
      choice ? [{ action: { type: "CANCEL_CHOICE", player }, label: "Cancel" }] : [],
    refuse(table, _action, seat) {
      if (!seat.choice) return NO_CHOICE;
      // Benching can take every option away, and a seat must never be left with no way out.
      if (seat.choice.cancellable || seat.choice.options.every((option) => refuseOption(table, seat, option))) {
        return undefined;
      }
      return refusal("CHOICE_REQUIRED", "This choice must be answered.");
    },
    apply(turn, _action, seat) {
      turn.edit(seat.id).choice = null;
    },
  };
}

/** Settles a choice for a seat that is not answering: cancels it if it may, or takes its first legal option. */
export function settleChoice<S extends TableCore, R>(turn: Turn<S, R>, seatId: string): void {
  for (let seat = turn.seat(seatId); seat.choice; seat = turn.seat(seatId)) {
    const { cancellable, options } = seat.choice;
    const option = cancellable ? undefined : options.find((each) => !refuseOption(turn, seat, each));
    if (option) answer(turn, seatId, option);
    else turn.edit(seatId).choice = null;
  }
}
