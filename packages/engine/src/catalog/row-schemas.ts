import { z } from "zod";
import { templateProblems } from "./card-text.ts";
import { NEIGHBOURS, PRODUCT_KINDS, RARITIES } from "./kinds.ts";
import { knobProblem, NUMBER_UNITS } from "./knobs.ts";

/** Every product and rule has these keys in the profile, so no row may declare a knob of the same name. */
const RESERVED_KNOBS = ["enabled", "rarity", "price", "cost", "from"];

const slug = z
  .string()
  .max(48)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "use lower-case letters, digits and hyphens");
const word = z
  .string()
  .max(32)
  .regex(/^[a-z][a-zA-Z0-9-]*$/, "use one word that starts with a lower-case letter");
const words = z.array(word).max(24).default([]);
const line = (length: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1)
    .max(length)
    .regex(/^\P{Cc}*$/u, "use one line");

const knobSchema = z
  .strictObject({
    unit: z.enum(NUMBER_UNITS),
    default: z.number(),
    min: z.number(),
    max: z.number(),
    label: line(80).optional(),
  })
  .superRefine((knob, context) => {
    for (const field of ["default", "min", "max"] as const) {
      const problem = knobProblem(knob, knob[field]);
      if (problem) return context.addIssue({ code: "custom", path: [field], message: problem });
    }
  });

const knobName = z
  .string()
  .max(32)
  .regex(/^[a-z][a-zA-Z0-9]*$/)
  .refine((name) => !RESERVED_KNOBS.includes(name) && !(name in {}), "this knob name is reserved");

export const face = {
  id: z
    .string()
    .max(100)
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*\/[a-z0-9]+(-[a-z0-9]+)*$/, "use lower-case letters, digits and hyphens"),
  game: slug,
  name: line(40),
  text: line(280),
  /** Names an icon at game-icons.net. */
  icon: slug.optional(),
  /** An author gives the path of a picture in the pack, and the compiler replaces it with the picture's address. */
  art: line(100).optional(),
  /** A row that names a mode of its pack is in the pool of that mode alone, and of those that extend it. */
  mode: line(100).optional(),
  knobs: z
    .record(knobName, knobSchema)
    .refine((knobs) => Object.keys(knobs).length <= 16, "a row may have 16 knobs at most")
    .default({}),
};

export const productDefSchema = z
  .strictObject({
    ...face,
    kind: z.enum(PRODUCT_KINDS),
    side: word.optional(),
    rarity: z.enum(RARITIES).default("common"),
    /** If a row has no price, its rarity sets the price. */
    price: z.int().min(1).max(1_000_000).optional(),
    synergyTags: words,
    /** These list the phases in which it may be bought and used. An empty list means any phase that its game allows. */
    buyPhases: words,
    usePhases: words,
    /** Lists the kinds of target that a consumable asks for, in order. */
    targets: z.array(word).max(3).default([]),
    /**
     * Lists what must be true for a consumable to have any effect. Each game has its own names for these conditions.
     */
    requires: z.array(word).max(8).optional(),
    /** The product is offered only at a table that has at least one of these bets or families of bets. */
    needsBets: z.array(word).min(1).max(40).optional(),
    hooks: words,
    reads: words,
    memory: z.json().optional(),
    copies: z.enum(NEIGHBOURS).optional(),
    repeats: z.strictObject({ neighbour: z.enum(NEIGHBOURS), times: knobName.optional() }).optional(),
    /** Names the `times` knob that scales its owner's chances. */
    luck: knobName.optional(),
    /** Names the `percent` knobs that bound each part of a throw. */
    skillThresholds: z.record(word, z.strictObject({ min: knobName.optional(), max: knobName.optional() })).optional(),
  })
  .superRefine((row, context) => {
    const problem = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    const needKnob = (field: string, name: string | undefined, unit: string): void => {
      if (name && row.knobs[name]?.unit !== unit) problem(field, `"${name}" must name a ${unit} knob of this row`);
    };
    needKnob("luck", row.luck, "times");
    needKnob("repeats", row.repeats?.times, "count");
    for (const gate of Object.values(row.skillThresholds ?? {})) {
      needKnob("skillThresholds", gate.min, "percent");
      needKnob("skillThresholds", gate.max, "percent");
    }
    if ((row.copies || row.repeats) && row.kind !== "permanent") problem("kind", "only a permanent has neighbours");
    if (row.requires && row.kind !== "consumable") problem("requires", "only a consumable has requirements");
    if (row.hooks.length === 0 && !row.copies && !row.repeats && !row.luck) {
      problem("hooks", "it does nothing: give it a hook, or copies, repeats or luck");
    }
    for (const message of templateProblems(row)) problem("text", message);
  });

/** An environment rule is a boss at craps, or a house rule at blackjack. */
export const ruleDefSchema = z
  .strictObject({
    ...face,
    /** The rule takes this much of the director's budget. */
    cost: z.int().min(0).max(100).default(1),
    /** The rule may be dealt from this stage of a run onwards. */
    from: z.int().min(1).max(100).default(1),
    /** Each game defines its own effects. A field whose value is `"{name}"` takes the value of that knob. */
    effects: z.array(z.record(z.string(), z.json())).min(1).max(8),
  })
  .superRefine((row, context) => {
    for (const message of templateProblems(row)) context.addIssue({ code: "custom", path: ["text"], message });
  });

export type RuleDef = z.output<typeof ruleDefSchema>;
