import { z } from "zod";
import { templateProblems } from "./card-text.ts";
import { NEIGHBOURS, PRODUCT_KINDS, RARITIES, TRAITS, WARE_KINDS } from "./kinds.ts";
import { knobProblem, NUMBER_UNITS } from "./knobs.ts";
import { startingMemory } from "./starting-memory.ts";

/** Every product and rule has these keys in the profile, so no row may declare a knob of the same name. */
const RESERVED_KNOBS = ["enabled", "rarity", "price", "cost", "from"];

export const slug = z
  .string()
  .max(48)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "use lower-case letters, digits and hyphens");
const word = z
  .string()
  .max(32)
  .regex(/^[a-z][a-zA-Z0-9-]*$/, "use one word that starts with a lower-case letter");
const words = z.array(word).max(24).default([]);
export const line = (length: number): z.ZodString =>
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

export const knobName = z
  .string()
  .max(32)
  .regex(/^[a-z][a-zA-Z0-9]*$/)
  .refine((name) => !RESERVED_KNOBS.includes(name) && !(name in {}), "this knob name is reserved");

/** Names a row by its id, which may leave out the pack if that is the same as the naming row's. */
export const rowName = z
  .string()
  .max(100)
  .regex(/^([a-z0-9-]+\/)?[a-z0-9-]+$/, "use an id, such as tip-jar or craps/six-appeal");
const rowNames = z.array(rowName).min(1).max(24);

export const productFilterSchema = z.strictObject({
  ids: rowNames.optional(),
  kind: z.enum([...WARE_KINDS, "modifier"]).optional(),
  side: word.optional(),
  rarity: z.enum(RARITIES).optional(),
  tag: word.optional(),
});

/** A filter matches the products that have every field which it gives. `tag` is one of a product's `synergyTags`. */
export type ProductFilter = z.output<typeof productFilterSchema>;

const offerConditionsSchema = z.strictObject({
  owns: rowNames.optional(),
  lacks: rowNames.optional(),
  expired: rowNames.optional(),
  from: z.int().min(1).max(100).optional(),
  needs: z.array(word).min(1).max(8).optional(),
  always: z.boolean().optional(),
});

/**
 * A product is offered only while the table `owns` all of some products, `lacks` others, has seen others `expired` or
 * destroyed, and has reached the stage `from`. `needs` lists what it cannot work without, by its game's names. With
 * `always`, it is on the shelf whenever all of that holds, on top of the offers that are drawn.
 */
export type OfferConditions = z.output<typeof offerConditionsSchema>;

interface TextRow {
  readonly text: string;
  readonly knobs: Readonly<Record<string, z.output<typeof knobSchema>>>;
  readonly memory?: z.output<ReturnType<typeof z.json>>;
}

/** Checks that a row's text and memory name only what the row has. */
function checkNames(row: TextRow, context: z.RefinementCtx): void {
  for (const message of templateProblems(row)) context.addIssue({ code: "custom", path: ["text"], message });
  startingMemory(row.memory, (name) => {
    if (Object.hasOwn(row.knobs, name)) return 0;
    context.addIssue({ code: "custom", path: ["memory"], message: `"${name}" is not a knob of this row` });
    return undefined;
  });
}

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
  /** A row that says false here is out of the game until a profile or a mode turns it on. */
  enabled: z.boolean().optional(),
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
    /** If a row has no price, its rarity sets the price. A row whose price is 0 is free. */
    price: z.int().min(0).max(1_000_000).optional(),
    synergyTags: words,
    /** These list the phases in which it may be bought and used. An empty list means any phase that its game allows. */
    buyPhases: words,
    usePhases: words,
    /** Lists the kinds of target that `onUse` is given, in order. */
    targets: z.array(word).max(3).default([]),
    /**
     * Lists what must be true for a consumable to have any effect. Each game has its own names for these conditions.
     */
    requires: z.array(word).max(8).optional(),
    /** The product is offered only at a table that has at least one of these bets or families of bets. */
    needsBets: z.array(word).min(1).max(40).optional(),
    /** The product rewards these bets or families of bets, so the page shows them to its owner. */
    favours: z.array(word).min(1).max(40).optional(),
    /** Introduces a core to a newcomer. Cores are shown in order of `rank`, and the first is recommended. */
    intro: z.strictObject({ text: line(160), rank: z.int().min(1).max(100) }).optional(),
    /** If this is false, the product is never offered, and only a command or a mode can hand it out. */
    offered: z.union([z.literal(false), offerConditionsSchema]).optional(),
    /** A modifier gives its traits to the copy that it is on. */
    traits: z.array(z.enum(TRAITS)).max(TRAITS.length).optional(),
    /** A modifier fits only the products that match this. By default it fits any permanent. */
    fits: productFilterSchema.optional(),
    /** Names the knobs for a modifier's chance of being on an offer, and for the percentage of the price then asked. */
    inShop: z.strictObject({ chance: knobName, price: knobName.optional() }).optional(),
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
    needKnob("inShop", row.inShop?.chance, "chance");
    needKnob("inShop", row.inShop?.price, "percent");
    for (const gate of Object.values(row.skillThresholds ?? {})) {
      needKnob("skillThresholds", gate.min, "percent");
      needKnob("skillThresholds", gate.max, "percent");
    }
    const isModifier = row.kind === "modifier";
    if ((row.copies || row.repeats) && row.kind !== "permanent" && !isModifier)
      problem("kind", "only a permanent or a modifier has neighbours");
    if ((row.fits || row.inShop) && !isModifier) problem("kind", "only a modifier has fits or inShop");
    if (row.kind === "booster" && !row.hooks.includes("onUse")) problem("hooks", "a booster needs onUse");
    if (row.requires && row.kind !== "consumable") problem("requires", "only a consumable has requirements");
    if (row.hooks.length === 0 && !row.copies && !row.repeats && !row.luck && !row.traits && !isModifier) {
      problem("hooks", "it does nothing: give it a hook, or copies, repeats or luck");
    }
    checkNames(row, context);
  });

/** An environment rule is a boss at craps, or a house rule at blackjack. */
export const ruleDefSchema = z
  .strictObject({
    ...face,
    /** The rule takes this much of the director's budget. */
    cost: z.int().min(0).max(100).default(1),
    /** The rule may be dealt from this stage of a run onwards. */
    from: z.int().min(1).max(100).default(1),
    /** A rule is dealt in proportion to its weight, which is 100 unless it says otherwise. */
    weight: z.int().min(1).max(10_000).optional(),
    /** A rule with this field is dealt at this stage and at no other, whatever the budget. */
    at: z.int().min(1).max(100).optional(),
    side: word.optional(),
    targets: z.array(word).max(3).optional(),
    hooks: z.array(word).max(24).optional(),
    reads: z.array(word).max(24).optional(),
    memory: z.json().optional(),
    /** Each game defines its own effects. A field whose value is `"{name}"` takes the value of that knob. */
    effects: z.array(z.record(z.string(), z.json())).max(8).default([]),
  })
  .superRefine((row, context) => {
    if (row.effects.length === 0 && !row.hooks?.length)
      context.addIssue({ code: "custom", path: ["effects"], message: "it does nothing: give it an effect or a hook" });
    checkNames(row, context);
  });

export type RuleDef = z.output<typeof ruleDefSchema>;
