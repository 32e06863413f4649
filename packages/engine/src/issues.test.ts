import { expect, test } from "vitest";
import { z } from "zod";
import { describeIssues } from "./issues.ts";

test.each([
  [z.string().min(1), "", "must not be empty"],
  [z.string().max(3), "long", "must have at most 3 characters"],
  [z.array(z.int()).min(2), [1], "must have at least 2 items"],
  [z.number().max(1000), 1001, "must be at most 1,000"],
  [z.number().gt(0), 0, "must be more than 0"],
  [z.int(), 1.5, "must be a whole number"],
  [z.boolean(), "yes", "must be true or false"],
  [z.string(), undefined, "is missing"],
  [z.enum(["hit", "stand"]), "fold", 'must be "hit" or "stand"'],
  [z.strictObject({}), { extra: 1 }, 'cannot have "extra"'],
  [z.union([z.int(), z.boolean()]), "x", "is not a value that it can take"],
  [z.string().regex(/^a/, "must start with a"), "b", "must start with a"],
])("a failed parse is put in plain words: %#", (schema, value, words) => {
  expect(describeIssues(z.object({ field: schema }).safeParse({ field: value }).error)).toBe(`field: ${words}`);
});

test("a name that a schema refuses in its own words keeps those words", () => {
  const names = z.record(
    z.string().refine((name) => name !== "cost", "this name is reserved"),
    z.int(),
  );
  expect(describeIssues(names.safeParse({ cost: 1 }).error)).toBe("cost: this name is reserved");
});
