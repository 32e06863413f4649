import { choiceOf, knownTo } from "../commands/asking.ts";
import { commandsFrom, loneQuestion } from "../commands/carry-out.ts";
import type { CheckedCommand } from "../commands/command.ts";
import type { Source } from "../commands/rules.ts";
import type { OfferedAction } from "../commands/table-actions.ts";
import { copyOf, deepFreeze } from "../json.ts";
import { findCopy } from "../ownership/possession.ts";
import { type Choice, playerOf } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { type Answer, sourceNamed } from "./answers.ts";

// The commands behind a question's options are fixed when it is asked, but the table plays on while it is open. An old
// answer would then undo what its product had remembered since, or edit a die that has changed.

/**
 * Works out a seat's open and waiting questions again, where their products now remember or read something else. A game
 * calls this after every action, with the table actions that the seat is offered now.
 */
export function refreshQuestions(turn: Turn, seatId: string, offered: readonly OfferedAction[]): void {
  const { choice, questions } = turn.seat(seatId);
  if (!questions) return;
  const refresh = (each: Choice): Choice | null => refreshed(turn, seatId, each, offered);
  const open = choice && refresh(choice);
  const waiting = questions.waiting.map(refresh).filter((each) => each !== null);
  Object.assign(turn.edit(seatId), { choice: open, questions: { waiting, asked: questions.asked } });
}

/** Returns a choice as it would be asked now, or null if its table action no longer asks it. That action is refunded. */
function refreshed(turn: Turn, seatId: string, choice: Choice, offered: readonly OfferedAction[]): Choice | null {
  const answer = choice.options[0]?.action as Answer | undefined;
  const origin = answer?.origin;
  if (!origin || turn.state.benched.includes(answer.source.id)) return choice;
  const seat = turn.seat(seatId);
  const named = sourceNamed(turn, seat, answer.source);
  const source: Source =
    "hook" in origin
      ? { ...named, item: { ...(findCopy(seat, origin.item.uid) ?? origin.item), targets: origin.item.targets ?? [] } }
      : named;
  if (knownTo(turn, source) === origin.known) return choice;

  const answers = origin.answers?.slice(0, -1) ?? [];
  let question = loneQuestion(
    "hook" in origin
      ? commandsFrom(turn, source, origin.hook, deepFreeze(origin.input))
      : (offered.find(({ id }) => id === origin.actionId)?.commands ?? []),
  );
  for (const label of answers) {
    const option = question?.options.find((each) => each.label === label);
    question = loneQuestion((option?.commands ?? []) as CheckedCommand[]);
  }
  if (question) return choiceOf(turn, question, source, copyOf(origin, { answers }));
  // An event or a consumable cannot be had again, so its question stands.
  if ("hook" in origin) return choice;
  turn.post(playerOf(seat), origin.cost, "refund", answer.source.id);
  return null;
}
