import type { z } from "zod";
import type { Json, JsonObject } from "../../json.ts";
import type { Profile } from "../../profile/profile.ts";
import type { Action, TableCore } from "../../table/state.ts";
import type { Table } from "../../table/table.ts";

/** What every game reads from the top of a scenario. */
export interface ScenarioStart {
  readonly player: string;
  readonly bankroll: number;
  readonly run: boolean;
  /** The scenario's `rules` field: a rule set's name, or settings by the short names that the game gives them. */
  readonly rules: string | JsonObject | undefined;
}

export interface ScenarioSetup {
  readonly ruleSet?: string;
  /** Settings that a scenario has unless its `knobs` say otherwise: no table limits, no Mister Green. */
  readonly profile: Profile;
  /** From an empty development table to one where the player can begin, with no choice pending. */
  readonly actions: readonly Action[];
}

/** A kind of step, known by a field that only it has: `bet`, `roll`. */
export interface StepKind<S extends TableCore, R, Fields = Record<string, unknown>> {
  readonly fields: z.ZodObject & z.ZodType<Fields>;
  /** `resolve` gives the full id of a product or rule. The actions need not name their player. */
  actions(step: Fields, table: Table<S, R>, player: string, resolve: (name: string) => string): Action[];
}

/** Typed as a method, so that one game's kit can stand where any game's is expected. */
type Fact<S extends TableCore, R> = { read(table: Table<S, R>, player: string): Json }["read"];

export interface ScenarioKit<S extends TableCore, R> {
  /** Throws a `BoxmanError` for `rules` that it does not know. */
  setUp(start: ScenarioStart): ScenarioSetup;
  readonly steps: Readonly<Record<string, StepKind<S, R>>>;
  /** What is done unasked before a kind of step, such as starting the next round. */
  before(kind: string, table: Table<S, R>, player: string): Action[];
  /** What a step may expect, by the name of its field. */
  readonly facts: Readonly<Record<string, Fact<S, R>>>;
}
