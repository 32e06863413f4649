import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import * as arithmetic from "./arithmetic.ts";
import * as cards from "./blackjack/cards.ts";
import * as blackjackCommands from "./blackjack/commands.ts";
import * as hands from "./blackjack/settlements.ts";
import * as commands from "./commands.ts";
import * as bets from "./craps/bets.ts";
import * as crapsCommands from "./craps/commands.ts";
import * as dice from "./craps/dice.ts";
import * as settlements from "./craps/settlements.ts";
import * as tallies from "./craps/tallies.ts";
import * as sdk from "./index.ts";
import * as memory from "./memory.ts";
import * as testing from "./testing/index.ts";

const { keys } = Object;

const EXPORTS = {
  Declaring: ["defineChip", "defineProduct", "defineRule", "defineBot"],
  Knobs: ["percent", "chance", "oneIn", "money", "count", "times"],
  Arithmetic: keys(arithmetic),
  Memory: [...keys(memory), ...keys(tallies)],
  "Commands of both games": keys(commands),
  "Craps: commands": keys(crapsCommands),
  "Craps: bets": [...keys(bets), "betFamily", "betNumber"],
  "Craps: settlements": keys(settlements),
  "Craps: dice": ["roll", "BOX_NUMBERS", ...keys(dice)],
  "Blackjack: commands": keys(blackjackCommands),
  "Blackjack: settlements": keys(hands),
  "Blackjack: cards": keys(cards),
  "`@boxman/sdk/testing`": keys(testing),
};
const SHAPES = "Rng NeighbourInfo TableAction Roll SettlementEvent Settlement HandInfo PlayingCard BotTable".split(" ");

/** The build gathers the declarations of every export into these files, with their doc comments. */
const declarations = ["index", "testing"].flatMap((entry) => {
  const text = readFileSync(new URL(`../dist/${entry}.d.ts`, import.meta.url), "utf8");
  return ts
    .createSourceFile(entry, text, ts.ScriptTarget.Latest, true)
    .statements.flatMap((node) => (ts.isVariableStatement(node) ? node.declarationList.declarations : node));
});
const declared = (name) => declarations.find((node) => node.name?.text === name);

const oneLine = (text) => text.replace(/\s+/g, " ").trim();
const code = (text) => text && `\`\`${text.includes("`") ? ` ${text} ` : text}\`\``.replace(/^``([^`]*)``$/, "`$1`");

function table(heads, rows) {
  const lines = [heads, heads.map(() => "-"), ...rows];
  return lines.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`).join("\n");
}

function documentation(node) {
  const comment = ts.getJSDocCommentsAndTags(node).at(-1);
  const example = comment?.tags?.find(({ tagName }) => tagName.text === "example")?.comment;
  return { about: oneLine(comment?.comment ?? ""), example };
}

/** A parameter that is taken apart goes by the name of its type, or by its fields if that has none. */
function parameterText({ name, type, dotDotDotToken, questionToken }) {
  const typeName = type.typeName?.text.replace(/^./, (letter) => letter.toLowerCase());
  const text = (!ts.isIdentifier(name) && typeName) || oneLine(name.getText());
  return `${dotDotDotToken ? "..." : ""}${text}${questionToken ? "?" : ""}`;
}

function usage({ name, parameters, questionToken }) {
  const list = parameters ? `(${parameters.map(parameterText).join(", ")})` : "";
  return code(`${name.text}${questionToken ? "?" : ""}${list}`);
}

function exportRow(name) {
  const { about, example } = documentation(declared(name));
  expect(about && example, `${name} needs a doc comment with an example`).toBeTruthy();
  // The guides show the examples that take several lines.
  return [usage(declared(name)), about, example.includes("\n") ? "" : code(example)];
}

function membersOf(name) {
  const { heritageClauses = [], members } = declared(name);
  const parents = heritageClauses.flatMap(({ types }) => types.map((type) => type.getText()));
  return [...parents.flatMap(membersOf), ...members];
}

/** Writes out a type that is a choice of words, whether it is declared as a union or from a list. */
function typeText(type) {
  const alias = declared(type.getText())?.type?.getText() ?? "";
  const list = /^\(typeof (\w+)\)\[number\]$/.exec(alias)?.[1];
  const words = list ? declared(list).type.getText().match(/"\w+"/g).join(" | ") : alias;
  return oneLine(words.startsWith('"') ? words : type.getText());
}

function memberRow(member) {
  return [usage(member), code(typeText(member.type)), documentation(member).about];
}

test("every export is in a section of the reference", () => {
  expect(Object.values(EXPORTS).flat().sort()).toEqual([...keys(sdk), ...keys(testing)].sort());
});

test("the reference is what the doc comments say", async () => {
  const page = [
    "# SDK reference",
    `These are all the exports of \`@boxman/sdk\`. [Products](sdk.md) and [Events and commands](commands.md) explain how they fit
together. A pack made by \`boxman new\` has every type in \`.boxman/sdk.d.ts\`. This page is written from the doc comments, by
\`npm run build && npx vitest run packages/sdk -u\`.`,
    ...Object.entries(EXPORTS).flatMap(([heading, names]) => [
      `## ${heading}`,
      table(["Export", "Does", "Example"], names.map(exportRow)),
    ]),
    "## Shapes",
    ...SHAPES.flatMap((name) => [`### ${name}`, table(["Member", "Type", "Notes"], membersOf(name).map(memberRow))]),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/sdk-reference.md");
});
