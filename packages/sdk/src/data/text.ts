import { formatKnob, type ProductDef } from "@boxman/engine";
import { fromKnob } from "../index.ts";
import {
  type Amount,
  type Clause,
  type DataProduct,
  fullKnob,
  isShare,
  isSum,
  type Part,
  type Term,
} from "./data-product.ts";
import { type AmountParam, type Entry, optionWords, type Quantity, type Table, type Vocabulary } from "./vocabulary.ts";

type Face = Pick<
  ProductDef,
  "name" | "kind" | "side" | "rarity" | "icon" | "synergyTags" | "text" | "knobs" | "memory"
>;

/** Turns a name such as `hotStreak` into words such as "hot streak". */
export function spelledOut(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export function joined(items: readonly string[], word: "and" | "or"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}` : (items[0] ?? "");
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Writes a checked product's card from its clauses. The text names knobs and counters, so it follows their values. */
export function writeText(vocabulary: Vocabulary, product: DataProduct): string {
  const counters = Object.keys(product.counters ?? {});

  function termWords(term: Term, unit: AmountParam["unit"]): string {
    return typeof term === "string" ? `{${term}}` : formatKnob(unit ?? "count", term);
  }

  /** Returns the words that stand in an amount's place, and those that go after the whole phrase. */
  function amountWords({ unit }: AmountParam, amount: Amount): [head: string, tail: string] {
    if (!isSum(amount)) return [termWords(amount, unit), ""];
    const { base, each = 1, per, less } = amount;
    const quantity = vocabulary.quantities[per.type] as Quantity;
    const step = termWords(each, unit);
    const [rate, rest] = isShare(product, unit, each)
      ? [`${step} of ${words("quantities", per)}`, ""]
      : [step, ` for each ${words("quantities", per, quantity.each)}`];
    if (base === undefined && !less) return [rate, rest];
    return [termWords(base ?? 0, unit), `, ${less ? "less" : "plus"} ${rate}${rest}`];
  }

  function words(table: Table, part: Part, template?: string): string {
    const entry = vocabulary[table][part.type] as Entry;
    let tails = "";
    const phrase = (template ?? entry.words).replace(/\{(\w+)\}/g, (_, name: string) => {
      const [param, value] = [entry.params?.[name], part[name]];
      switch (param?.type) {
        case "amount": {
          const [head, tail] = amountWords(param, value as Amount);
          tails += tail;
          return head;
        }
        case "option":
        case "list":
          return joined(
            [value as string].flat().map((each) => optionWords(param.options, each)),
            "or",
          );
        case "counter":
          return `its ${spelledOut(value as string)} counter`;
        case "quantity":
          return words("quantities", value as Part);
        default:
          return String(value);
      }
    });
    return (
      phrase.replace(/\b(your|a|each|of) any bet/, (_, before: string) =>
        before === "your" ? "any bet" : `${before} bet`,
      ) + tails
    );
  }

  function sentence(clause: Clause): string {
    const conditions = (not: boolean): string[] =>
      (clause.if ?? []).filter((part) => !!part.not === not).map((part) => words("conditions", part));
    const [holding, barring] = [joined(conditions(false), "and"), joined(conditions(true), "or")];
    const effects = joined(
      (clause.do ?? []).map((part) => words("effects", part)),
      "and",
    );
    const parts = [words("triggers", clause.when), holding && `if ${holding}`, barring && `unless ${barring}`, effects];
    return `${capitalised(parts.filter((part) => part !== "").join(", "))}.`;
  }

  const shown = counters.map(
    (name) => `${capitalised(spelledOut(name))}: {memory${counters.length > 1 ? `.${name}` : ""}}.`,
  );
  return [...product.clauses.map(sentence), ...shown].join(" ");
}

/** Returns the fields of a checked product's row that its card is drawn from. */
export function faceOf(vocabulary: Vocabulary, product: DataProduct): Face {
  const {
    name,
    kind = "permanent",
    side,
    rarity = "common",
    icon,
    synergyTags = [],
    knobs = {},
    counters = {},
  } = product;
  const starts = Object.entries(counters).map(([counter, start]) => [
    counter,
    typeof start === "string" ? fromKnob(start) : start,
  ]);
  return {
    name,
    kind,
    side,
    rarity,
    icon,
    synergyTags,
    text: product.text ?? writeText(vocabulary, product),
    knobs: Object.fromEntries(Object.entries(knobs).map(([knob, each]) => [knob, fullKnob(each)])),
    memory: starts.length === 1 ? starts[0]?.[1] : Object.fromEntries(starts),
  };
}
