import { formatKnob, type Knob, type KnobValue, knobProblem, type NumberKnob } from "@boxman/engine";

/** Either a value, or the end of a sentence that says what is wrong with the text, such as "must be a number". */
export type Reading = { readonly value: KnobValue } | { readonly problem: string };

export type DecimalMark = "." | ",";

/** Spreadsheets write true and false in their user's language. */
const TRUE = /^(true|yes|y|on|1|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i;
const FALSE = /^(false|no|n|off|0|falsch|faux|falso|onwaar)$/i;

const NUMBER = /^([+-]?)([$€£×x]?) ?([\d.,' ]*\d)(?:e([+-]?\d+))? ?([$€£×x%]?)$/i;
/** Matches a number such as 1.000 or 1,000, which is a thousand in some countries and one in others. */
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** A spreadsheet shortens a long number to this many digits and an exponent. */
const DIGITS_WHEN_ROUNDED = 6;

/** A formula leaves noise beyond this many digits, as in 1.2000000000000002. */
const SIGNIFICANT_DIGITS = 14;

const WRITTEN_WITH: Readonly<Record<DecimalMark, RegExp>> = {
  ".": /^(\d*|[1-9]\d{0,2}([,' ]\d{3})+)(\.\d+)?$/,
  ",": /^(\d*|[1-9]\d{0,2}([.' ]\d{3})+)(,\d+)?$/,
};

const ONE_IN = /^(1|one) in /i;

const SIGNS: Readonly<Record<NumberKnob["unit"], string>> = {
  percent: "%",
  chance: "%",
  money: "$€£",
  times: "×xX",
  count: "",
  oneIn: "",
};

const IN_WORDS = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long", maximumFractionDigits: 3 });

export function knobText(knob: Knob, value: KnobValue): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return typeof value === "number" && "min" in knob ? formatKnob(knob.unit, value) : String(value);
}

export function rangeText(knob: Knob): string {
  if (knob.unit === "flag") return "on, off";
  if (knob.unit === "option") return knob.options.join(", ");
  const isVast = knob.unit === "money" && knob.max >= 1e9 && knob.max % 1e9 === 0;
  const most = isVast ? IN_WORDS.format(knob.max) : formatKnob(knob.unit, knob.max);
  return `${formatKnob(knob.unit, knob.min)} to ${most}`;
}

/** Returns a knob's label. If it has none, the label is made from its name. */
export function knobLabel(key: string, knob: Knob): string {
  const words = key.slice(key.lastIndexOf(".") + 1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return knob.label ?? words.charAt(0).toUpperCase() + words.slice(1);
}

/** Reads a value as people and spreadsheets write it. `decimal` is null if the decimal mark is not known. */
export function readKnob(knob: Knob, text: string, decimal: DecimalMark | null = "."): Reading {
  const written = tidy(text);
  if (written === "") return { problem: "has no value" };
  let reading: Reading;
  if (knob.unit === "flag") reading = { value: TRUE.test(written) || (FALSE.test(written) ? false : written) };
  else if (knob.unit !== "option")
    reading = readNumber(knob, knob.unit === "oneIn" ? written.replace(ONE_IN, "") : written, decimal);
  else reading = { value: knob.options.find((each) => each.toLowerCase() === written.toLowerCase()) ?? written };
  const problem = "value" in reading && knobProblem(knob, reading.value);
  return problem ? { problem } : reading;
}

/** Returns the decimal marks that some numbers use, counting only the numbers that can be read in just one way. */
export function decimalMarksOf(texts: readonly string[]): Set<DecimalMark> {
  return new Set(
    texts.flatMap((text) => {
      const marks = marksFitting(NUMBER.exec(tidy(text).replace(ONE_IN, ""))?.[3] ?? "");
      return marks.length === 1 ? marks : [];
    }),
  );
}

function tidy(text: string): string {
  return text.replace(/\s+/g, " ").trim().replace(/^'/, "").replace(/^−/, "-").replaceAll("’", "'");
}

function marksFitting(digits: string): DecimalMark[] {
  return ([".", ","] as const).filter((mark) => WRITTEN_WITH[mark].test(digits));
}

function readNumber(knob: NumberKnob, text: string, decimal: DecimalMark | null): Reading {
  const [, sign, before = "", digits, exponent, after = ""] = NUMBER.exec(text) ?? [];
  const [fitting] = marksFitting(digits ?? "none");
  if (digits === undefined || fitting === undefined) return { problem: "must be a number" };
  const stray = [...before, ...after].find((each) => !SIGNS[knob.unit].includes(each));
  if (stray) return { problem: `must be a number without "${stray}"` };
  let mark = fitting;
  if (EITHER_WAY.test(digits) && exponent === undefined) {
    // No knob takes three decimals, so accept a mark before three digits only if it must be grouping thousands.
    if (decimal === null || digits.includes(decimal)) {
      const [large, small] = [digits.replace(/\D/, ""), Number(digits.replace(",", "."))];
      return { problem: `is ambiguous: write ${large} or ${small}` };
    }
    mark = decimal;
  }
  const [whole = "", fraction = ""] = digits.split(mark).map((part) => part.replace(/\D/g, ""));
  if (exponent !== undefined && whole.length + fraction.length >= DIGITS_WHEN_ROUNDED) {
    return { problem: "must be written in full, since a spreadsheet rounds a number that it shortens" };
  }
  const exact = Number(`${sign}0${whole}.${fraction}e${exponent ?? 0}`) + 0;
  const value = Number.isInteger(exact) ? exact : Number(exact.toPrecision(SIGNIFICANT_DIGITS));
  if (SIGNS[knob.unit] === "%" && after === "" && value > 0 && value < 1) {
    return { problem: "must be a whole percentage, such as 50 or 50%" };
  }
  return { value };
}
