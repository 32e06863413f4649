import { formatMoney, MAX_MONEY } from "../money.ts";

export const NUMBER_UNITS = ["percent", "chance", "oneIn", "money", "count", "times"] as const;
export type NumberUnit = (typeof NUMBER_UNITS)[number];

/** Declares a number that a designer may tune. It is a whole number, except that `times` takes two decimals. */
export interface NumberKnob {
  readonly unit: NumberUnit;
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly label?: string;
}

export interface FlagKnob {
  readonly unit: "flag";
  readonly default: boolean;
  readonly label?: string;
}

export interface OptionKnob<T extends string = string> {
  readonly unit: "option";
  readonly default: T;
  readonly options: readonly T[];
  readonly label?: string;
}

export type Knob = NumberKnob | FlagKnob | OptionKnob;
export type KnobValue = number | boolean | string;

/** Sets the range that a designer may move a knob through, and its label in the console. */
export interface KnobOptions {
  readonly min?: number;
  readonly max?: number;
  readonly label?: string;
}

function numberKnob(unit: NumberUnit, value: number, widest: number, options: KnobOptions): NumberKnob {
  return { unit, default: value, min: 0, max: Math.max(widest, value), ...options };
}

/**
 * Declares a whole percentage, shown as "50%". By default it ranges from 0 to 1,000.
 * @example knobs: { bonus: percent(50, { max: 500 }) }
 */
export function percent(value: number, options: KnobOptions = {}): NumberKnob {
  return numberKnob("percent", value, 1000, options);
}

/**
 * Declares a probability in percent, for `rng.chance`. Card text shows it scaled by the owner's luck.
 * @example knobs: { odds: chance(25) }
 */
export function chance(value: number, options: KnobOptions = {}): NumberKnob {
  return numberKnob("chance", value, 100, options);
}

/**
 * Declares a probability for `rng.oneIn`, shown as "1 in 6". Card text shows it scaled by the owner's luck.
 * @example knobs: { odds: oneIn(1000) }
 */
export function oneIn(value: number, options: KnobOptions = {}): NumberKnob {
  return numberKnob("oneIn", value, 1_000_000, { min: 1, ...options });
}

/**
 * Declares an amount of money, shown as "1,500". By default it ranges from 0 to a million.
 * @example knobs: { tip: money(25) }
 */
export function money(value: number, options: KnobOptions = {}): NumberKnob {
  return numberKnob("money", value, 1_000_000, options);
}

/**
 * Declares a whole number of things. By default it ranges from 0 to 100.
 * @example knobs: { uses: count(3, { min: 1 }) }
 */
export function count(value: number, options: KnobOptions = {}): NumberKnob {
  return numberKnob("count", value, 100, options);
}

/**
 * Declares a multiplier with up to two decimals, shown as "×1.5". By default it ranges from 0 to 100.
 * @example knobs: { factor: times(1.5, { min: 1 }) }
 */
export function times(value: number, options: KnobOptions = {}): NumberKnob {
  return numberKnob("times", value, 100, options);
}

export function flag(value: boolean, label: string): FlagKnob {
  return { unit: "flag", default: value, label };
}

export function option<const T extends string>(value: NoInfer<T>, options: readonly T[], label: string): OptionKnob<T> {
  return { unit: "option", default: value, options, label };
}

/** Converts a `times` value to a whole number of hundredths, for exact arithmetic. */
export function hundredths(multiplier: number): number {
  return Math.round(multiplier * 100);
}

/** Says what is wrong with a value for this knob, if anything. The words are meant to follow the knob's name. */
export function knobProblem(knob: Knob, value: unknown): string | undefined {
  if (knob.unit === "flag") return typeof value === "boolean" ? undefined : "must be true or false";
  if (knob.unit === "option") {
    return knob.options.some((each) => each === value) ? undefined : `must be one of ${knob.options.join(", ")}`;
  }
  if (typeof value !== "number" || !(Math.abs(value) <= MAX_MONEY)) return "must be a number";
  if (knob.unit === "times" && hundredths(value) / 100 !== value) return "takes two decimals at most";
  if (knob.unit !== "times" && !Number.isInteger(value)) return "must be a whole number";
  if (value < knob.min || value > knob.max) {
    return `must be from ${formatKnob(knob.unit, knob.min)} to ${formatKnob(knob.unit, knob.max)}`;
  }
  return undefined;
}

export function formatKnob(unit: NumberUnit, value: number): string {
  const digits = Number.isInteger(value) ? formatMoney(value) : String(hundredths(value) / 100);
  if (unit === "times") return `×${digits}`;
  if (unit === "oneIn") return `1 in ${digits}`;
  return unit === "percent" || unit === "chance" ? `${digits}%` : digits;
}
