import type { CatalogRows } from "../catalog/catalog.ts";
import type { GameInfo } from "../catalog/game-info.ts";
import { RARITIES, type Rarity } from "../catalog/kinds.ts";
import {
  count,
  type FlagKnob,
  flag,
  type Knob,
  knobProblem,
  money,
  type NumberKnob,
  type OptionKnob,
  option,
} from "../catalog/knobs.ts";
import type { ProductDef } from "../catalog/product.ts";
import type { RuleDef } from "../catalog/row-schemas.ts";
import { BoxmanError } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";
import type { Profile, ProfileProblem } from "./profile.ts";
import { flattenKnobs } from "./settings.ts";

export interface ProfileKey {
  readonly knob: Knob;
  readonly game: string;
  /** Names the product or rule that the key belongs to. A setting of the game itself has none. */
  readonly row?: string;
}

export type ProfileKeys = ReadonlyMap<string, ProfileKey>;

type DealingKnob = "cost" | "from" | "deal-weight" | "only-at";
const USUAL_WEIGHT = 100;

/** Returns the knob that turns a product or an environment rule on and off. */
export function enabledKnob({ enabled = true }: Pick<ProductDef, "enabled">): FlagKnob {
  return flag(enabled, "In the game");
}

/** Returns the knobs that every product has besides its own. */
export function productKnobs(def: ProductDef): { enabled: FlagKnob; rarity: OptionKnob<Rarity>; price: NumberKnob } {
  return {
    enabled: enabledKnob(def),
    rarity: option(def.rarity, RARITIES, "Rarity"),
    price: money(def.price ?? 0, { label: def.price === 0 ? "Price" : "Price (0 follows the rarity)" }),
  };
}

/** Returns the knobs that every environment rule has besides its own. */
export function ruleKnobs(def: RuleDef): { enabled: FlagKnob } & Record<DealingKnob, NumberKnob> {
  return {
    enabled: enabledKnob(def),
    cost: count(def.cost, { label: "Cost against the director's budget" }),
    from: count(def.from, { min: 1, label: "First stage at which it is dealt" }),
    // These names have a hyphen, so that they cannot be the name of one of the rule's own knobs.
    "deal-weight": count(def.weight ?? USUAL_WEIGHT, { min: 1, max: 10_000, label: "Weight when rules are dealt" }),
    "only-at": count(def.at ?? 0, { label: "The only stage at which it is dealt (0 for any)" }),
  };
}

export function profileKeys(games: readonly GameInfo[], rows: CatalogRows): ProfileKeys {
  const keys = new Map<string, ProfileKey>();
  for (const game of games) {
    for (const [key, knob] of flattenKnobs(game.knobs, game.id)) keys.set(key, { knob, game: game.id });
  }
  const add = ({ id, game }: ProductDef | RuleDef, knobs: Record<string, Knob>): void => {
    for (const [key, knob] of flattenKnobs(knobs, id)) keys.set(key, { knob, game, row: id });
  };
  for (const def of rows.products) add(def, { ...def.knobs, ...productKnobs(def) });
  for (const def of rows.rules) add(def, { ...def.knobs, ...ruleKnobs(def) });
  return keys;
}

export function profileProblems(games: readonly GameInfo[], keys: ProfileKeys, profile: Profile): ProfileProblem[] {
  const problems = Object.entries(profile).flatMap(([key, value]): ProfileProblem[] => {
    const known = keys.get(key);
    if (!known) {
      return [{ code: "UNKNOWN_KEY", key, message: `There is no key "${key}".${didYouMean(key, keys.keys())}` }];
    }
    const problem = knobProblem(known.knob, value);
    return problem ? [{ code: "INVALID_VALUE", key, message: `${key} ${problem}, not ${JSON.stringify(value)}.` }] : [];
  });
  return problems.length > 0 ? problems : games.flatMap((game) => game.profileConflicts(profile));
}

/**
 * Returns a profile with a value for every key, so that a later change of a default cannot affect it. It throws if the
 * profile has problems.
 */
export function resolveProfile(games: readonly GameInfo[], keys: ProfileKeys, profile: Profile): Profile {
  const problems = profileProblems(games, keys, profile);
  if (problems.length > 0) throw new BoxmanError("INVALID_PROFILE", problems.map((each) => each.message).join(" "));
  return Object.fromEntries(Array.from(keys, ([key, { knob }]) => [key, profile[key] ?? knob.default]));
}

/** Returns only the values that differ from the defaults. A profile is kept in this form while it is edited. */
export function profileChanges(keys: ProfileKeys, profile: Profile): Profile {
  return Object.fromEntries(Object.entries(profile).filter(([key, value]) => keys.get(key)?.knob.default !== value));
}
