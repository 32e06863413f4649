import { z } from "zod";
import type { KnobValue } from "../catalog/knobs.ts";

/** A profile maps dotted keys to values. A key that is left out has its default. */
export type Profile = Readonly<Record<string, KnobValue>>;

/** Holds profiles by their names. */
export type Profiles = Readonly<Record<string, Profile>>;

export const profileSchema = z.record(z.string().max(200), z.union([z.number(), z.boolean(), z.string().max(100)]));

export interface ProfileProblem {
  readonly code: "UNKNOWN_KEY" | "INVALID_VALUE" | "CONFLICTING_VALUES";
  readonly key: string;
  readonly message: string;
}
