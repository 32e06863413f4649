import { describeIssues } from "../../issues.ts";
import { isRecord, type Json, type JsonObject, sameJson } from "../../json.ts";
import { BoxmanError, type Refusal } from "../../refusal.ts";
import { didYouMean } from "../../suggest.ts";
import type { GameController } from "../../table/controller.ts";
import type { GameEvent } from "../../table/events.ts";
import type { Action, TableCore } from "../../table/state.ts";
import { malformed } from "./format.ts";
import type { ScenarioKit } from "./scenario-kit.ts";
import { ID_FACTS, PRODUCT_FACTS, SHARED_FACTS, SHARED_STEPS } from "./shared-steps.ts";

export const PLAYER = "player";

/** Holds the facts of the table after a step, and the events that the step caused. */
export interface Observation {
  readonly facts: JsonObject;
  readonly events: readonly GameEvent[];
}

/** This error is thrown when a step's outcome is not the one that it expects. */
export class Mismatch extends BoxmanError {
  readonly expected: JsonObject;
  readonly actual: JsonObject;

  constructor(expected: JsonObject, actual: JsonObject, message: string) {
    super("SCENARIO_FAILED", message);
    this.expected = expected;
    this.actual = actual;
  }
}

/** Plays one scenario, step by step, through the controller. */
export class Playthrough {
  private readonly controller: GameController;
  private readonly kit: ScenarioKit<TableCore, unknown>;
  private readonly resolve: (name: string) => string;
  private readonly kinds: ReadonlyMap<string, Playthrough["kit"]["steps"][string]>;
  private readonly facts: ReadonlyMap<string, Playthrough["kit"]["facts"][string]>;
  private state: TableCore;
  private events: readonly GameEvent[] = [];

  constructor(
    controller: GameController,
    kit: ScenarioKit<TableCore, unknown>,
    state: TableCore,
    resolve: (name: string) => string,
  ) {
    this.controller = controller;
    this.kit = kit;
    this.kinds = new Map([SHARED_STEPS, kit.steps].flatMap(Object.entries));
    this.facts = new Map([SHARED_FACTS, kit.facts].flatMap(Object.entries));
    this.state = state;
    this.resolve = resolve;
  }

  /** Applies actions that the scenario does not mean to test. */
  arrange(actions: readonly Action[]): void {
    const why = this.attempt(actions);
    if (why) throw new BoxmanError(why.code, why.message);
  }

  step(step: JsonObject): void {
    this.events = [];
    const { kinds, facts } = this;
    const [name, second] = Object.keys(step).filter((field) => kinds.has(field));
    if (name && second) throw malformed(`A step does one thing, but this has "${name}" and "${second}".`);
    const kind = name === undefined ? undefined : kinds.get(name);
    const own = kind ? [...Object.keys(kind.fields.shape), "refused"] : [];
    const isKnown = (field: string): boolean =>
      own.includes(field) || facts.has(field) || Object.hasOwn(PRODUCT_FACTS, field);
    const stray = Object.keys(step).find((field) => !isKnown(field));
    if (stray !== undefined) {
      const known = [...kinds.keys(), ...own, ...facts.keys(), ...Object.keys(PRODUCT_FACTS)];
      throw malformed(`This step cannot have "${stray}".${didYouMean(stray, known)}`);
    }
    if (Object.keys(step).length === 0) throw malformed("This step neither does nor expects anything.");
    if (name && kind) {
      const fields = kind.fields.safeParse(step);
      if (!fields.success) throw malformed(`${describeIssues(fields.error)}.`);
      this.arrange(this.kit.before(name, this.controller.table(this.state), PLAYER));
      const why = this.attempt(kind.actions(fields.data, this.controller.table(this.state), PLAYER, this.resolve));
      expectRefusal(step.refused ?? false, why);
    }
    const table = this.controller.table(this.state);
    const expected: Record<string, Json> = {};
    const actual: Record<string, Json> = {};
    const sentences: string[] = [];
    const compare = (name: string, wanted: Json, found: Json): void => {
      if (sameJson(wanted, found)) return;
      expected[name] = wanted;
      actual[name] = found;
      sentences.push(`Expected ${name} to be ${JSON.stringify(wanted)}, but it was ${JSON.stringify(found)}.`);
    };
    for (const [name, wanted] of Object.entries(step)) {
      const fact = facts.get(name);
      const productFact = PRODUCT_FACTS[name];
      if (fact) compare(name, this.withFullIds(name, wanted), fact(table, PLAYER, wanted));
      if (!productFact) continue;
      if (!isRecord(wanted)) throw malformed(`"${name}" takes an object, by product id.`);
      for (const [id, value] of Object.entries(wanted)) {
        compare(
          `${name} of ${id}`,
          this.withFullIds(name, value as Json),
          productFact(table, PLAYER, this.resolve(id)),
        );
      }
    }
    if (sentences.length > 0) throw new Mismatch(expected, actual, sentences.join(" "));
  }

  observe(): Observation {
    const table = this.controller.table(this.state);
    const facts = [...this.facts].map(([name, fact]) => [name, fact(table, PLAYER)]);
    return { facts: Object.fromEntries(facts), events: this.controller.eventsFor(this.state, this.events, PLAYER) };
  }

  private withFullIds(fact: string, wanted: Json): Json {
    return ID_FACTS.includes(fact) && Array.isArray(wanted) ? wanted.map((name) => this.resolve(String(name))) : wanted;
  }

  /** Applies all of the actions, or none. */
  private attempt(actions: readonly Action[]): Refusal | undefined {
    let state = this.state;
    const events: GameEvent[] = [];
    this.events = [];
    for (const action of actions) {
      const applied = this.controller.apply(state, { player: PLAYER, ...action });
      if (!applied.ok) return applied;
      state = applied.state;
      events.push(...applied.events);
    }
    this.state = state;
    this.events = events;
    return undefined;
  }
}

/** `refused` is true, false, or the code that the refusal must have. */
function expectRefusal(refused: Json, why: Refusal | undefined): void {
  if (typeof refused !== "boolean" && typeof refused !== "string") {
    throw malformed('"refused" takes true, false or a code.');
  }
  const actual = why ? typeof refused !== "string" || why.code : false;
  if (actual === refused) return;
  const happened = why ? `was refused with ${why.code}: ${why.message}` : "was allowed.";
  const wanted = refused ? `should have been refused${refused === true ? "" : ` with ${refused}`}, but it ` : "";
  throw new Mismatch({ refused }, { refused: actual }, `The step ${wanted}${happened}`);
}
