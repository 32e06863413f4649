import { hookOf, type ProductDef } from "@boxman/engine";
import type { Part, RowKind } from "./data-product.ts";
import {
  type Effect,
  type Entry,
  type Options,
  optionCode,
  type Table,
  type Trigger,
  type Vocabulary,
} from "./vocabulary.ts";

// This file decides which entries can go where. The schema refuses any other, and the builder does not offer it. The
// game's own rules for rows and commands have the last word, so data can never say what code could not.

const STRING = /"(?:[^"\\]|\\.)*"/g;
/** Matches a variable or a function, as opposed to a field, a key or a placeholder. */
const NAME = /(?<![\w.$@]|\.\.\.(?=\$))(?:\.\.\.)?([A-Za-z_]\w*)\b(?!:)/g;
export const TARGET = /@(\w+)/g;

/** Lists the variables and functions that some code mentions. */
export function namesIn(code: string): string[] {
  return Array.from(code.replace(STRING, '""').matchAll(NAME), ([, name]) => name as string);
}

export function hookFor({ hook, event = "" }: Trigger): string {
  return hook ?? hookOf(event);
}

/** Lists the variables that a trigger's clause has, besides those that a row can read. */
function variablesOf({ gives = [], value, each, input, steady }: Trigger): string[] {
  return [...gives, value?.name, each && "bet", input?.name, steady ? undefined : "rng"].filter(
    (name) => typeof name === "string",
  );
}

function sidedOf({ kind = "permanent", side }: RowKind): Pick<ProductDef, "kind" | "side"> {
  return { kind, side };
}

/** Asks the game whether a row of this kind may have a hook with these reads and targets. */
function gameAllows({ game }: Vocabulary, row: RowKind, trigger: Trigger, reads: string[], targets: string[]): boolean {
  // A financial product's hooks are checked as a whole, so it is enough that its trigger names its kind.
  if (row.kind === "financial") return trigger.kinds?.includes("financial") ?? false;
  const def = { ...sidedOf(row), hooks: [hookFor(trigger)], reads, targets, buyPhases: [], usePhases: [] };
  return game.rowProblem(def as unknown as ProductDef) === undefined;
}

function mayCommand({ game }: Vocabulary, row: RowKind, command: string): boolean {
  return game.authority.commands.forbids?.(sidedOf(row), command) === undefined;
}

function triggerFits(vocabulary: Vocabulary, row: RowKind, trigger: Trigger): boolean {
  const { kinds, side = row.side, commands = [] } = trigger;
  return (
    (kinds?.includes(row.kind ?? "permanent") ?? true) &&
    side === row.side &&
    commands.every((command) => mayCommand(vocabulary, row, command)) &&
    gameAllows(vocabulary, row, trigger, [], [])
  );
}

/** Says whether all that some code mentions is at hand under a trigger, and may be seen by the row. */
function codeFits(vocabulary: Vocabulary, row: RowKind, trigger: Trigger, code: string): boolean {
  const targets = Array.from(code.matchAll(TARGET), ([, kind]) => kind as string);
  if (targets.length > 0 && trigger.hook !== "onUse") return false;
  const names = namesIn(code);
  const own = variablesOf(trigger);
  const elsewhere = Object.values(vocabulary.triggers).flatMap(variablesOf);
  const reads = names.filter((name) => vocabulary.reads.includes(name));
  return (
    names.every((name) => own.includes(name) || !elsewhere.includes(name)) &&
    gameAllows(vocabulary, row, trigger, reads, targets)
  );
}

/** Says whether a clause with this trigger can have conditions and effects. */
export function takesEffects({ input, value }: Trigger): boolean {
  return value !== undefined || input === undefined;
}

function entryFits(vocabulary: Vocabulary, row: RowKind, trigger: Trigger, { code }: Entry): boolean {
  // A financial product has no memory in which to keep a counter.
  if (row.kind === "financial" && code.includes("$counter")) return false;
  return takesEffects(trigger) && codeFits(vocabulary, row, trigger, code);
}

function effectFits(vocabulary: Vocabulary, row: RowKind, trigger: Trigger, effect: Effect): boolean {
  const { changes, gives, code } = effect;
  if (!entryFits(vocabulary, row, trigger, effect)) return false;
  if (trigger.value) return typeof changes === "object" && changes.includes(trigger.value.type);
  if (changes) return changes === "counter";
  const mayGive =
    !gives || (vocabulary.game.authority.commands.mayGive?.(sidedOf(row), { kind: gives, side: row.side }) ?? true);
  // A command has the name of the SDK function that makes it.
  return mayGive && mayCommand(vocabulary, row, namesIn(code)[0] as string);
}

export function isDraw({ code }: Entry): boolean {
  return /\brng\b/.test(code);
}

/** A scope is the place of a part: in a row, and under a trigger. */
export interface Scope {
  readonly vocabulary: Vocabulary;
  readonly row: RowKind;
  readonly trigger: Trigger;
}

/** Returns the scope of an entry's parameters. A draw is made once for a roll, so it cannot depend on one bet. */
export function inside(scope: Scope, entry: Entry): Scope {
  return isDraw(entry) ? { ...scope, trigger: { ...scope.trigger, each: undefined } } : scope;
}

export function fits({ vocabulary, row, trigger }: Scope, table: Table, type: string): boolean {
  const entry = vocabulary[table][type] as Entry;
  if (table === "triggers") return triggerFits(vocabulary, row, entry);
  return (table === "effects" ? effectFits : entryFits)(vocabulary, row, trigger, entry);
}

/** Lists the entries of a table that can go in a scope. */
export function choicesIn(scope: Scope, table: Table): string[] {
  return Object.keys(scope.vocabulary[table]).filter((type) => fits(scope, table, type));
}

export function optionFits({ vocabulary, row, trigger }: Scope, options: Options, name: string): boolean {
  return codeFits(vocabulary, row, trigger, optionCode(options, name).replace(/^\w+$/, ""));
}

export function scopeOf(vocabulary: Vocabulary, row: RowKind, { type }: Part): Scope {
  return { vocabulary, row, trigger: vocabulary.triggers[type] as Trigger };
}
