import { EMPTY_CATALOG } from "@boxman/engine";
import { expect, test } from "vitest";
import { RuleBook } from "../bets/rule-book.ts";
import { craps } from "../game.ts";
import { wagers } from "./wagers.ts";

const WHEN = {
  always: "Any time",
  never: "Never",
  "come-out": "On the come-out",
  point: "With a point",
  "new-shooter": "Before a shooter's first roll",
  "after-seven": "Before a first roll, or right after a 7",
};

function reference(rules) {
  const edges = wagers.edges(craps.controller(EMPTY_CATALOG), { rules, products: [] }, {});
  const rows = new RuleBook(rules).bets.map((bet) => {
    const edge = edges.find((each) => each.bet === bet.id);
    const notes = [
      bet.about,
      bet.flat && `At most ${[...new Set(bet.caps.filter(Boolean))].join(", ")} times the flat bet.`,
      bet.callable && `${bet.offOnComeOut ? "Off on the come-out; can" : "Can"} be called on or off.`,
      bet.staysUp && "Stays up after a win.",
    ];
    const cells = [
      `\`${bet.id}\``,
      bet.pays,
      edge ? `${edge.percent.toFixed(2)}%` : "",
      WHEN[bet.made],
      WHEN[bet.takenDown],
      notes.filter(Boolean).join(" "),
    ];
    return `| ${cells.join(" | ")} |`;
  });
  return [
    `## \`${rules}\` rules`,
    "",
    "| Bet | Pays | House edge | Made | Taken down | Rules |",
    "|---|---|---|---|---|---|",
    ...rows,
    "",
  ];
}

test("the bet reference is what the rules say (`npx vitest run -u bet-reference` writes it)", async () => {
  const page = [
    "# Bet reference",
    "",
    "Every bet under the default profile. This page is generated from the rules. An edge is for the bet alone, until it",
    "is decided, before rounding, with a push counted as a decision. [Craps](craps.md) has the rules that all bets share.",
    "",
    ...reference("casino"),
    ...reference("quick"),
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../../../docs/bets.md");
});
