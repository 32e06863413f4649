import { type Catalog, resolveId, rowsOf } from "../../catalog/catalog.ts";
import { ProductFault } from "../../effects/fault.ts";
import type { JsonObject } from "../../json.ts";
import { modeNamed } from "../../modes/mode.ts";
import { MODE_KEY } from "../../modes/mode-id.ts";
import { ModeProfiles } from "../../modes/mode-profile.ts";
import { type ProfileKeys, profileKeys, profileProblems } from "../../profile/keys.ts";
import type { Profile } from "../../profile/profile.ts";
import { BoxmanError } from "../../refusal.ts";
import type { GameController } from "../../table/controller.ts";
import type { GameKit } from "../game-kit.ts";
import { malformed, parseScenario, type Scenario } from "./format.ts";
import { Mismatch, type Observation, PLAYER, Playthrough } from "./playthrough.ts";

const CONTROLLERS_KEPT = 64;
/** A run stops after this many failures, since the file is then probably not a scenario file at all. */
const MOST_FAILURES = 1000;
/** A failure quotes the user's text, which is cut to this many characters. */
const LONGEST_QUOTE = 1000;

interface ScenarioFile {
  readonly name: string;
  readonly text: string;
}

export interface ScenarioFailure {
  readonly file: string;
  readonly line: number;
  readonly name?: string;
  /** Steps are counted from 1. */
  readonly step?: number;
  readonly stepText?: string;
  /** This is `SCENARIO_FAILED`, `MALFORMED_SCENARIO`, `TOO_MANY_FAILURES`, or the code of a product's fault. */
  readonly code: string;
  readonly message: string;
  readonly product?: string;
  readonly expected?: JsonObject;
  readonly actual?: JsonObject;
}

export interface ScenarioReport {
  readonly passed: number;
  readonly failed: number;
  readonly failures: readonly ScenarioFailure[];
}

export interface ScenarioOptions {
  /** A scenario that names no game uses this one. The default is the first kit's game. */
  readonly game?: string;
  /** If several packs have a product of the same name, this pack's product is used. */
  readonly pack?: string;
}

/** Plays scenario files against a catalog, with every knob at its default unless a scenario sets it. */
export class ScenarioRunner {
  private readonly kits: readonly GameKit[];
  private readonly catalog: Catalog;
  private readonly options: ScenarioOptions;
  private readonly keys: ProfileKeys;
  private readonly controllers = new Map<string, GameController>();

  constructor(kits: readonly GameKit[], catalog: Catalog, options: ScenarioOptions = {}) {
    this.kits = kits;
    this.catalog = catalog;
    this.options = options;
    this.keys = profileKeys(
      kits.map((kit) => kit.game),
      rowsOf(catalog),
    );
  }

  run(files: readonly ScenarioFile[]): ScenarioReport {
    let passed = 0;
    const failures: ScenarioFailure[] = [];
    for (const { file, line, text } of linesOf(files)) {
      if (failures.length === MOST_FAILURES) {
        const message = `Stopped after ${MOST_FAILURES} failures. Nothing from this line on was played.`;
        failures.push({ file, line, code: "TOO_MANY_FAILURES", message });
        break;
      }
      const failure = text ? this.runLine(text) : describe(malformed("The file has no scenarios."));
      if (failure) failures.push({ file, line, ...failure });
      else passed++;
    }
    return { passed, failed: failures.length, failures };
  }

  /** Plays one scenario and returns what each step did. Throws if the scenario fails. */
  observe(scenario: JsonObject): Observation[] {
    const seen: Observation[] = [];
    const failure = this.runLine(JSON.stringify(scenario), seen);
    if (!failure) return seen;
    throw new BoxmanError(failure.code, failure.step ? `Step ${failure.step}: ${failure.message}` : failure.message);
  }

  private runLine(line: string, seen?: Observation[]): Omit<ScenarioFailure, "file" | "line"> | undefined {
    let where = {};
    try {
      const scenario = parseScenario(line);
      const name = shortened(scenario.name);
      where = { name };
      const playthrough = this.begin(scenario);
      for (const [index, step] of scenario.steps.entries()) {
        where = { name, step: index + 1, stepText: shortened(JSON.stringify(step)) };
        playthrough.step(step);
        seen?.push(playthrough.observe());
      }
      return undefined;
    } catch (error) {
      return { ...where, ...describe(error) };
    }
  }

  private begin({ game = this.options.game, bankroll, rules, seed, ...scenario }: Scenario): Playthrough {
    const { mode: modeName = scenario.run ? "run" : "free" } = scenario;
    if (scenario.run && modeName === "free") throw malformed('"mode" is free, but "run" is true.');
    const run = modeName !== "free";
    const mode = run && modeName !== "run" ? modeNamed(this.catalog, modeName, this.options.pack) : undefined;
    const kit = this.kits.find((each) => each.game.id === (game ?? mode?.game ?? each.game.id));
    if (!kit) throw malformed(`There is no game "${game}".`);
    const { products, rules: ruleRows } = rowsOf(this.catalog);
    const ids = [...products, ...ruleRows].filter((row) => row.game === kit.game.id).map((row) => row.id);
    const resolve = (name: string): string => resolveId(name, ids, this.options.pack);
    const setup = kit.scenario.setUp({ player: PLAYER, bankroll, run, rules });
    const knobs = Object.entries(scenario.knobs).map(([key, value]) => [this.fullKey(key, resolve), value]);
    // A mode's changes are made to the bare table, so that retuning the profile that it extends breaks no scenario.
    const base = mode ? new ModeProfiles(kit.game, rowsOf(this.catalog)).over(mode.id, setup.profile) : setup.profile;
    const controller = this.controllerFor(kit, { ...base, ...Object.fromEntries(knobs) });
    const state = controller.initialState({ seed, rules: setup.ruleSet, rigged: true });
    const playthrough = new Playthrough(controller, kit.scenario, state, resolve);
    const grants = [...scenario.chips, ...scenario.products].map((name) => ({
      type: "GRANT_PRODUCT",
      productId: resolve(name),
    }));
    playthrough.arrange([...setup.actions, ...grants]);
    return playthrough;
  }

  /** Adds the pack to a knob's key, since a scenario may leave it out, as in `six-appeal.bonus`. */
  private fullKey(key: string, resolve: (name: string) => string): string {
    const [head = "", ...rest] = key.split(".");
    return this.kits.some((kit) => kit.game.id === head) ? key : [resolve(head), ...rest].join(".");
  }

  private controllerFor({ game }: GameKit, profile: Profile): GameController {
    const key = game.id + JSON.stringify(profile);
    let controller = this.controllers.get(key);
    if (!controller) {
      const { [MODE_KEY]: _mode, ...values } = profile;
      const [problem] = profileProblems([game], this.keys, values);
      if (problem) throw malformed(problem.message);
      if (this.controllers.size >= CONTROLLERS_KEPT) this.controllers.clear();
      controller = game.controller(this.catalog, profile);
      this.controllers.set(key, controller);
    }
    return controller;
  }
}

/** Yields each line that is not blank, trimmed and with its number. An empty file yields one empty line. */
function* linesOf(files: readonly ScenarioFile[]): Generator<{ file: string; line: number; text: string }> {
  for (const { name: file, text } of files) {
    if (text.trim() === "") yield { file, line: 1, text: "" };
    let line = 1;
    for (const [part] of text.matchAll(/\r\n?|\n|[^\r\n]+/g)) {
      if (part[0] === "\r" || part[0] === "\n") line++;
      else if (part.trim() !== "") yield { file, line, text: part.trim() };
    }
  }
}

function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function describe(error: unknown): Pick<ScenarioFailure, "code" | "message" | "product" | "expected" | "actual"> {
  if (error instanceof ProductFault) {
    const { code, product, hook, message } = error;
    return { code, product, message: `${product} faulted in ${hook} (${code}): ${message}` };
  }
  if (!(error instanceof BoxmanError)) throw error;
  const { code } = error;
  const message = shortened(error.message);
  return error instanceof Mismatch
    ? { code, message, expected: error.expected, actual: error.actual }
    : { code, message };
}
