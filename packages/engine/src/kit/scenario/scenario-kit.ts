import type { z } from "zod";
import type { Json, JsonObject } from "../../json.ts";
import type { Profile } from "../../profile/profile.ts";
import type { Action, TableCore } from "../../table/state.ts";
import type { Table } from "../../table/table.ts";

/** Every game reads these fields from the top of a scenario. */
export interface ScenarioStart {
  readonly player: string;
  readonly bankroll: number;
  readonly run: boolean;
  /** This is either the name of a rule set, or settings under the short names that the game gives them. */
  readonly rules: string | JsonObject | undefined;
}

export interface ScenarioSetup {
  readonly ruleSet?: string;
  /** A scenario has these settings unless its `knobs` say otherwise. They turn off table limits and Mister Green. */
  readonly profile: Profile;
  /** These actions take an empty development table to where the player can begin, with no choice pending. */
  readonly actions: readonly Action[];
}

/** Defines a kind of step. A step's kind is recognised by a field that only that kind has, such as `bet` or `roll`. */
export interface StepKind<S extends TableCore, R, Fields = Record<string, unknown>> {
  readonly fields: z.ZodObject & z.ZodType<Fields>;
  /** Returns a step's actions, which need not name their player. `resolve` returns the full id of a product or rule. */
  actions(step: Fields, table: Table<S, R>, player: string, resolve: (name: string) => string): Action[];
}

/**
 * This is typed as a method, so that TypeScript accepts one game's kit where any game's kit is expected. `wanted` is what
 * the step expects, for a fact that reports only the parts that were asked about.
 */
type Fact<S extends TableCore, R> = { read(table: Table<S, R>, player: string, wanted?: Json): Json }["read"];

export interface ScenarioKit<S extends TableCore, R> {
  /** Throws a `BoxmanError` for `rules` that it does not know. */
  setUp(start: ScenarioStart): ScenarioSetup;
  readonly steps: Readonly<Record<string, StepKind<S, R>>>;
  /** Returns the actions that are played automatically before a kind of step, such as starting the next round. */
  before(kind: string, table: Table<S, R>, player: string): Action[];
  /** Lists the facts that a step may expect, by the name of their field. */
  readonly facts: Readonly<Record<string, Fact<S, R>>>;
}
