import { readFileSync } from "node:fs";
import { ScenarioRunner } from "@boxman/engine/kit";
import { expect, test } from "vitest";
import { DEFAULT_REGISTRY, GAMES } from "../src/index.ts";

const runner = new ScenarioRunner(GAMES, DEFAULT_REGISTRY);
const failureOf = (scenario) =>
  runner.run([{ name: "", text: JSON.stringify({ name: "x", ...scenario }) }]).failures[0];

test.each(GAMES.map(({ game }) => game.id))("a %s scenario can expect all that the manual lists for it", (game) => {
  const manual = readFileSync(new URL("../../docs/scenarios.md", import.meta.url), "utf8");
  const rows = manual.split("## Expectations")[1].matchAll(/^\| (`.*?`) \| (.*) \|$/gm);
  const fields = [...rows]
    .filter(([, , meaning]) => game === "craps" || !meaning.startsWith("Craps only"))
    .flatMap(([, names]) => names.match(/\w+/g))
    .filter((field) => field !== "refused");
  expect(fields).toContain("wealth");
  const unknown = fields.filter(
    (field) => failureOf({ game, steps: [{ [field]: {} }] })?.code === "MALFORMED_SCENARIO",
  );
  expect(unknown).toEqual([]);
});

test("at blackjack, wealth is the bankroll and the stakes, and the score is the net assets", () => {
  const steps = [
    { open: "cage-deposit", amount: 200 },
    { deal: 100, player: "8 8", dealer: "A 7", next: "2" },
    { play: "insure" },
    { play: "split", bankroll: 550, onTable: 250, wealth: 800, score: 1000 },
  ];
  expect(failureOf({ game: "blackjack", run: true, steps })).toBeUndefined();
});

const COME = { bet: "come", amount: 5 };
const PASS = { bet: "pass", amount: 5 };
const REASON = "Come can be bet only when there is a point.";

test.each([
  [COME, `The step was refused with BET_NOT_OFFERED: ${REASON}`],
  [
    { ...COME, refused: "BET_BANNED" },
    `The step should have been refused with BET_BANNED, but it was refused with BET_NOT_OFFERED: ${REASON}`,
  ],
  [{ ...PASS, refused: true }, "The step should have been refused, but it was allowed."],
  [
    { ...PASS, wealth: 1, choice: true },
    "Expected wealth to be 1, but it was 1000. Expected choice to be true, but it was false.",
  ],
])("the failure of %j is a plain sentence", (step, message) => {
  expect(failureOf({ steps: [step] })).toMatchObject({ code: "SCENARIO_FAILED", message });
});

test("a card that gives back part of a loss does not promise a share of the stake", () => {
  const steps = [
    { deal: 100, player: "10 6", dealer: "10 7" },
    { play: "hit", next: "K", bankroll: 975 },
  ];
  const knobs = { "iron-vest.share": 50, "soft-landing.share": 50 };
  expect(failureOf({ game: "blackjack", products: ["iron-vest", "soft-landing"], knobs, steps })).toBeUndefined();
  const refunding = DEFAULT_REGISTRY.products.filter(
    ({ def, handlers }) => /\b(giveBack|refund)\d*\(/.test(Object.values(handlers).join()) && "share" in def.knobs,
  );
  expect(refunding.length).toBeGreaterThan(10);
  expect(
    refunding.map(({ def }) => def.text).filter((text) => !text.includes("{share} of what is still lost")),
  ).toEqual([]);
});
