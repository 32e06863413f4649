import type { JsonObject } from "../json.ts";
import type { Profile } from "../profile/profile.ts";

/** A file to start from. `$id` and `$name` in its text stand for the new product's own. */
export interface Template {
  readonly name: string;
  readonly about: string;
  readonly folder: "chips" | "products" | "rules";
  readonly text: string;
}

/** A line of the editor's checklist. */
export interface SeamCheck {
  readonly name: string;
  readonly rule: string;
  /** The codes of the validator's problems that break it. */
  readonly codes: readonly string[];
}

/** An amount of money at each stage of a run, from the first. */
export interface Curve {
  readonly name: string;
  readonly amounts: readonly number[];
}

/** What an editor needs to know of a game beyond its knobs and rows. */
export interface AuthoringKit {
  /** The game's word for a stage of a run. */
  readonly stage: string;
  readonly templates: readonly Template[];
  readonly seams: readonly SeamCheck[];
  /** The scenario steps that the bench starts with. */
  readonly bench: readonly JsonObject[];
  /** Values to suggest for the fields of steps and of rules' effects, by the field's name. */
  readonly suggestions: Readonly<Record<string, readonly string[]>>;
  /** What a run asks of its player as it goes on. */
  curves(profile: Profile): Curve[];
}
