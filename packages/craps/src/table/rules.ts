import {
  type Action,
  type Content,
  type HouseAction,
  readSettings,
  type SeatAction,
  type Settings,
  seatActionSchema,
  type Table,
  type Turn,
} from "@boxman/engine";
import type { z } from "zod";
import { RuleBook, type RuleSet } from "../bets/rule-book.ts";
import type { Terms } from "../run/terms.ts";
import { CRAPS_KNOBS } from "./knobs.ts";
import type { TableState } from "./state.ts";

export type CrapsSettings = Settings<typeof CRAPS_KNOBS>;

/** What craps works out from a profile. The books and terms are filled in as tables first need them. */
export interface CrapsRules {
  readonly settings: CrapsSettings;
  readonly books: Partial<Record<RuleSet, RuleBook>>;
  /** By ante, then by boss. */
  readonly terms: Map<string | null, Terms>[];
}

export type CrapsTable = Table<TableState, CrapsRules>;
export type CrapsTurn = Turn<TableState, CrapsRules>;
export type CrapsAction<A extends Action = Action> = SeatAction<TableState, CrapsRules, A>;

type ActionOf<Type extends string, Shape extends z.ZodRawShape> = Action &
  z.output<ReturnType<typeof seatActionSchema<Type, Shape>>>;

export function tabulate({ profile }: Content): CrapsRules {
  return { settings: readSettings(CRAPS_KNOBS, "craps", profile), books: {}, terms: [] };
}

export function bookOf({ state, rules }: CrapsTable): RuleBook {
  const ruleSet = state.ruleSet as RuleSet;
  rules.books[ruleSet] ??= new RuleBook(ruleSet, rules.settings);
  return rules.books[ruleSet];
}

export function seatAction<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  fields: Shape,
  rule: Omit<CrapsAction<ActionOf<Type, Shape>>, "schema" | "sender"> & { readonly sender?: "choice" },
): CrapsAction<ActionOf<Type, Shape>> {
  return {
    sender: "seat",
    schema: seatActionSchema(type, fields) as z.ZodType as z.ZodType<ActionOf<Type, Shape>>,
    ...rule,
  };
}

export function houseAction<A extends Action>(
  schema: z.ZodType<A>,
  rule: Omit<HouseAction<TableState, CrapsRules, NoInfer<A>>, "schema" | "sender">,
): HouseAction<TableState, CrapsRules, A> {
  return { sender: "house", schema, ...rule };
}
