import { type Refusal, refusal } from "../refusal.ts";
import { type SeatAction, seatAction } from "../table/action.ts";
import type { ChoiceOption, Seat } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import type { Turn } from "../table/turn.ts";
import { raiseSkip } from "./answers.ts";
import { nameField } from "./fields.ts";

const NO_CHOICE = refusal("NO_CHOICE", "You have no choice to answer.");

function ruleOf({ game }: Table, { action }: ChoiceOption): SeatAction {
  return game.actions[action.type] as SeatAction;
}

function answer(turn: Turn, seatId: string, option: ChoiceOption): void {
  const rule = ruleOf(turn, option);
  const seat = turn.edit(seatId);
  const next = rule.ask?.(turn, option.action, seat) ?? null;
  // A player cannot ask again for what only a choice offers, such as a free pick, so that choice is kept.
  seat.choice = next && seat.choice && rule.sender === "choice" ? { ...next, previous: seat.choice } : next;
  if (!next) rule.apply(turn, option.action, seat);
}

function refuseOption(table: Table, seat: Seat, option: ChoiceOption): Refusal | undefined {
  return ruleOf(table, option).refuse?.(table, option.action, seat);
}

function optionOf({ choice }: Seat, id: string): ChoiceOption | undefined {
  return choice?.options.find((option) => option.id === id);
}

export const CHOOSE = seatAction({
  fields: { option: nameField },
  duringChoice: true,
  concerns: (_table, _action, seat) => seat.choice !== null,
  candidates: (_table, { choice }) => choice?.options.map(({ id, label }) => ({ action: { option: id }, label })) ?? [],
  refuse(table, action, seat) {
    if (!seat.choice) return NO_CHOICE;
    const option = optionOf(seat, action.option);
    if (!option) return refusal("UNKNOWN_OPTION", `"${action.option}" is not one of the options.`);
    return refuseOption(table, seat, option);
  },
  apply: (turn, action, seat) => answer(turn, seat.id, optionOf(seat, action.option) as ChoiceOption),
});

export const CANCEL_CHOICE = seatAction({
  duringChoice: true,
  concerns: (_table, _action, seat) => seat.choice !== null,
  candidates: (_table, { choice }) =>
    choice ? [{ label: choice.previous ? "Go back" : choice.skippable ? "Skip" : "Cancel" }] : [],
  refuse(table, _action, seat) {
    if (!seat.choice) return NO_CHOICE;
    // Benching can make every option illegal, so a choice with no legal option can always be cancelled.
    const stuck = seat.choice.options.every((option) => refuseOption(table, seat, option));
    return seat.choice.cancellable || stuck ? undefined : refusal("CHOICE_REQUIRED", "This choice must be answered.");
  },
  apply(turn, _action, seat) {
    if (seat.choice) raiseSkip(turn, seat.id, seat.choice);
    turn.edit(seat.id).choice = seat.choice?.previous ?? null;
  },
});

/** Settles a choice for a seat that is not answering. It cancels the choice if it may, or takes the first legal option. */
export function settleChoice(turn: Turn, seatId: string): void {
  for (let seat = turn.seat(seatId); seat.choice; seat = turn.seat(seatId)) {
    const { cancellable, options } = seat.choice;
    const option = cancellable ? undefined : options.find((each) => !refuseOption(turn, seat, each));
    if (option) answer(turn, seatId, option);
    else turn.edit(seatId).choice = null;
  }
}
