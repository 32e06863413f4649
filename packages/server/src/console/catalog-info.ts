import type {
  FeatDef,
  JsonObject,
  ModeDef,
  ProductDef,
  Profile,
  ProfileKey,
  ProfileProblem,
  RuleDef,
} from "@boxman/engine";
import type { AuthoringKit, Curve, GameKit } from "@boxman/engine/kit";
import { z } from "zod";
import type { EditableRelease, PlacedProblem } from "./editable-releases.ts";
import { isConsolePack } from "./editing/index.ts";

/** The data about a game from which the console draws its forms. */
export interface GameInfo extends Omit<AuthoringKit, "curves" | "bench"> {
  readonly firstSteps: AuthoringKit["bench"];
  readonly id: string;
  readonly name: string;
  readonly ruleSets: readonly string[];
  readonly bots: readonly string[];
  /** These are JSON Schemas for a rule's effect, and for each kind of scenario step. */
  readonly ruleEffect: JsonObject;
  readonly steps: Readonly<Record<string, JsonObject>>;
}

export interface PackInfo {
  readonly name: string;
  readonly version: string;
  readonly game: string;
  readonly hash: string;
  readonly origin: "built-in" | "console" | "registry";
}

/** The products, rules and knobs of a release or a draft, without their code. */
export interface CatalogInfo {
  readonly packs: readonly PackInfo[];
  readonly products: readonly ProductDef[];
  readonly rules: readonly RuleDef[];
  readonly modes: readonly ModeDef[];
  readonly feats: readonly FeatDef[];
  /** The path of each product's, rule's or mode's file inside its pack, by id. */
  readonly files: Readonly<Record<string, string>>;
  readonly keys: Readonly<Record<string, ProfileKey>>;
  readonly problems: readonly PlacedProblem[];
}

function jsonSchema(schema: z.ZodType): JsonObject {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) as JsonObject;
}

export function gameInfo({ game, bots, scenario, authoring }: GameKit): GameInfo {
  const { stage, play, templates, seams, bench, suggestions } = authoring;
  return {
    id: game.id,
    name: game.name,
    ruleSets: game.ruleSets,
    bots: Object.keys(bots),
    ruleEffect: jsonSchema(game.ruleEffect),
    steps: Object.fromEntries(Object.entries(scenario.steps).map(([name, { fields }]) => [name, jsonSchema(fields)])),
    stage,
    play,
    templates,
    seams,
    firstSteps: bench,
    suggestions,
  };
}

export function catalogInfo({ packs, rows, keys, problems }: EditableRelease, builtIn: readonly string[]): CatalogInfo {
  const originOf = (name: string): PackInfo["origin"] => {
    if (isConsolePack(name)) return "console";
    return builtIn.includes(name) ? "built-in" : "registry";
  };
  return {
    ...rows,
    packs: packs.map(({ pack: { hash, manifest } }) => {
      const { name, version, game } = manifest;
      return { name, version, game, hash, origin: originOf(name) };
    }),
    files: Object.assign({}, ...packs.map(({ pack }) => pack.files)),
    keys: Object.fromEntries(keys),
    problems,
  };
}

/** Returns the curves that a game's settings give, and any conflicts between them. Each must be in its range. */
export function settingsInfo(
  { game, authoring }: GameKit,
  settings: Profile,
): { curves: Curve[]; conflicts: ProfileProblem[] } {
  return { curves: authoring.curves(settings), conflicts: game.profileConflicts(settings) };
}
