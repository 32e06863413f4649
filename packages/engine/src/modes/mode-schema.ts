import { z } from "zod";
import { PRODUCT_KINDS, RARITIES } from "../catalog/kinds.ts";
import { parseRow } from "../catalog/parse-row.ts";
import { idFrom } from "../catalog/product.ts";
import { face } from "../catalog/row-schemas.ts";
import { profileSchema } from "../profile/profile.ts";
import { eventDates } from "./event-dates.ts";
import { isModeId } from "./mode-id.ts";

const name = z.string().min(1).max(100);

/** A filter matches the rows that have all of its fields. */
const filterSchema = z.strictObject({
  kind: z.enum([...PRODUCT_KINDS, "rule"]).optional(),
  side: name.optional(),
  rarity: z.enum(RARITIES).optional(),
  tag: name.optional(),
  pack: name.optional(),
});
export type RowFilter = z.output<typeof filterSchema>;

const filterFields = Object.keys(filterSchema.shape).join(", ");
const selectors = z
  .array(z.union([name, filterSchema], `give an id, or a filter by ${filterFields}, such as {"kind": "consumable"}`))
  .max(500)
  .refine((list) => list.filter((each) => typeof each !== "string").length <= 12, "a list may have 12 filters at most")
  .default([]);
const poolSchema = z.strictObject({ only: selectors, remove: selectors, add: selectors });

const moment = z.iso.datetime({ offset: true, error: "give a time with its zone, such as 2027-10-01T18:00:00Z" });
const eventSchema = z
  .strictObject({ starts: moment, ends: moment })
  .refine((times) => !(eventDates(times).endsAt <= eventDates(times).startsAt), "it must end after it starts");

const { knobs: _knobs, mode: _mode, ...modeFace } = face;

const modeDefSchema = z.strictObject({
  ...modeFace,
  /** Modes that have the same group are listed together, under it. */
  group: face.name.optional(),
  /** A mode with dates is an event, which a server lets players into only between them. */
  event: eventSchema.optional(),
  /** Names a profile, or another mode by its id. */
  extends: name.default("standard"),
  /** A stake offers a player only the cores with which they have won what it extends. */
  stake: z.boolean().optional(),
  changes: profileSchema.default({}),
  /** Each of these keys becomes this percentage of the value that the mode inherits. */
  scale: z.record(z.string(), z.int().min(1).max(10_000)).optional(),
  /** Each of these keys has this added to the value that the mode inherits. */
  shift: z.record(z.string(), z.int()).optional(),
  /** A player starts with these products, in this order, after those of the mode that this one extends. */
  start: z.array(name).max(24).default([]),
  pool: poolSchema.prefault({}),
});

/** A mode is a named way to play a run. Its id is `pack/name`, and so is every other id in it. */
export type ModeDef = z.output<typeof modeDefSchema>;

/** Checks the shape of a mode. What it names is checked when it is resolved, among the packs that it is played with. */
export function admitMode(row: unknown): ModeDef {
  return parseRow(modeDefSchema, row, "INVALID_MODE", { ...modeDefSchema.shape, ...poolSchema.shape });
}

/**
 * Writes a mode's ids in full, so that a pack which is added later cannot change what they mean. `siblings` has the ids
 * of its pack's modes.
 */
export function withFullIds(def: ModeDef, siblings: readonly string[]): ModeDef {
  const inPack = (given: string): string => idFrom(def, given);
  const fullKey = (key: string): string => (key.startsWith(`${def.game}.`) || !key.includes(".") ? key : inPack(key));
  const fullKeys = <T>(values: Readonly<Record<string, T>>): Record<string, T> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [fullKey(key), value]));
  const full = (list: ModeDef["pool"]["only"]): typeof list =>
    list.map((each) => (typeof each === "string" ? inPack(each) : each));
  // A mode may have the name of the profile that it extends.
  const sibling = inPack(def.extends);
  const extendsMode = isModeId(def.extends) || (sibling !== def.id && siblings.includes(sibling));
  return {
    ...def,
    extends: extendsMode ? sibling : def.extends,
    changes: fullKeys(def.changes),
    ...(def.scale && { scale: fullKeys(def.scale) }),
    ...(def.shift && { shift: fullKeys(def.shift) }),
    start: def.start.map(inPack),
    pool: { only: full(def.pool.only), remove: full(def.pool.remove), add: full(def.pool.add) },
  };
}
