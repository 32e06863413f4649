import { z } from "zod";
import { describeIssues } from "../../issues.ts";
import { parseJson } from "../../parse-json.ts";
import { type Profile, profileSchema } from "../../profile/profile.ts";
import { BoxmanError } from "../../refusal.ts";
import { didYouMean } from "../../suggest.ts";
import type { ScenarioStart } from "./scenario-kit.ts";

const MOST_ITEMS = 10_000;
const LONGEST_LINE = 4 * 1024 * 1024;

/** Checks a list's length before its items, so that a huge list gives one issue and not one for each item. */
function listOf<Item extends z.ZodType>(item: Item, least = 0): z.ZodType<z.output<Item>[]> {
  return z.array(z.any()).min(least).max(MOST_ITEMS).pipe(z.array(item));
}

const scenarioSchema = z.strictObject({
  name: z.string().min(1),
  game: z.string().optional(),
  bankroll: z.int().min(0).default(1000),
  rules: z.union([z.string(), z.record(z.string(), z.json())]).optional(),
  /** The player starts with these products, in slot order. `chips` and `products` mean the same. */
  chips: listOf(z.string()).default([]),
  products: listOf(z.string()).default([]),
  knobs: profileSchema.default({}),
  run: z.boolean().default(false),
  /** Names a pack's mode, which is always a run, or `free` or `run`. */
  mode: z.string().max(100).optional(),
  seed: z.string().default("scenario"),
  steps: listOf(z.record(z.string(), z.json()), 1),
});

export type Scenario = z.output<typeof scenarioSchema>;

/** Makes the error for a line that is not a valid scenario. A valid scenario that fails has another code. */
export function malformed(message: string): BoxmanError {
  return new BoxmanError("MALFORMED_SCENARIO", message);
}

/** Turns the settings in a scenario's `rules` into a profile. `keys` maps their short names to profile keys. */
export function ruleSettings(rules: ScenarioStart["rules"], keys: Readonly<Record<string, string>>): Profile {
  const entries = Object.entries(typeof rules === "object" ? rules : {}).map(([name, value]) => {
    if (Object.hasOwn(keys, name)) return [keys[name], value];
    throw malformed(`"rules" takes ${Object.keys(keys).join(", ")}, not "${name}".`);
  });
  return Object.fromEntries(entries);
}

export function parseScenario(line: string): Scenario {
  if (line.length > LONGEST_LINE) throw malformed("This line is longer than 4 MiB.");
  const json = parseJson(line, (reason) => malformed(`This line ${reason}. Write each scenario on one line.`));
  const parsed = scenarioSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [unknown] = parsed.error.issues.flatMap((issue) => (issue.code === "unrecognized_keys" ? issue.keys : []));
  const hint = unknown ? didYouMean(unknown, Object.keys(scenarioSchema.shape)) : "";
  throw malformed(`${describeIssues(parsed.error)}.${hint}`);
}
