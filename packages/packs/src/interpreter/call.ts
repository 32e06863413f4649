import { isRecord, type Rng } from "@boxman/engine";
import type { DrawAnswer } from "../sandbox/protocol.ts";

/** It is made once, because making an error records a stack trace, which takes longer than most hooks do. */
export const GIVEN_UP = new Error("The interpreter left this call to QuickJS.");

export function giveUp(): never {
  throw GIVEN_UP;
}

/** Fuel is counted in characters of code run. Making or visiting one value costs as much as this many. */
export const FUEL_PER_VALUE = 8;
const DEEPEST_CALLS = 40;
const FUEL_PER_ROUND_TRIP = 40_000;

/** Holds the state of one call of a hook, or of loading a pack. */
export class Call {
  fuel: number;
  /** It may ask QuickJS for this many more numbers. Past a few, it is quicker to hand over the whole call. */
  roundTrips: number;
  depth = 0;
  /** The call is inside this many `try` blocks. */
  openTries = 0;
  /** This counts the calls of `change`, so that a built-in can tell whether a callback changed anything. */
  changes = 0;
  /** Only the objects that this call has made may be changed, so nothing outlives it and its input is safe. */
  readonly made: object[] = [];
  readonly args: readonly unknown[];
  /** These are the objects that loading the pack made. */
  readonly constants: ReadonlySet<object>;
  readonly answers: DrawAnswer[];
  private aliases: Set<object> | undefined;

  constructor(fuel: number, args: readonly unknown[], constants: ReadonlySet<object>, answers: DrawAnswer[]) {
    this.fuel = fuel;
    this.roundTrips = fuel / FUEL_PER_ROUND_TRIP;
    this.args = args;
    this.constants = constants;
    this.answers = answers;
  }

  get rng(): Rng | undefined {
    return (this.args.at(-1) as { rng?: Rng } | undefined)?.rng;
  }

  /** Says whether the arguments hold this object in two places. QuickJS, which is sent JSON, would see two objects. */
  isAliased(object: object): boolean {
    if (this.constants.has(object)) return false;
    if (!this.aliases) {
      const seen = new Set<object>();
      const aliases = new Set<object>();
      const visit = (value: unknown): void => {
        if (!isRecord(value)) return;
        (seen.has(value) ? aliases : seen).add(value);
        for (const part of Object.values(value)) visit(part);
      };
      visit(this.args);
      this.aliases = aliases;
    }
    return this.aliases.has(object);
  }
}

/** This is the call in progress. Calls are synchronous and never nest. */
export const current = { call: new Call(0, [], new Set(), []) };

export function spend(fuel: number): void {
  current.call.fuel -= fuel;
  // This also stops at NaN.
  if (!(current.call.fuel >= 0)) giveUp();
}

/** Notes that the call has made an object which holds `size` values. */
export function made<T extends object>(object: T, size: number): T {
  spend((size + 1) * FUEL_PER_VALUE);
  current.call.made.push(object);
  return object;
}

export function madeList<T>(list: T[]): T[] {
  return made(list, list.length);
}

/** Prepares to change an object, and gives up unless this call made it. */
export function change<T extends object>(object: T): T {
  const { call } = current;
  const at = call.made.lastIndexOf(object);
  if (at < 0) giveUp();
  const distance = call.made.length - at;
  spend(FUEL_PER_VALUE + distance);
  // List it again, so that a loop which keeps changing it finds it at once.
  if (distance > FUEL_PER_VALUE) call.made.push(object);
  call.changes++;
  return object;
}

/**
 * This is the only thing that a pack's code can call. It is not a function and its code is private, so the host's own
 * built-ins can neither call it nor show what is in it.
 */
export class Callable {
  readonly #run: (args: unknown[], self: unknown) => unknown;

  constructor(run: (args: unknown[], self: unknown) => unknown) {
    this.#run = run;
  }

  /** Without `self`, a function that reads `this` gives up. */
  static call(callee: unknown, args: unknown[], self?: unknown): unknown {
    const { call } = current;
    if (!(callee instanceof Callable) || ++call.depth > DEEPEST_CALLS) giveUp();
    const result = callee.#run(args, self);
    call.depth--;
    return result;
  }
}
