import type { JsonObject, ProductDef, Profile, ProfileKey, ProfileProblem, RuleDef } from "@boxman/engine";
import type { AuthoringKit, Curve, GameKit } from "@boxman/engine/kit";
import { z } from "zod";
import { isHousePack } from "./editing/index.ts";
import type { Edition, PlacedProblem } from "./editions.ts";

/** A game, as data that the console draws its forms from. */
export interface GameSheet extends Omit<AuthoringKit, "curves"> {
  readonly id: string;
  readonly name: string;
  readonly ruleSets: readonly string[];
  readonly bots: readonly string[];
  /** JSON Schemas: of a rule's effect, and of each kind of scenario step. */
  readonly ruleEffect: JsonObject;
  readonly steps: Readonly<Record<string, JsonObject>>;
}

export interface PackSheet {
  readonly name: string;
  readonly version: string;
  readonly game: string;
  readonly hash: string;
  readonly origin: "built-in" | "house" | "registry";
}

/** An edition's rows and keys, without its code. */
export interface CatalogSheet {
  readonly packs: readonly PackSheet[];
  readonly products: readonly ProductDef[];
  readonly rules: readonly RuleDef[];
  /** The file of each row, inside its pack. */
  readonly files: Readonly<Record<string, string>>;
  readonly keys: Readonly<Record<string, ProfileKey>>;
  readonly problems: readonly PlacedProblem[];
}

function jsonSchema(schema: z.ZodType): JsonObject {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) as JsonObject;
}

export function gameSheet({ game, bots, scenario, authoring }: GameKit): GameSheet {
  const { stage, templates, seams, bench, suggestions } = authoring;
  return {
    id: game.id,
    name: game.name,
    ruleSets: game.ruleSets,
    bots: Object.keys(bots),
    ruleEffect: jsonSchema(game.ruleEffect),
    steps: Object.fromEntries(Object.entries(scenario.steps).map(([name, { fields }]) => [name, jsonSchema(fields)])),
    stage,
    templates,
    seams,
    bench,
    suggestions,
  };
}

export function catalogSheet({ packs, rows, keys, problems }: Edition, builtIn: readonly string[]): CatalogSheet {
  const originOf = (name: string): PackSheet["origin"] => {
    if (isHousePack(name)) return "house";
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

/** What a game's own settings, each of which is in range, come to together. */
export function settingsSheet(
  { game, authoring }: GameKit,
  settings: Profile,
): { curves: Curve[]; conflicts: ProfileProblem[] } {
  return { curves: authoring.curves(settings), conflicts: game.profileConflicts(settings) };
}
