import { knobName, MAX_MONEY, type NumberUnit } from "@boxman/engine";
import {
  type Amount,
  type Clause,
  type DataKnob,
  type DataProduct,
  isSum,
  type Part,
  type Sum,
  type Term,
} from "./data-product.ts";
import { choicesIn, inside, optionFits, type Scope, scopeOf, takesEffects } from "./fitting.ts";
import { schemaOf } from "./schema.ts";
import type { AmountParam, Entry, Param, Sort, Table, Vocabulary } from "./vocabulary.ts";

const FIRST_COUNTER = "charge";
/** A new knob on a modifier gives it this chance of being on an offer. */
const MODIFIER_CHANCE = 10;

/** An edit returns the fields that it changes. It gets the new parts that it needs from the maker. */
export type Edit = (make: Maker) => Partial<DataProduct>;

/** Makes new parts for a product, with their usual values, and collects the knobs and counters that they need. */
export class Maker {
  readonly knobs: Record<string, DataKnob>;
  readonly counters: Record<string, Term>;
  private readonly vocabulary: Vocabulary;
  private readonly product: DataProduct;

  constructor(vocabulary: Vocabulary, product: DataProduct) {
    this.vocabulary = vocabulary;
    this.product = product;
    this.knobs = { ...product.knobs };
    this.counters = { ...product.counters };
  }

  knob(name: string, knob: DataKnob): string {
    const free = freeName(name, this.knobs);
    this.knobs[free] = knob;
    return free;
  }

  amount(name: string, { unit, usual, knob = name, min, max = MAX_MONEY }: AmountParam): string {
    // The engine's limit on all numbers is no range for a knob, so its unit's usual one is used then.
    const range = { ...(min !== undefined && { min }), ...(max < MAX_MONEY && { max }) };
    return this.knob(knob, { unit: unit ?? "count", default: usual, ...range });
  }

  counter(): string {
    const free = freeName(FIRST_COUNTER, this.counters);
    this.counters[free] = this.knob("start", { unit: "count", default: 0 });
    return free;
  }

  /** Gives a term a new value. A knob keeps its name. */
  set(term: Term, value: number): Term {
    if (typeof term === "number") return value;
    this.knobs[term] = { ...(this.knobs[term] as DataKnob), default: value };
    return term;
  }

  part(scope: Scope, table: Table, type: string): Part {
    const entry = this.vocabulary[table][type] as Entry;
    const params = Object.entries(entry.params ?? {});
    const values = params.map(([name, param]) => [name, this.usual(inside(scope, entry), name, param)]);
    return { type, ...Object.fromEntries(values) };
  }

  /** Makes a clause with a trigger, and with an effect if it takes one. */
  clause(trigger: string, effect?: string | null): Clause {
    const scope = scopeOf(this.vocabulary, this.product, { type: trigger });
    const when = this.part(scope, "triggers", trigger);
    if (!takesEffects(scope.trigger)) return { when };
    return { when, do: [effect ? this.part(scope, "effects", effect) : this.firstPart(scope, "effects")] };
  }

  /** Makes an amount depend on a quantity: by a step for each one of it, or for money, by a share of it. */
  sum(scope: Scope, param: AmountParam, amount: Amount, { less, share }: { less: boolean; share: boolean }): Sum {
    const old: Partial<Sum> = isSum(amount) ? amount : { base: amount };
    const unit: NumberUnit = share ? "percent" : (param.unit ?? "count");
    const fitting = typeof old.each === "string" && this.knobs[old.each]?.unit === unit;
    const step = share ? 10 : Math.max(1, Math.round(param.usual / 5));
    return {
      base: old.base,
      each: fitting ? old.each : this.knob("step", { unit, default: step }),
      per: old.per ?? this.firstPart(scope, "quantities"),
      less: less || undefined,
    };
  }

  private firstPart(scope: Scope, table: Table): Part {
    return this.part(scope, table, choicesIn(scope, table)[0] as string);
  }

  private usual(scope: Scope, name: string, param: Param): unknown {
    switch (param.type) {
      case "amount":
        return this.amount(name, param);
      case "option":
        return Object.keys(param.options).find((option) => optionFits(scope, param.options, option));
      case "counter":
        return Object.keys(this.counters)[0] ?? this.counter();
      case "quantity":
        return this.firstPart(scope, "quantities");
      default:
        return param.usual;
    }
  }
}

function freeName(name: string, taken: object, number = 1): string {
  const wanted = number === 1 ? name : `${name}${number}`;
  return wanted in taken || !knobName.safeParse(wanted).success ? freeName(name, taken, number + 1) : wanted;
}

/** Returns a product's clauses with each name of a knob, or of a counter, passed through `rename`. */
export function renamed(
  vocabulary: Vocabulary,
  { clauses }: DataProduct,
  rename: (kind: "knob" | "counter", name: string) => string,
): Clause[] {
  const term = (value: Term | undefined): Term | undefined =>
    typeof value === "string" ? rename("knob", value) : value;
  const value = (param: Param, given: unknown): unknown => {
    if (param.type === "counter") return rename("counter", given as string);
    if (param.type === "quantity") return part("quantities", given as Part);
    if (param.type !== "amount") return given;
    const amount = given as Amount;
    if (!isSum(amount)) return term(amount);
    return { ...amount, base: term(amount.base), each: term(amount.each), per: part("quantities", amount.per) };
  };
  const part = (table: Table, given: Part): Part => {
    const params = Object.entries(vocabulary[table][given.type]?.params ?? {});
    return { ...given, ...Object.fromEntries(params.map(([name, param]) => [name, value(param, given[name])])) };
  };
  return clauses.map((clause) => ({
    when: part("triggers", clause.when),
    if: clause.if?.map((each) => part("conditions", each)),
    do: clause.do?.map((each) => part("effects", each)),
  }));
}

/** Drops the knobs and counters that nothing names, and every field that is empty. */
function tidied(vocabulary: Vocabulary, product: DataProduct): DataProduct {
  const { knobs = {}, counters = {}, clauses: _clauses, ...row } = product;
  const { luck, inShop, repeats, skillThresholds = {} } = row;
  const gates = Object.values(skillThresholds).flatMap(({ min, max }) => [min, max]);
  const used = {
    knob: new Set<Term | undefined>([luck, inShop?.chance, inShop?.price, repeats?.times, ...gates]),
    counter: new Set<string>(),
  };
  const clauses = renamed(vocabulary, product, (kind, name) => {
    used[kind].add(name);
    return name;
  });
  const keptCounters = Object.entries(counters).filter(([name]) => used.counter.has(name));
  for (const [, start] of keptCounters) used.knob.add(start);
  const keptKnobs = Object.entries(knobs).filter(([name]) => used.knob.has(name));
  const whole = { ...row, knobs: Object.fromEntries(keptKnobs), counters: Object.fromEntries(keptCounters), clauses };
  const isEmpty = (value: unknown): boolean => typeof value === "object" && Object.keys(value ?? {}).length === 0;
  return JSON.parse(JSON.stringify(whole, (name, value) => (name !== "clauses" && isEmpty(value) ? undefined : value)));
}

/** Drops the clauses, conditions and effects that do not fit, and gives a clause that is left with no effect a new one. */
function refitted(vocabulary: Vocabulary, product: DataProduct): DataProduct {
  const misfits = new Set(
    schemaOf(vocabulary)
      .safeParse(product)
      .error?.issues.flatMap(({ code, path }) =>
        code === "custom" ? path.slice(0, path[2] === "when" ? 3 : 4).join() : [],
      ),
  );
  const make = new Maker(vocabulary, product);
  const clauses = product.clauses.flatMap((clause, at): Clause[] => {
    if (misfits.has(`clauses,${at},when`)) return [];
    const kept = (list: "if" | "do"): Part[] =>
      (clause[list] ?? []).filter((_, index) => !misfits.has(`clauses,${at},${list},${index}`));
    const effects = kept("do");
    return [{ when: clause.when, if: kept("if"), do: effects.length > 0 ? effects : make.clause(clause.when.type).do }];
  });
  return { ...product, knobs: make.knobs, counters: make.counters, clauses };
}

/** Makes an edit. Pass `refit` if it changes a trigger or the product's sort, so that what no longer fits is dropped. */
export function edited(vocabulary: Vocabulary, product: DataProduct, edit: Edit, refit = false): DataProduct {
  const make = new Maker(vocabulary, product);
  const changes = edit(make);
  const next = tidied(vocabulary, { ...product, knobs: make.knobs, counters: make.counters, ...changes });
  return refit ? tidied(vocabulary, refitted(vocabulary, next)) : next;
}

/** Makes a product into another sort. It keeps the clauses that fit, or else starts as a new one of that sort does. */
export function asSort(vocabulary: Vocabulary, product: DataProduct, { kind, side, starts }: Sort): DataProduct {
  // These fields belong to certain kinds, and the builder has no control with which to remove them.
  const { inShop, fits, requires, usePhases, copies, repeats, skillThresholds, ...common } = product;
  const isFinancial = kind === "financial" || product.kind === "financial";
  const bare = { ...common, kind: kind as DataProduct["kind"], side, ...(isFinancial && { clauses: [] }) };
  const kept = edited(vocabulary, bare, () => ({}), true);
  const isWhole = kind === "booster" ? kept.clauses.some(({ when }) => when.type in starts) : kept.clauses.length > 0;
  return edited(vocabulary, kept, (make) => ({
    ...(kind === "modifier" && {
      inShop: { chance: make.knob("onOffer", { unit: "chance", default: MODIFIER_CHANCE }) },
    }),
    clauses: [...kept.clauses, ...(isWhole ? [] : Object.entries(starts).map((start) => make.clause(...start)))],
  }));
}

export function newProduct(vocabulary: Vocabulary, sort: Sort, id: string, name: string): DataProduct {
  return asSort(vocabulary, { id, name, clauses: [] }, sort);
}

/** Returns the path at which a new product's file goes in its pack. */
export function pathOf({ id, kind = "permanent", side }: DataProduct): string {
  return `${kind === "permanent" && side ? "chips" : "products"}/${id}.json`;
}

export function fileOf(product: DataProduct): string {
  return `${JSON.stringify(product, null, 2)}\n`;
}
