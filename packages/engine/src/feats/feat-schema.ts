import { z } from "zod";
import type { GameInfo } from "../catalog/game-info.ts";
import { parseRow } from "../catalog/parse-row.ts";
import { idFrom } from "../catalog/product.ts";
import { face, rowName } from "../catalog/row-schemas.ts";
import { MAX_MONEY } from "../money.ts";
import { BoxmanError } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";
import { ENGINE_COUNTABLES, type EventField, isMatch } from "./countable.ts";

const name = z.string().min(1).max(48);
const value = z.union([name, z.number()]);
const { id, game, text, icon } = face;

const featDefSchema = z.strictObject({
  id,
  game,
  name: face.name,
  text,
  icon,
  /** A run gives one number: 1 if it was finished or won, the stage that it reached, its score, or a count of its events. */
  measure: z.enum(["runs", "wins", "stage", "score", "events"]),
  /** These are the events that count. Each field but `type` has a value, or a list of values, that the event must have. */
  event: z
    .object({ type: name })
    .catchall(z.union([value, z.array(value).min(1).max(40)]))
    .optional(),
  /** Adds up this field of the events, in place of counting them. */
  sum: name.optional(),
  /** Takes the highest value of this field, in place of counting the events. */
  highest: name.optional(),
  /** The goal is for one run's number, or for the total of all runs. Runs and wins are always added up. */
  over: z.enum(["run", "all"]).default("run"),
  goal: z.int().min(1).max(MAX_MONEY).default(1),
  /** Only runs with this core count. */
  core: rowName.optional(),
  /** Only runs in this mode count, and in those that extend it. */
  mode: rowName.optional(),
  /** These products and modes are locked until the feat is done. */
  unlocks: z.array(rowName).max(100).default([]),
});

/** A feat is something for a player to do, which may unlock products and modes. Every id in it is `pack/name`. */
export type FeatDef = z.output<typeof featDefSchema>;

function invalidFeat(field: string, message: string): BoxmanError {
  return new BoxmanError("INVALID_FEAT", `${field}: ${message}`);
}

/** Checks the shape of a feat, and writes its ids in full. The rows that it names are checked among other packs. */
export function admitFeat(game: GameInfo, row: unknown): FeatDef {
  const def = parseRow(featDefSchema, row, "INVALID_FEAT", featDefSchema.shape);
  assertEvent(game, def);
  const full = (given: string): string => idFrom(def, given);
  return {
    ...def,
    over: def.measure === "runs" || def.measure === "wins" ? "all" : def.over,
    ...(def.core && { core: full(def.core) }),
    ...(def.mode && { mode: full(def.mode) }),
    unlocks: def.unlocks.map(full),
  };
}

/** Throws unless the game can give the events that a feat counts. */
function assertEvent(game: GameInfo, { measure, event, sum, highest }: FeatDef): void {
  if (measure !== "events") {
    if (event || sum || highest) throw invalidFeat("measure", 'only "events" takes event, sum or highest.');
    return;
  }
  if (!event) throw invalidFeat("measure", '"events" needs an event, such as {"type": "GAINED"}.');
  if (sum && highest) throw invalidFeat("sum", "give sum or highest, not both.");
  const { type, ...wanted } = event;
  const types = new Map(Object.entries({ ...ENGINE_COUNTABLES, ...game.countables }));
  const fields = new Map<string, EventField>(Object.entries(types.get(type) ?? {}));
  if (!types.has(type))
    throw invalidFeat("event", `${game.name} can count ${[...types.keys()].join(", ")}, not ${type}.`);
  for (const [field, given] of Object.entries(wanted)) {
    const holds = fields.get(field);
    if (!holds) throw invalidFeat("event", `${type} has no field ${field}.${didYouMean(field, fields.keys())}`);
    const wrong = [given].flat().find((each) => !canHold(holds, each));
    if (wrong === undefined) continue;
    const hint = typeof holds === "string" ? ` It is a ${holds}.` : didYouMean(String(wrong), holds);
    throw invalidFeat("event", `the ${field} of ${type} is never ${JSON.stringify(wrong)}.${hint}`);
  }
  const added = sum ?? highest;
  if (added && fields.get(added) !== "number") {
    throw invalidFeat(sum ? "sum" : "highest", `${type} has no number called ${added}.`);
  }
}

function canHold(field: EventField, wanted: string | number): boolean {
  return typeof field === "string" ? typeof wanted === field : field.some((each) => isMatch(wanted, each));
}
