import { copyOf } from "../json.ts";
import { findCopy } from "../ownership/possession.ts";
import type { Ware } from "../shop/offers.ts";
import { type Action, type Choice, type ChoiceOption, playerOf, type Seat, seatsOf } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import type { Origin, Source } from "./rules.ts";
import type { CommandNamed } from "./shared-commands.ts";
import { targetChoice } from "./targets.ts";

// A product's questions wait in its seat's `questions`, because the seat may already have a choice to answer, and one
// action can raise several. `askNext` turns them into the seat's choice, one after another.

/** Products may ask a seat this many questions in a row. The rest are dropped, so that a player can always play on. */
export const MAX_QUESTIONS = 16;

/** Adds a question to those that a seat will be asked, once it has answered its present choice. */
export function askLater(turn: Turn, seatId: string, choice: Choice, first = false): void {
  const { waiting = [], asked = 0 } = turn.seat(seatId).questions ?? {};
  if (asked >= MAX_QUESTIONS || choice.options.length === 0) return;
  turn.edit(seatId).questions = { waiting: first ? [choice, ...waiting] : [...waiting, choice], asked: asked + 1 };
}

/** Gives a seat its next question, unless it has a choice to answer already. */
export function askNext(turn: Turn, seatId: string): void {
  const seat = turn.seat(seatId);
  if (seat.choice || !seat.questions) return;
  const [next, ...waiting] = seat.questions.waiting;
  if (next) {
    Object.assign(turn.edit(seatId), { choice: next, questions: { waiting, asked: seat.questions.asked } });
    return;
  }
  // Keep the count while another seat of the player's is being asked, or two seats could set each other off for ever.
  const isAsked = ({ choice, questions }: Seat): boolean => choice !== null || !!questions?.waiting.length;
  if (!seatsOf(turn.state, playerOf(seat)).some(isAsked)) delete turn.edit(seatId).questions;
}

/** Starts an action that answers one of a source's questions. */
function answerTo(turn: Turn, type: string, { seatId, item }: Source): Action {
  return { type, player: playerOf(turn.seat(seatId)), source: { uid: item.uid, id: item.id } };
}

/** Returns, as text, what a source's hooks would be told now of its memory and of all that it reads. */
export function knownTo(turn: Turn, { seatId, item }: Source): string {
  return JSON.stringify(turn.inputsOf(seatId, findCopy(turn.seat(seatId), item.uid) ?? item));
}

/** Makes a choice of a source's question. Each option carries the question's `origin`, with its own label added. */
export function choiceOf(
  turn: Turn,
  { prompt, options, optional = false }: CommandNamed<"ask">,
  source: Source,
  origin?: Origin,
): Choice {
  const answer = answerTo(turn, "ANSWER", source);
  const known = origin && knownTo(turn, source);
  return {
    prompt: `${source.product.def.name}: ${prompt}`,
    cancellable: optional,
    skippable: optional,
    options: options.map(({ label, commands }, at) => ({
      id: String(at + 1),
      label,
      action: copyOf(answer, {
        commands,
        ...(origin && { origin: copyOf(origin, { known, answers: [...(origin.answers ?? []), label] }) }),
      }),
    })),
  };
}

/** Asks a player to take one of some wares, and then another, until they have taken `picks` or they skip the rest. */
export function askToPick(turn: Turn, source: Source, wares: readonly Ware[], picks: number, first = false): void {
  const answer = answerTo(turn, "TAKE_WARE", source);
  const options = wares.map(
    (ware): ChoiceOption => ({
      id: ware.id,
      label: turn.content.product(ware.id).def.name,
      productId: ware.id,
      ...(ware.modifiers && { modifiers: ware.modifiers }),
      action: copyOf(answer, { ware, others: picks > 1 ? wares.filter((other) => other !== ware) : [], picks }),
    }),
  );
  const left = Math.min(picks, wares.length);
  const prompt = `${source.product.def.name}: take ${left > 1 ? `${left} of these, one at a time` : "one of these"}.`;
  askLater(turn, source.seatId, { prompt, cancellable: true, skippable: true, options }, first);
}

/** Asks for the first target that a source's `onUse` still needs. It returns false if the source has all of them. */
export function askForTargets(turn: Turn, source: Source): boolean {
  const { seatId, item, product } = source;
  const action = { ...answerTo(turn, "ACTIVATE", source), targets: item.targets ?? [] };
  const choice = targetChoice(turn, turn.seat(seatId), product, action);
  // What gave the command has been paid for or used up already, so the first question cannot be cancelled.
  if (choice) askLater(turn, seatId, { ...choice, cancellable: false });
  return choice !== undefined;
}
