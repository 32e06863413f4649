import { isWare } from "../catalog/kinds.ts";
import { idFrom, type ProductDef } from "../catalog/product.ts";
import type { ProductFilter } from "../catalog/row-schemas.ts";
import { assertValidMemory } from "../effects/memory.ts";
import { describeIssues } from "../issues.ts";
import { isRecord } from "../json.ts";
import type { Content } from "../profile/content.ts";
import { BoxmanError } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";
import type { CheckedCommand } from "./command.ts";
import type { CommandRules } from "./rules.ts";
import type { SharedCommand } from "./shared-commands.ts";

/** A hook may return this many commands, and so may each option of a question. */
export const MAX_COMMANDS = 32;
/** A question's option may ask another question, to this depth. */
const DEEPEST_QUESTION = 3;

/** The guard needs to know the game, what the table holds, and the row that gave the commands. */
export interface CommandContext {
  readonly rules: CommandRules;
  readonly content: Content;
  readonly def: ProductDef;
}

function invalid(message: string): BoxmanError {
  return new BoxmanError("INVALID_COMMAND", message);
}

/** Throws `INVALID_COMMAND` unless the output is a short list of commands that this row may give. */
export function guardCommands(output: unknown, context: CommandContext, depth = 0): CheckedCommand[] {
  if (!Array.isArray(output) || output.length > MAX_COMMANDS) {
    throw invalid(`It must return a list of commands, ${MAX_COMMANDS} at most. To do nothing, return [].`);
  }
  return Array.from(output, (each: unknown) => guardCommand(each, context, depth));
}

function guardCommand(output: unknown, context: CommandContext, depth: number): CheckedCommand {
  const { rules, def } = context;
  const given = isRecord(output) && output.$request === "expire" ? { command: "expire" } : output;
  const parsed = rules.schema.safeParse(given);
  if (!parsed.success) {
    const name = isRecord(given) && typeof given.command === "string" ? given.command.slice(0, 40) : undefined;
    if (name === undefined) throw invalid("It must return a list of commands, and the list holds something else.");
    const isUnknown = parsed.error.issues[0]?.path[0] === "command";
    throw invalid(isUnknown ? `${name} is not a command of ${def.game}.` : `${name}: ${describeIssues(parsed.error)}`);
  }
  const command = parsed.data as SharedCommand;
  const why = rules.forbids?.(def, command.command);
  if (why) throw invalid(why);
  for (const name of rules.rowsNamed?.(command) ?? []) rowNamed(context.content, def, name);
  if (command.command === "setMemory") assertValidMemory(command.memory);
  if (command.command === "activate" && !def.hooks.includes("onUse")) throw invalid("activate() needs an onUse hook.");
  if ("of" in command) checkFilter(command.of, command.command.endsWith("Modifier"), context);
  if ("modifiers" in command && command.modifiers) checkFilter({ ids: command.modifiers }, true, context);
  if (command.command !== "ask") return command;
  if (depth === DEEPEST_QUESTION) throw invalid(`Questions may be nested ${DEEPEST_QUESTION} deep at most.`);
  const options = command.options.map(({ label, commands }) => ({
    label,
    commands: guardCommands(commands, context, depth + 1),
  }));
  return { ...command, options } as CheckedCommand;
}

/** Checks that a filter could match something that the row may hand out. */
function checkFilter(
  { ids, kind, side }: ProductFilter,
  modifiers: boolean,
  { rules, content, def }: CommandContext,
): void {
  const wanted = ids
    ? ids.flatMap((name) => rowNamed(content, def, name) ?? [])
    : [
        {
          name: `a ${kind ?? "product"}`,
          kind: kind ?? (modifiers ? "modifier" : "permanent"),
          side: side ?? def.side,
        },
      ];
  for (const each of wanted) {
    if (modifiers ? each.kind !== "modifier" : !isWare(each.kind)) {
      throw invalid(
        `This command takes ${modifiers ? "modifiers" : "what a shop sells"}, and ${each.name} is a ${each.kind}.`,
      );
    }
    if (rules.mayGive?.(def, each) === false) {
      throw invalid(
        `A ${def.kind} on the ${def.side}'s side cannot hand out ${each.name}. A product without a side can.`,
      );
    }
  }
}

/** Returns the row that a name refers to. Another pack may be absent, but a name in the row's own pack must exist. */
function rowNamed(content: Content, by: ProductDef, name: string): ProductDef | undefined {
  const id = idFrom(by, name);
  if (content.has(id)) return content.product(id).def;
  if (!id.startsWith(idFrom(by, ""))) return undefined;
  const hint = didYouMean(id, [...content.products.keys(), ...content.rules.keys()]);
  throw new BoxmanError(
    "UNKNOWN_PRODUCT",
    `This pack has nothing with the id ${id}.${hint} Another pack's ids are written in full, as in craps/six-appeal.`,
  );
}
