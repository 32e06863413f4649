import {
  type Amount,
  type AmountParam,
  choicesIn,
  type Entry,
  inside,
  isShare,
  isSum,
  joined,
  optionFits,
  optionWords,
  type Param,
  type Part,
  type Quantity,
  type Scope,
  type Sum,
  spelledOut,
  type Table,
  type Term,
} from "@boxman/sdk/data";
import { ChevronDown, ChevronsUpDown, TrendingUp } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Picker } from "#console/parts/controls.tsx";
import { Button } from "#ui/button.tsx";
import { type Change, useBuilding } from "./building.ts";
import { Menu, type MenuItem } from "./menu.tsx";
import { SIGNS, TermInput } from "./term-input.tsx";
import { TypedInput } from "./typed-input.tsx";

/** Each control is told its place in the sentence, and the words by which a screen reader names that place. */
interface Slot<T> {
  readonly label: string;
  readonly scope: Scope;
  readonly value: T;
  readonly onChange: Change<T>;
}

const NEW_COUNTER = "+";
const GROWTHS = {
  fixed: { words: "a fixed number" },
  plus: { words: "plus a step for each …", less: false, share: false },
  less: { words: "less a step for each …", less: true, share: false },
  plusShare: { words: "plus a share of …", less: false, share: true },
  lessShare: { words: "less a share of …", less: true, share: true },
} as const;

/** Returns what a menu shows in the place of a parameter. */
function blankFor(param: Param | undefined): string {
  if (param?.type === "counter" || param?.type === "quantity") return `a ${param.type}`;
  return (param?.type === "amount" && SIGNS[param.unit ?? "count"]?.join("…")) || "…";
}

export function entryItems(scope: Scope, table: Table, each = false): MenuItem[] {
  return choicesIn(scope, table).map((value) => {
    const entry = scope.vocabulary[table][value] as Quantity;
    const words = (each ? entry.each : entry.words).replace(/\{(\w+)\}/g, (_, name) => blankFor(entry.params?.[name]));
    return { value, words: words.replace("… …", "…") };
  });
}

interface PhraseProps extends Slot<Part> {
  readonly table: Table;
  /** Shows a quantity in the words that follow "for each". */
  readonly each?: boolean;
  /** This replaces the part when another entry is chosen, if that takes more than `onChange`. */
  onChoose?(type: string): void;
}

/** Shows a part as its entry's words, with a control in the place of each parameter. */
export function Phrase({ label, scope, table, each, value: part, onChange, onChoose }: PhraseProps): ReactNode {
  const entry = scope.vocabulary[table][part.type] as Entry;
  const pieces = (each ? (entry as Quantity).each : entry.words).split(/\{(\w+)\}/);
  const slot = (name: string): Slot<unknown> => ({
    label: `${label} ${name}`,
    scope: inside(scope, entry),
    value: part[name],
    onChange: (next) => onChange((make) => ({ ...part, [name]: next(make) })),
  });
  const choose = (type: string): void => {
    if (type === part.type) return;
    if (onChoose) onChoose(type);
    else onChange((make) => ({ ...make.part(scope, table, type), not: part.not }));
  };
  return (
    <>
      {pieces.map((piece, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of an entry's words are never reordered
        <Fragment key={`${part.type} ${at}`}>
          {at % 2 ? (
            <Control {...slot(piece)} param={entry.params?.[piece] as Param} />
          ) : (
            piece.trim() && <span>{piece.trim()}</span>
          )}
        </Fragment>
      ))}
      <Menu
        label={label}
        items={entryItems(scope, table, each)}
        chosen={[part.type]}
        onChoose={choose}
        trigger={
          <Button variant="ghost" size="icon" title="Choose another" aria-label={`Change ${label}`}>
            <ChevronsUpDown />
          </Button>
        }
      />
      {Object.entries(entry.params ?? {}).map(
        ([name, param]) =>
          param.type === "amount" && <Growth key={name} {...(slot(name) as Slot<Amount>)} param={param} />,
      )}
    </>
  );
}

function Control({ param, ...slot }: Slot<unknown> & { readonly param: Param }): ReactNode {
  const { label, scope, value, onChange } = slot;
  const { product } = useBuilding();
  switch (param.type) {
    case "amount": {
      const amount = value as Amount;
      const put: Change<Term> = (next) =>
        onChange((make) => (isSum(amount) ? { ...amount, base: next(make) } : next(make)));
      return (
        <TermInput label={label} unit={param.unit} term={isSum(amount) ? (amount.base ?? 0) : amount} onChange={put} />
      );
    }
    case "option": {
      const names = Object.keys(param.options).filter((name) => optionFits(scope, param.options, name));
      const options = names.map((name) => [name, optionWords(param.options, name)] as const);
      return (
        <Picker label={label} options={options} value={value as string} onChange={(name) => onChange(() => name)} />
      );
    }
    case "list": {
      const chosen = value as string[];
      // "Any" takes in every other option, so it is never listed with one.
      const isAny = chosen.length === 1 && chosen[0] === "any";
      const toggled = (name: string): string[] => {
        if (chosen.includes(name)) return chosen.length > 1 ? chosen.filter((each) => each !== name) : chosen;
        return isAny || name === "any" ? [name] : [...chosen, name];
      };
      const words = joined(
        chosen.map((name) => optionWords(param.options, name)),
        "or",
      );
      return (
        <Menu
          many
          label={label}
          items={Object.keys(param.options).map((name) => ({ value: name, words: optionWords(param.options, name) }))}
          chosen={chosen}
          onChoose={(name) => onChange(() => toggled(name))}
          trigger={
            <Button aria-label={`${label}: ${words}`} className="max-w-full font-normal!">
              <span className="truncate">{words}</span> <ChevronDown />
            </Button>
          }
        />
      );
    }
    case "text":
      return (
        <TypedInput
          aria-label={label}
          title={param.rule}
          className="w-44"
          value={value as string}
          onType={(text) => onChange(() => text.trim())}
        />
      );
    case "counter": {
      const own = Object.keys(product.counters ?? {}).map((name) => [name, `its ${spelledOut(name)} counter`] as const);
      return (
        <Picker
          label={label}
          options={[...own, [NEW_COUNTER, "a new counter"]]}
          value={value as string}
          onChange={(name) => onChange((make) => (name === NEW_COUNTER ? make.counter() : name))}
        />
      );
    }
    case "quantity":
      return <Phrase {...(slot as Slot<Part>)} table="quantities" />;
  }
}

/** Shows how an amount grows or falls with a quantity, or offers to make it do so. */
function Growth({
  label,
  scope,
  value: amount,
  onChange,
  param,
}: Slot<Amount> & { readonly param: AmountParam }): ReactNode {
  const { product } = useBuilding();
  const sum = isSum(amount) ? amount : undefined;
  const share = isShare(product, param.unit, sum?.each ?? 1);
  const ways = Object.entries(GROWTHS).filter(([, way]) => param.unit === "money" || !("share" in way && way.share));
  const choose = (name: string): void => {
    const way = GROWTHS[name as keyof typeof GROWTHS];
    const fixed = isSum(amount) ? amount.base : amount;
    onChange((make) =>
      "share" in way ? make.sum(scope, param, amount, way) : (fixed ?? make.amount("amount", param)),
    );
  };
  const put =
    <Field extends keyof Sum>(field: Field): Change<Sum[Field]> =>
    (next) =>
      onChange((make) => ({ ...(sum as Sum), [field]: next(make) }));
  if (choicesIn(scope, "quantities").length === 0) return null;
  return (
    <span className={sum ? "flex basis-full flex-wrap items-center gap-1.5 pl-3" : "contents"}>
      <Menu
        label={`${label} growth`}
        items={ways.map(([value, { words }]) => ({ value, words }))}
        chosen={[sum ? `${sum.less ? "less" : "plus"}${share ? "Share" : ""}` : "fixed"]}
        onChoose={choose}
        trigger={
          sum ? (
            <Button aria-label={`${label} growth: ${sum.less ? "less" : "plus"}`} className="font-normal!">
              {sum.less ? "less" : "plus"} <ChevronDown />
            </Button>
          ) : (
            <Button variant="ghost" size="icon" title="Make the number grow or fall" aria-label={`${label} growth`}>
              <TrendingUp />
            </Button>
          )
        }
      />
      {sum && (
        <>
          <TermInput label={`${label} step`} unit={param.unit} term={sum.each ?? 1} onChange={put("each")} />
          <span>{share ? "of" : "for each"}</span>
          <Phrase
            label={`${label} quantity`}
            scope={scope}
            table="quantities"
            each={!share}
            value={sum.per}
            onChange={put("per")}
          />
        </>
      )}
    </span>
  );
}
