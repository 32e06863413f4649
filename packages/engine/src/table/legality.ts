import { describeIssues } from "../issues.ts";
import { isRecord } from "../json.ts";
import { type Refusal, refusal } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";
import type { Action, ActionRule, ActionRules, SeatAction } from "./action.ts";
import type { Table } from "./game.ts";
import { playerOf, type Seat, type SeatOf, SPECTATOR, type TableCore } from "./state.ts";

const CHOICE_PENDING = refusal("CHOICE_PENDING", "Answer the open choice first.");
const NOT_SEATED = refusal("UNKNOWN_PLAYER", "You have no seat at this table.");

/** Rules that all have the same fields in the same order are one shape to V8, and every move reads several of them. */
export function byType<S extends TableCore, R>(rules: ActionRules<S, R>): Map<string, ActionRule<S, R>> {
  const fields = [...new Set(Object.values(rules).flatMap((rule) => Object.keys(rule)))];
  const withEveryField = (rule: ActionRule<S, R>): ActionRule<S, R> =>
    Object.fromEntries(fields.map((field) => [field, rule[field as keyof typeof rule]])) as unknown as typeof rule;
  return new Map(Object.entries(rules).map(([type, rule]) => [type, withEveryField(rule)]));
}

export function ruleFor<S extends TableCore, R>(table: Table<S, R>, type: unknown): ActionRule<S, R> | undefined {
  return table.actions.get(type as string);
}

/** Finds the rule for some input, and the input as the action of that rule. */
export function parseAction<S extends TableCore, R>(
  table: Table<S, R>,
  input: unknown,
): { rule: ActionRule<S, R>; action: Action } | Refusal {
  const type = isRecord(input) ? input.type : undefined;
  if (typeof type !== "string") return refusal("INVALID_ACTION", 'An action is an object with a "type".');
  const rule = ruleFor(table, type);
  if (!rule) {
    const hint = didYouMean(type, table.actions.keys());
    return refusal("UNKNOWN_ACTION", `${table.game.name} has no action ${type.slice(0, 40)}.${hint}`);
  }
  if (table.quiet) return { rule, action: input as Action };
  const parsed = rule.schema.safeParse(input);
  return parsed.success ? { rule, action: parsed.data } : refusal("INVALID_ACTION", describeIssues(parsed.error));
}

export function mayTake(rule: { readonly roles?: readonly string[] }, role: string): boolean {
  return rule.roles ? rule.roles.includes(role) : role !== SPECTATOR;
}

/** Which of a player's seats an action is for. */
export function seatFor<S extends TableCore, R>(
  table: Table<S, R>,
  rule: SeatAction<S, R>,
  action: Action,
): SeatOf<S> | Refusal {
  let own: SeatOf<S> | undefined;
  let able: SeatOf<S> | undefined;
  for (const seat of table.state.seats) {
    if (seat.id !== action.player && seat.owner !== action.player) continue;
    own ??= seat;
    if (!mayTake(rule, seat.role)) continue;
    if (rule.concerns?.(table, action, seat) ?? true) return seat;
    able ??= seat;
  }
  if (able) return able;
  if (!own) return NOT_SEATED;
  if (own.role === SPECTATOR) return rule.spectator ?? refusal("WRONG_PLAYER_ROLE", "Spectators can only watch.");
  return refusal("WRONG_PLAYER_ROLE", `${action.type} needs a ${rule.roles?.[0]} seat.`);
}

/** Why a seat may not take an action now. Both `moves()` and `apply` ask here, so they cannot disagree. */
export function seatRefusal<S extends TableCore, R>(
  table: Table<S, R>,
  rule: SeatAction<S, R>,
  action: Action,
  seat: SeatOf<S>,
): Refusal | undefined {
  if (!rule.duringChoice && choicePending(table.state, seat)) return CHOICE_PENDING;
  return rule.refuse(table, action, seat);
}

/** Whether the player behind a seat has a choice to answer, at any seat of theirs. */
export function choicePending({ seats }: TableCore, seat: Seat): boolean {
  for (const each of seats) if (each.choice && playerOf(each) === playerOf(seat)) return true;
  return false;
}
