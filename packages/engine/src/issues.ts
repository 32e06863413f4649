import type { z } from "zod";

type Issue = z.core.$ZodIssue;

/** Matches zod's own messages. A schema's own message is already in plain words, so it is kept. */
const FROM_ZOD = /^(Too (small|big)|Invalid|Unrecognized)\b/;

const TYPES: Readonly<Record<string, string>> = {
  string: "text",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
  null: "null",
};

/** Describes a failed parse on one line, with each issue after the path that it concerns. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map((issue) => {
      const text = FROM_ZOD.test(issue.message) ? plainly(issue) : issue.message;
      return issue.path.length > 0 ? `${issue.path.join(".")}: ${text}` : text;
    })
    .join("; ");
}

function keyProblem(cause: Issue | undefined): string {
  if (cause && !FROM_ZOD.test(cause.message)) return cause.message;
  return `is a name that ${cause ? plainly(cause) : "is not allowed"}`;
}

function plainly(issue: Issue): string {
  switch (issue.code) {
    case "invalid_type":
      return issue.message.endsWith("received undefined")
        ? "is missing"
        : `must be ${TYPES[issue.expected] ?? `a ${issue.expected}`}`;
    case "too_small":
      return bounded(issue, issue.minimum, issue.inclusive === false ? "more than" : "at least");
    case "too_big":
      return bounded(issue, issue.maximum, issue.inclusive === false ? "less than" : "at most");
    case "invalid_value":
      return `must be ${oneOf(issue.values)}`;
    case "unrecognized_keys":
      return `cannot have ${oneOf(issue.keys.slice(0, 5).map((key) => key.slice(0, 100)))}`;
    case "not_multiple_of":
      return `must be a multiple of ${issue.divisor}`;
    case "invalid_format":
      return issue.format === "regex" ? "is not written in the right form" : `is not a valid ${issue.format}`;
    case "invalid_key":
      return keyProblem(issue.issues[0]);
    case "invalid_union":
      return "options" in issue && issue.options
        ? `must be ${oneOf(issue.options)}`
        : "is not a value that it can take";
    default:
      return "is not a value that it can take";
  }
}

function bounded(issue: { origin: string; exact?: boolean }, limit: number | bigint, comparison: string): string {
  const amount = `${issue.exact ? "exactly" : comparison} ${limit.toLocaleString("en")}`;
  const unit = { string: "character", array: "item", set: "item" }[issue.origin];
  if (!unit) return `must be ${amount}`;
  return amount === "at least 1" ? "must not be empty" : `must have ${amount} ${unit}${limit === 1 ? "" : "s"}`;
}

function oneOf(values: readonly unknown[]): string {
  const written = values.map((value) => (typeof value === "string" ? JSON.stringify(value) : String(value)));
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(written);
}
