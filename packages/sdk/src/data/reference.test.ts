import { expect, test } from "vitest";
import { VOCABULARIES } from "./index.ts";

const TABLES = { triggers: "Triggers", conditions: "Conditions", effects: "Effects", quantities: "Quantities" };
const MOST_OPTIONS = 12;

function describeParam([name, param]) {
  if (param.type === "amount") return `\`${name}\`: ${param.unit ?? "whole"} amount`;
  if (!param.options) return `\`${name}\`: ${param.type}`;
  const names = Object.keys(param.options);
  const shown = names.slice(0, MOST_OPTIONS).join(", ") + (names.length > MOST_OPTIONS ? " and others" : "");
  return `\`${name}\`: ${param.type === "list" ? "a list" : "one"} of ${shown}`;
}

test("the manual lists every entry", async () => {
  const everywhere = (table, type) => VOCABULARIES.every((each) => each[table][type] === VOCABULARIES[0][table][type]);
  const section = (title, vocabulary, shared) => [
    `## ${title}`,
    ...Object.entries(TABLES).flatMap(([table, heading]) => {
      const rows = Object.entries(vocabulary[table])
        .filter(([type]) => everywhere(table, type) === shared)
        .map(([type, { words, params = {} }]) => [
          `\`${type}\``,
          words,
          Object.entries(params).map(describeParam).join("; "),
        ]);
      const lines = [["`type`", "Reads as", "Fields"], ["-", "-", "-"], ...rows].map(
        (cells) => `| ${cells.join(" | ")} |`,
      );
      return [`### ${heading}`, lines.join("\n")];
    }),
  ];
  const page = [
    "# What a clause can say",
    "These are the parts of [a data product](builder.md#the-file). A test writes this page from the tables in\n`packages/sdk/src/data`. The JSON Schema lists every option.",
    ...section("Both games", VOCABULARIES[0], true),
    ...VOCABULARIES.flatMap((each) => section(each.game.name, each, false)),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../../../docs/clauses.md");
});
