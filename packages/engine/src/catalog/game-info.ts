import type { z } from "zod";
import type { Countables } from "../feats/countable.ts";
import type { Profile, ProfileProblem } from "../profile/profile.ts";
import type { KnobTree } from "../profile/settings.ts";
import type { Refusal } from "../refusal.ts";
import type { ProductDef } from "./product.ts";

/** A game checks the rows and the profiles that are made for it against these rules. */
export interface ContentRules {
  readonly knobs: KnobTree;
  /** The game's products may use these hooks, besides those that every game has. */
  readonly hooks: readonly string[];
  /** Its products may react to these types of event, besides those that every game has. */
  readonly events: readonly string[];
  /** A feat may count these logged events, besides those that every game has. */
  readonly countables?: Countables;
  /** Each effect of an environment rule must match this schema. */
  readonly ruleEffect: z.ZodType;
  rowProblem(def: ProductDef): Refusal | undefined;
  /** Returns the values that are each in range but do not go together. */
  profileConflicts(profile: Profile): ProfileProblem[];
}

/** Holds what packs, profiles and lobbies need to know of a game. */
export interface GameInfo extends ContentRules {
  readonly id: string;
  readonly name: string;
  /** A row may list these names under `offered.needs`. */
  readonly needs?: Readonly<Record<string, unknown>>;
}
