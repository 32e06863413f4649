import { knobName, knobProblem, line, NUMBER_UNITS, productDefSchema, slug } from "@boxman/engine";
import { z } from "zod";
import {
  type Amount,
  type Clause,
  type DataProduct,
  DERIVED_FIELDS,
  fullKnob,
  isShare,
  isSum,
  type Part,
  type Term,
} from "./data-product.ts";
import { fits, inside, isDraw, optionFits, type Scope, scopeOf, takesEffects } from "./fitting.ts";
import type { AmountParam, Entry, Param, Table, Trigger, Vocabulary } from "./vocabulary.ts";

/** These limits bound the work of a hook. The draws are what the engine allows in one call. */
export const DATA_LIMITS = { clauses: 8, conditions: 4, effects: 8, counters: 4, draws: 16 } as const;

const number = z.number().min(0).max(1e15);
const term = z.union([knobName, number]);

function paramSchema(param: Param, quantity: z.ZodType | undefined): z.ZodType {
  switch (param.type) {
    case "amount": {
      const sum = {
        base: term.optional(),
        each: term.optional(),
        per: quantity as z.ZodType,
        less: z.boolean().optional(),
      };
      return z.union([knobName, number, z.strictObject(sum)], 'give a knob, a number, or a sum with "per"');
    }
    case "option":
      return z.enum(Object.keys(param.options));
    case "list":
      return z
        .array(z.enum(Object.keys(param.options)))
        .min(1)
        .max(24);
    case "text":
      return z.string().regex(param.pattern, param.rule);
    case "counter":
      return knobName;
    case "quantity":
      return quantity as z.ZodType;
  }
}

function partSchema(
  entries: Readonly<Record<string, Entry>>,
  quantity?: z.ZodType,
  more: z.ZodRawShape = {},
): z.ZodType {
  const [first, ...rest] = Object.entries(entries).map(([type, { words, params = {} }]) => {
    const fields = Object.entries(params).map(([name, param]) => [name, paramSchema(param, quantity)]);
    return z.strictObject({ type: z.literal(type), ...Object.fromEntries(fields), ...more }).describe(words);
  });
  return z.discriminatedUnion("type", [first as z.ZodObject, ...rest]);
}

function makeSchema(vocabulary: Vocabulary): z.ZodType<DataProduct> {
  const quantity = partSchema(vocabulary.quantities).meta({ id: `${vocabulary.game.id}-quantity` });
  const clause = z.strictObject({
    when: partSchema(vocabulary.triggers, quantity),
    if: z
      .array(partSchema(vocabulary.conditions, quantity, { not: z.boolean().optional() }))
      .max(DATA_LIMITS.conditions)
      .optional(),
    do: z.array(partSchema(vocabulary.effects, quantity)).max(DATA_LIMITS.effects).optional(),
  });
  const knob = z.strictObject({
    unit: z.enum(NUMBER_UNITS),
    default: number,
    min: number.optional(),
    max: number.optional(),
    label: line(80).optional(),
  });
  // Take the row's own fields without their defaults, so that a product reads back exactly as it was written.
  const rowFields = Object.entries(productDefSchema.shape)
    .filter(([name]) => !(name in DERIVED_FIELDS))
    .map(([name, field]) => [name, (field instanceof z.ZodDefault ? field.unwrap() : field).optional()]);
  const shape = z.strictObject({
    $schema: z.string().optional(),
    ...Object.fromEntries(rowFields),
    id: slug,
    name: line(40),
    knobs: z.record(knobName, knob).optional(),
    counters: z.record(knobName, term).optional(),
    clauses: z.array(clause).max(DATA_LIMITS.clauses),
  }) as unknown as z.ZodType<DataProduct>;
  return shape.superRefine((product, context) => new Checker(vocabulary, product, context).check());
}

/** A schema takes some milliseconds to make, so each is made when it is first needed. */
const schemas = new Map<Vocabulary, z.ZodType<DataProduct>>();

/** Returns the one schema of a game's data products. Any value that passes it is safe to turn into code. */
export function schemaOf(vocabulary: Vocabulary): z.ZodType<DataProduct> {
  const schema = schemas.get(vocabulary) ?? makeSchema(vocabulary);
  schemas.set(vocabulary, schema);
  return schema;
}

/** Returns the JSON Schema with which an editor completes a data product. It cannot tell which parts fit together. */
export function jsonSchemaOf(vocabulary: Vocabulary): object {
  return z.toJSONSchema(schemaOf(vocabulary), { target: "draft-07", io: "input" });
}

type Path = readonly (string | number)[];

/** Checks that each part of a product can go where it is, and names only knobs and counters that the product has. */
class Checker {
  private readonly vocabulary: Vocabulary;
  private readonly product: DataProduct;
  private readonly context: z.RefinementCtx;
  private draws = 0;

  constructor(vocabulary: Vocabulary, product: DataProduct, context: z.RefinementCtx) {
    this.vocabulary = vocabulary;
    this.product = product;
    this.context = context;
  }

  check(): void {
    const counters = Object.entries(this.product.counters ?? {});
    if (counters.length > DATA_LIMITS.counters)
      this.refuse(["counters"], `a product may have ${DATA_LIMITS.counters} counters at most`);
    for (const [name, knob] of Object.entries(this.product.knobs ?? {})) {
      const problem = knobProblem(fullKnob(knob), knob.default);
      if (problem) this.refuse(["knobs", name, "default"], problem);
    }
    for (const [name, start] of counters) this.checkTerm(["counters", name], start, null);
    for (const [at, clause] of this.product.clauses.entries()) this.checkClause(["clauses", at], clause);
    const terms = this.product.clauses.filter(
      ({ when }) => !takesEffects(this.vocabulary.triggers[when.type] as Trigger),
    );
    if (terms.length > 1) this.refuse(["clauses"], "only one of them may give the product's terms");
    if (this.draws > DATA_LIMITS.draws)
      this.refuse(["clauses"], `they may make ${DATA_LIMITS.draws} random draws in all`);
  }

  private refuse(path: Path, message: string): void {
    this.context.addIssue({ code: "custom", path: [...path], message });
  }

  private checkClause(path: Path, clause: Clause): void {
    const { vocabulary, product } = this;
    const scope = scopeOf(vocabulary, product, clause.when);
    const row = `a ${product.kind ?? "permanent"}${product.side ? ` on the ${product.side}'s side` : " without a side"}`;
    if (!fits(scope, "triggers", clause.when.type)) {
      this.refuse([...path, "when"], `${row} cannot have "${clause.when.type}"`);
      return;
    }
    if (takesEffects(scope.trigger) && !clause.do?.length)
      this.refuse([...path, "do"], "give the clause something to do");
    const misfit = `cannot follow "${clause.when.type}" in ${row}`;
    const checkPart = (at: Path, within: Scope, table: Table, part: Part): void => {
      const entry = vocabulary[table][part.type] as Entry;
      if (table !== "triggers" && !fits(within, table, part.type)) this.refuse(at, `"${part.type}" ${misfit}`);
      if (isDraw(entry)) this.draws += table === "effects" ? 2 : 1;
      for (const [name, param] of Object.entries(entry.params ?? {})) {
        const [place, value] = [[...at, name], part[name]];
        const quantity =
          param.type === "quantity"
            ? (value as Part)
            : param.type === "amount" && this.checkAmount(place, value as Amount, param);
        if (quantity) checkPart(place, inside(within, entry), "quantities", quantity);
        if (param.type === "counter" && !Object.hasOwn(product.counters ?? {}, value as string))
          this.refuse(place, `there is no counter "${value}"`);
        if (param.type === "option" && !optionFits(within, param.options, value as string))
          this.refuse(place, `"${value}" ${misfit}`);
      }
    };
    checkPart([...path, "when"], scope, "triggers", clause.when);
    for (const [at, part] of clause.if?.entries() ?? []) checkPart([...path, "if", at], scope, "conditions", part);
    for (const [at, part] of clause.do?.entries() ?? []) checkPart([...path, "do", at], scope, "effects", part);
  }

  /** Checks an amount's terms, and returns its quantity if it has one. */
  private checkAmount(path: Path, amount: Amount, { unit }: AmountParam): Part | undefined {
    if (!isSum(amount)) {
      this.checkTerm(path, amount, unit);
      return undefined;
    }
    const { base = 0, each = 1, per } = amount;
    this.checkTerm([...path, "base"], base, unit);
    if (!isShare(this.product, unit, each)) this.checkTerm([...path, "each"], each, unit);
    return per;
  }

  private checkTerm(path: Path, term: Term, unit: AmountParam["unit"]): void {
    if (typeof term === "number") {
      const problem = knobProblem({ unit: unit ?? "count", default: term, min: 0, max: term }, term);
      if (problem) this.refuse(path, problem);
      return;
    }
    const knob = Object.hasOwn(this.product.knobs ?? {}, term) ? this.product.knobs?.[term] : undefined;
    if (!knob) this.refuse(path, `there is no knob "${term}"`);
    else if (unit === null ? knob.unit === "times" : knob.unit !== unit)
      this.refuse(
        path,
        `"${term}" is a ${knob.unit} knob, and this takes ${unit ? `a ${unit} knob` : "whole numbers"}`,
      );
  }
}
