import type { z } from "zod";
import type { Profile, ProfileProblem } from "../profile/profile.ts";
import type { KnobTree } from "../profile/settings.ts";
import type { Refusal } from "../refusal.ts";
import type { ProductDef } from "./product.ts";

/** What a game demands of the rows and the profiles that are made for it. */
export interface ContentRules {
  readonly knobs: KnobTree;
  /** The closed list of hooks that its products pick from, beside `remember` and `onUse`. */
  readonly hooks: readonly string[];
  /** The schema of one effect of an environment rule. */
  readonly ruleEffect: z.ZodType;
  rowProblem(def: ProductDef): Refusal | undefined;
  /** Returns the values that are each in range but do not go together. */
  profileConflicts(profile: Profile): ProfileProblem[];
}

/** What packs, profiles and lobbies need to know of a game. */
export interface GameInfo extends ContentRules {
  readonly id: string;
  readonly name: string;
}
