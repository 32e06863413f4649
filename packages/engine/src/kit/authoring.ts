import type { JsonObject } from "../json.ts";
import type { Profile } from "../profile/profile.ts";

/**
 * A template is a file for an author to start from. `$id` and `$name` in its text are replaced by the new product's
 * own.
 */
export interface Template {
  readonly name: string;
  readonly about: string;
  readonly folder: "chips" | "products" | "rules";
  /** The file is TypeScript unless this is true. */
  readonly json?: boolean;
  readonly text: string;
}

/** Describes one line of the editor's checklist. */
export interface SeamCheck {
  readonly name: string;
  readonly rule: string;
  /** The check fails if the validator reports a problem with any of these codes. */
  readonly codes: readonly string[];
}

/** Lists an amount of money for each stage of a run, starting with the first. */
export interface Curve {
  readonly name: string;
  readonly amounts: readonly number[];
}

/** Holds what an editor needs to know of a game besides its knobs and rows. */
export interface AuthoringKit {
  /** This is the game's word for a stage of a run. */
  readonly stage: string;
  /** This is its word for one of the plays that a run counts. */
  readonly play: string;
  readonly templates: readonly Template[];
  readonly seams: readonly SeamCheck[];
  /** The editor's test pane starts with these scenario steps. */
  readonly bench: readonly JsonObject[];
  /** Maps the name of a field in a step or in a rule's effect to the values that the editor suggests for it. */
  readonly suggestions: Readonly<Record<string, readonly string[]>>;
  /** Returns the amounts that rise during a run, such as its targets or its minimum bets. */
  curves(profile: Profile): Curve[];
}
