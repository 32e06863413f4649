import { copyOf, type Json } from "../json.ts";
import { changeCopy, findCopy, release } from "../ownership/possession.ts";
import { queueUse } from "../reactions/raise.ts";
import { playerOf } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { askLater, choiceOf } from "./asking.ts";
import type { CheckedCommand } from "./command.ts";
import { addModifier, addResale, destroyCopy, moveCopy, muteCopies, removeModifier } from "./copies.ts";
import { duplicateCopy, giveProduct, offerProducts, stockProduct, transformCopy } from "./giving.ts";
import { guardCommands } from "./guard.ts";
import type { Origin, Source } from "./rules.ts";
import type { CommandNamed, SharedCommand } from "./shared-commands.ts";

type CarryOut<C> = (turn: Turn, command: C, source: Source) => void;

const SHARED: { readonly [Name in SharedCommand["command"]]: CarryOut<CommandNamed<Name>> } = {
  gain(turn, { amount }, { seatId, product }) {
    turn.post(playerOf(turn.seat(seatId)), amount, "item", product.id);
  },
  pay(turn, { amount }, { seatId, product }) {
    const { id, ledger } = turn.seat(playerOf(turn.seat(seatId)));
    turn.post(id, -Math.min(amount, ledger.balance), "charge", product.id);
  },
  setMemory: (turn, { memory }, { seatId, item }) =>
    changeCopy(turn, seatId, item.uid, (copy) => copyOf(copy, { memory: memory as Json })),
  expire(turn, _command, { seatId, item }) {
    const held = findCopy(turn.seat(seatId), item.uid);
    if (held) release(turn, seatId, held, "expired");
  },
  activate: (turn, _command, { seatId, item }) => queueUse(turn, seatId, { ...item, targets: undefined }),
  ask: (turn, question, source) => askLater(turn, source.seatId, choiceOf(turn, question, source)),
  giveProduct,
  offerProducts,
  stockProduct,
  duplicateCopy,
  transformCopy,
  destroyCopy,
  moveCopy,
  addModifier,
  removeModifier,
  addResale,
  muteCopies,
};

/** Calls a hook that returns commands, and guards them. */
export function commandsFrom(turn: Turn, source: Source, hook: string, input: readonly unknown[]): CheckedCommand[] {
  const context = { rules: turn.game.authority.commands, content: turn.content, def: source.product.def };
  return turn.call(source.seatId, source.item, { hook, input, guard: (output) => guardCommands(output, context) });
}

/** Returns the question that is a list's only command, if it is such a list. */
export function loneQuestion(commands: readonly CheckedCommand[]): CommandNamed<"ask"> | undefined {
  return commands.length === 1 && commands[0]?.command === "ask" ? (commands[0] as CommandNamed<"ask">) : undefined;
}

/** Carries out guarded commands in order. If they only ask a question, it keeps their `origin`. */
export function carryOut(turn: Turn, commands: readonly CheckedCommand[], source: Source, origin?: Origin): void {
  const question = loneQuestion(commands);
  if (question) {
    askLater(turn, source.seatId, choiceOf(turn, question, source, origin));
    return;
  }
  for (const command of commands) {
    const shared = SHARED[command.command as SharedCommand["command"]] as CarryOut<CheckedCommand> | undefined;
    (shared ?? turn.game.authority.commands.carryOut)(turn, command, source);
  }
}
