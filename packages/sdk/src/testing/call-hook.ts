import { assertValidBettorSettlements, assertValidRoll, type SettlementEvent } from "@boxman/craps";
import { type Draws, deepFreeze, guardRemembered, HookDraws, type Knobs, NO_LUCK, ScriptedDraws } from "@boxman/engine";

type AnyHook = (...args: never[]) => unknown;

/** The function that a product has under a name. */
type Hook<P, Name> = P extends unknown ? (Name extends keyof P ? Extract<P[Name], AnyHook> : never) : never;

/** The names of the hooks that a product may have. */
export type HookName<P> = P extends unknown
  ? { [Name in keyof P]-?: [Extract<P[Name], AnyHook>] extends [never] ? never : Name }[keyof P] & string
  : never;

/** The parts of a hook's context that a test sets. Knobs and memory that it leaves out come from the product's row. */
export type TestContext<Context> = Partial<Omit<Context, "knobs" | "rng">> & {
  readonly knobs?: Context extends { readonly knobs: infer Values } ? Partial<Values> : never;
  /** The answers of `rng`, in order: true or false for `chance`, and for `int` or `pick` a place counted from 0. */
  readonly draws?: readonly (boolean | number)[];
};

type TestArguments<F> = F extends (...args: [...infer Inputs, infer Context]) => unknown
  ? [...Inputs, context?: TestContext<Context>]
  : never;

interface Row {
  readonly id: string;
  readonly knobs?: Knobs;
  readonly memory?: unknown;
}

/** Most hooks take one value before their context. These take another number of them. */
const INPUT_COUNTS: Readonly<Record<string, number>> = { onUse: 0, remember: 2 };

/** A context has these values unless the test sets others. */
const USUAL_CONTEXT = { point: null, skilled: false, skillInput: undefined, targets: [] };

const GUARDS: Readonly<Record<string, (output: unknown, input: unknown) => unknown>> = {
  onPostRoll: (output) => assertValidRoll(output),
  onPostResolve: (output, input) => assertValidBettorSettlements(input as SettlementEvent[], output),
  remember: (output) => guardRemembered(output),
};

const NO_MORE_DRAWS: Draws = { below: refuseDraw, hits: refuseDraw };

function refuseDraw(): never {
  throw new Error("The hook drew from rng more often than the test's `draws` has answers.");
}

/**
 * Calls one of a product's hooks with its inputs, and returns its result. The last argument sets parts of the context.
 * It throws if the hook changes an input, or reads context or makes a draw that the test did not give. It also throws
 * if `onPostRoll`, `onPostResolve` or `remember` returns something that a table would refuse.
 * @example
 * const [settled] = callHook(sixAppeal, "onPostResolve", [win("place-6", 6, 7)], { knobs: { bonus: 100 } });
 * expect(settled?.payout).toBe(14);
 */
export function callHook<P extends Row, Name extends HookName<P>>(
  product: P,
  name: Name,
  ...args: TestArguments<Hook<P, Name>>
): ReturnType<Hook<P, Name>> {
  const hook: unknown = Reflect.get(product, name);
  if (typeof hook !== "function") throw new Error(`${product.id} has no ${name} hook.`);
  const count = INPUT_COUNTS[name] ?? 1;
  const inputs = deepFreeze(args.slice(0, count));
  const output = hook(...inputs, contextOf(product, (args[count] ?? {}) as TestContext<{ knobs: object }>));
  GUARDS[name]?.(output, inputs[0]);
  return output;
}

function contextOf(row: Row, { knobs = {}, draws = [], ...given }: TestContext<{ knobs: object }>): object {
  const defaults = Object.fromEntries(Object.entries(row.knobs ?? {}).map(([name, knob]) => [name, knob.default]));
  const stray = Object.keys(knobs).find((name) => !Object.hasOwn(defaults, name));
  if (stray) throw new Error(`${row.id} has no knob called ${stray}.`);
  const facts = deepFreeze({
    ...USUAL_CONTEXT,
    memory: row.memory ?? null,
    ...given,
    knobs: { ...defaults, ...knobs },
  });
  const rng = new HookDraws(new ScriptedDraws([...draws], NO_MORE_DRAWS)).begin(NO_LUCK);
  return new Proxy(Object.freeze({ ...facts, rng }), {
    get(context, field) {
      if (typeof field === "symbol" || field in context) return Reflect.get(context, field);
      throw new Error(`The hook reads ${field}. Give it in the last argument of callHook.`);
    },
  });
}
