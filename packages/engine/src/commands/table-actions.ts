import { z } from "zod";
import type { SourceName } from "../actions/answers.ts";
import type { Member } from "../effects/build.ts";
import { describeIssues } from "../issues.ts";
import { copyOf, sameJson } from "../json.ts";
import { BoxmanError } from "../refusal.ts";
import type { Turn } from "../table/turn.ts";
import type { CheckedCommand, Command } from "./command.ts";
import { type CommandContext, guardCommands } from "./guard.ts";

/** A table action is a button that a product adds to the table. Pressing it costs `cost` and gives the commands. */
export interface TableAction {
  readonly id: string;
  readonly label: string;
  readonly cost: number;
  readonly commands: Command[];
  /** It can be taken this many times in a round. The default is once. */
  readonly times?: number | undefined;
}

/** This is a table action that has passed its guard, with the copy whose commands it gives. */
export interface OfferedAction extends Omit<TableAction, "commands"> {
  readonly commands: readonly CheckedCommand[];
  readonly source?: SourceName;
}

const HOOK = "tableActions";
const NO_ACTIONS: readonly OfferedAction[] = Object.freeze([]);

const actionsSchema = z
  .array(
    z.strictObject({
      id: z.string().regex(/^[a-z0-9-]{1,48}$/, "use up to 48 lower-case letters, digits and hyphens"),
      label: z.string().regex(/^\P{Cc}{1,32}$/u, "use one line of up to 32 characters"),
      cost: z.int().min(0),
      commands: z.array(z.unknown()).min(1),
      times: z.int().min(1).max(100).optional(),
      source: z.unknown().optional(),
    }),
  )
  .max(16);

function invalid(problem: string): BoxmanError {
  return new BoxmanError("INVALID_TABLE_ACTION", `${HOOK} must return a list of actions: ${problem}`);
}

/** Drops duplicates without a fault, because a product that copies its neighbour adds the same action again. */
function distinct(actions: readonly OfferedAction[]): OfferedAction[] {
  return actions.filter(({ id }, at) => actions.findIndex((each) => each.id === id) === at);
}

/** Guards what a `tableActions` hook returned. An action that the hook has added or changed becomes its own. */
export function guardTableActions(
  output: unknown,
  input: readonly OfferedAction[],
  context: CommandContext,
  uid: number,
): readonly OfferedAction[] {
  if (output === input) return input;
  const parsed = actionsSchema.safeParse(output);
  if (!parsed.success) throw invalid(describeIssues(parsed.error));
  const own = (action: (typeof parsed.data)[number]): OfferedAction => {
    const why = action.cost > 0 && context.rules.forbids?.(context.def, "pay");
    if (why) throw invalid(`a cost is a payment. ${why}`);
    const commands = guardCommands(action.commands, context);
    return Object.assign(action, { commands, source: { uid, id: context.def.id } });
  };
  return distinct(parsed.data.map((action) => input.find((each) => sameJson(each, action)) ?? own(action)));
}

/** Returns the actions that a seat's products add to the table now. No side sees or changes another side's actions. */
export function foldTableActions(turn: Turn, seatId: string, facts: object): readonly OfferedAction[] {
  if (!turn.hasHook(seatId, HOOK)) return NO_ACTIONS;
  const { content, game } = turn;
  const guard = (
    output: unknown,
    input: readonly OfferedAction[],
    { product, item }: Member,
  ): readonly OfferedAction[] => {
    return guardTableActions(output, input, { rules: game.authority.commands, content, def: product.def }, item.uid);
  };
  const actions: OfferedAction[] = [];
  for (const side of new Set(turn.effects(seatId, HOOK).map(({ member }) => member.product.def.side))) {
    const only = ({ product }: Member): boolean => product.def.side === side;
    actions.push(...turn.fold(seatId, { hook: HOOK, guard }, NO_ACTIONS, { facts, steady: true, only }));
  }
  return distinct(actions);
}

/** Returns table actions as anyone may know them. Their commands could give away a product's hidden memory. */
export function publicActions(actions: readonly OfferedAction[]): OfferedAction[] {
  return actions.map((action) => copyOf(action, { commands: [] }));
}
