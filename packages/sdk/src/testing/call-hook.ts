import { blackjackKit } from "@boxman/blackjack/kit";
import { crapsKit } from "@boxman/craps/kit";
import {
  admitProduct,
  admitRule,
  BoxmanError,
  Build,
  Content,
  type Draws,
  deepFreeze,
  emptyLoadout,
  type GameInfo,
  guardRemembered,
  HookDraws,
  hookContext,
  luckOf,
  MAX_DRAWS,
  type Member,
  ScriptedDraws,
  splitProduct,
} from "@boxman/engine";
import type { Probe } from "@boxman/engine/kit";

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

type AnyContext = TestContext<{ knobs: object }>;

const PACK = "test";

/** A context has these values unless the test sets others. */
const USUAL_CONTEXT = { point: null, skilled: false, skillInput: undefined };

/** This stands for a value under `reads` that the test did not give. */
const NOT_GIVEN = Symbol("not given");

const NO_MORE_DRAWS: Draws = { below: refuseDraw, hits: refuseDraw };

function refuseDraw(): never {
  throw new Error("The hook drew from rng more often than the test's `draws` has answers.");
}

/**
 * Calls one of a product's hooks with its inputs, and returns its result. The last argument sets parts of the context.
 * It throws if a table would refuse the row or the result, if the hook changes an input, or if it reads context or
 * makes a draw that the test did not give.
 * @example
 * const [settled] = callHook(sixAppeal, "onPostResolve", [win("place-6", 6, 7)], { knobs: { bonus: 100 } });
 * expect(settled?.payout).toBe(14);
 */
export function callHook<P extends { readonly id: string }, Name extends HookName<P>>(
  product: P,
  name: Name,
  ...args: TestArguments<Hook<P, Name>>
): ReturnType<Hook<P, Name>> {
  const { game, probes } = Reflect.get(product, "game") === blackjackKit.game.id ? blackjackKit : crapsKit;
  const content = contentOf(game, product);
  const tuned = content.product(`${PACK}/${product.id}`);
  // The validator's probe knows what the hook takes, whether it may draw, and which guard checks its result.
  const probe = firstProbe(probes.probesFor(tuned, content), name);
  if (!probe) throw new Error(`${product.id} has no ${name} hook.`);
  const count = name === "remember" ? 2 : Number(probe.input !== undefined);
  const inputs = deepFreeze(args.slice(0, count));

  const item = { uid: 1, id: tuned.id, paid: tuned.price, memory: tuned.memory };
  const build = new Build(content, { ...emptyLoadout(1), slots: [item] });
  const member = build.memberFor(item);
  const context = contextOf(member, probe, (args[count] ?? {}) as AnyContext);
  const output = (tuned.handlers[name] as (...args: unknown[]) => unknown)(...inputs, context);
  if (name === "remember") guardRemembered(output);
  try {
    probe.guard?.(output, inputs.at(-1), context);
  } catch (error) {
    // A test sees one product of its pack, so only `boxman check` can tell whether a command names another rightly.
    if (!(error instanceof BoxmanError && error.code === "UNKNOWN_PRODUCT")) throw error;
  }
  return output as ReturnType<Hook<P, Name>>;
}

/** Makes the content of a table that has only this product, or only this rule. */
function contentOf(game: GameInfo, row: object): Content {
  if ("kind" in row) return new Content(game.id, { products: [admitProduct(game, PACK, row)], rules: [] }, {});
  const { row: fields, handlers } = splitProduct(PACK, game.id, row);
  const rule = admitRule(game, fields);
  return new Content(game.id, { products: [], rules: [rule], ruleHandlers: { [rule.id]: handlers } }, {});
}

function firstProbe(probes: Iterable<Probe>, hook: string): Probe | undefined {
  for (const probe of probes) if (probe.hook === hook) return probe;
  return undefined;
}

/** Builds the context as a table does, with the test's values in place of the table's. */
function contextOf(member: Member, { steady }: Probe, { knobs = {}, draws = [], ...given }: AnyContext): object {
  const { def, knobs: defaults } = member.product;
  const stray = Object.keys(knobs).find((name) => !Object.hasOwn(defaults, name));
  if (stray) throw new Error(`${def.name} has no knob called ${stray}.`);
  const scripted = new HookDraws(new ScriptedDraws([...draws], NO_MORE_DRAWS));
  const { rng, ...own } = hookContext(member, scripted.begin(luckOf(member), steady ? 0 : MAX_DRAWS), () => NOT_GIVEN);
  const facts = deepFreeze({ ...USUAL_CONTEXT, ...own, ...given, knobs: { ...defaults, ...knobs } });
  return new Proxy(
    { ...facts, rng },
    {
      set: () => false,
      get(context, field) {
        const value = Reflect.get(context, field);
        if (typeof field === "symbol" || (field in context && value !== NOT_GIVEN)) return value;
        throw new Error(`The hook reads ${field}. Give it in the last argument of callHook.`);
      },
    },
  );
}
