import { z } from "zod";
import { describeIssues } from "../../issues.ts";
import { profileSchema } from "../../profile/profile.ts";
import { BoxmanError } from "../../refusal.ts";
import { didYouMean } from "../../suggest.ts";

const MOST_STEPS = 10_000;

const scenarioSchema = z.strictObject({
  name: z.string().min(1),
  game: z.string().optional(),
  bankroll: z.int().min(0).default(1000),
  rules: z.union([z.string(), z.record(z.string(), z.json())]).optional(),
  /** Products that the player starts with, in slot order. `chips` and `products` mean the same. */
  chips: z.array(z.string()).default([]),
  products: z.array(z.string()).default([]),
  knobs: profileSchema.default({}),
  run: z.boolean().default(false),
  seed: z.string().default("scenario"),
  steps: z.array(z.record(z.string(), z.json())).min(1).max(MOST_STEPS),
});

export type Scenario = z.output<typeof scenarioSchema>;

/** A line that is not a scenario, as against a scenario that does not hold. */
export function malformed(message: string): BoxmanError {
  return new BoxmanError("MALFORMED_SCENARIO", message);
}

export function parseScenario(line: string): Scenario {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (error) {
    throw malformed(`This line is not JSON (${(error as Error).message}). Write each scenario on one line.`);
  }
  const parsed = scenarioSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [unknown] = parsed.error.issues.flatMap((issue) => (issue.code === "unrecognized_keys" ? issue.keys : []));
  const hint = unknown ? didYouMean(unknown, Object.keys(scenarioSchema.shape)) : "";
  throw malformed(`${describeIssues(parsed.error)}.${hint}`);
}
