import { type Amount, type DataProduct, fullKnob, isShare, isSum, type Part, type Term } from "./data-product.ts";
import { TARGET } from "./fitting.ts";
import { type AmountParam, type Entry, optionCode, type Param, type Table, type Vocabulary } from "./vocabulary.ts";

/**
 * Turns the parts of a checked product into expressions. Only an entry's own code, a number, a checked name or a JSON
 * string ever reaches the result, so that no product can add code of its own.
 */
export class Expressions {
  /** These are the kinds of target that the expressions have asked for, in order. */
  readonly targets: string[] = [];
  private readonly vocabulary: Vocabulary;
  private readonly product: DataProduct;

  constructor(vocabulary: Vocabulary, product: DataProduct) {
    this.vocabulary = vocabulary;
    this.product = product;
  }

  /** Returns the code of a part. `template` may replace its entry's code, and `given` fills more placeholders. */
  part(table: Table, part: Part, given: Readonly<Record<string, string>> = {}, template?: string): string {
    const { code, params = {} } = this.vocabulary[table][part.type] as Entry;
    return this.withTargets(template ?? code).replace(/\$(\w+)/g, (_, name: string) => {
      const param = params[name];
      if (param) return this.param(param, part[name]);
      return name === "start"
        ? termCode(this.product.counters?.[part.counter as string] ?? 0)
        : (given[name] as string);
    });
  }

  /** A product with one counter remembers just that number, and one with more remembers an object. */
  private get hasOneCounter(): boolean {
    return Object.keys(this.product.counters ?? {}).length === 1;
  }

  counter(name: string): string {
    return this.hasOneCounter ? "memory" : `memory.${name}`;
  }

  /** Returns the code for the whole memory, with one counter changed. */
  memoryWith(name: string, count: string): string {
    return this.hasOneCounter ? count : `{ ...memory, ${name}: ${count} }`;
  }

  private withTargets(code: string): string {
    return code.replace(TARGET, (_, kind: string) => {
      if (!this.targets.includes(kind)) this.targets.push(kind);
      return `targets[${this.targets.indexOf(kind)}]`;
    });
  }

  private param(param: Param, value: unknown): string {
    switch (param.type) {
      case "amount":
        return this.amount(param, value as Amount);
      case "option":
        return this.withTargets(optionCode(param.options, value as string));
      case "list": {
        const items = (value as string[]).map((name) => optionCode(param.options, name));
        // An option in capitals is one of the SDK's own lists.
        const isList = (item: string): boolean => /^[A-Z_]+$/.test(item);
        if (items.length === 1 && items.every(isList)) return items[0] as string;
        return `[${items.map((item) => (isList(item) ? `...${item}` : item)).join(", ")}]`;
      }
      case "text":
        return JSON.stringify(value);
      case "counter":
        return this.counter(value as string);
      case "quantity":
        return this.part("quantities", value as Part);
    }
  }

  private amount({ unit, min = 0, max = Number.POSITIVE_INFINITY }: AmountParam, amount: Amount): string {
    let [code, lowest, highest] = ["", 0, Number.POSITIVE_INFINITY];
    if (isSum(amount)) {
      const { base, each, per, less } = amount;
      const quantity = this.part("quantities", per);
      const isPercent = each !== undefined && isShare(this.product, unit, each);
      const scaled =
        each === undefined
          ? quantity
          : isPercent
            ? `percentOf(${quantity}, ${termCode(each)})`
            : `${termCode(each)} * ${quantity}`;
      code = base === undefined && !less ? scaled : `${termCode(base ?? 0)} ${less ? "-" : "+"} ${scaled}`;
      if (less) lowest = Number.NEGATIVE_INFINITY;
    } else {
      const knob = typeof amount === "string" ? this.product.knobs?.[amount] : undefined;
      code = termCode(amount);
      ({ min: lowest, max: highest } = knob ? fullKnob(knob) : { min: Number(amount), max: Number(amount) });
    }
    if (highest > max) code = `Math.min(${max}, ${code})`;
    if (lowest < min) code = `Math.max(${min}, ${code})`;
    return /^[\w.]+$|^Math\.m(in|ax)\(\d/.test(code) ? code : `(${code})`;
  }
}

function termCode(term: Term): string {
  return typeof term === "number" ? String(term) : `knobs.${term}`;
}
