import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { ModeProfiles, rowsOf } from "@boxman/engine";
import { describe, expect, it } from "vitest";
import { FIXED_PROFILES } from "../../../../catalog/tests/fixed-profiles.ts";
import { FAIR, modeFile } from "../../test/mode-pack.ts";
import { manifest } from "../../test/sources.ts";
import { loadPacks } from "../load.ts";
import { checkPack } from "./check.ts";

const check = (source, only = Object.keys(source).filter((path) => !path.endsWith(".ts"))) =>
  checkPack(source, { kits: GAMES, beside: BUILT_IN_PACKS, bases: FIXED_PROFILES, only });
const scenarios = (...lines) => ({ "scenarios/all.jsonl": lines.map((line) => JSON.stringify(line)).join("\n") });
const NATURAL = [{ bet: "pass", amount: 10 }];

it("plays a scenario in a mode, with the changes and products of every mode that it extends", async () => {
  const report = await check({
    ...FAIR,
    ...modeFile("plain", { changes: { "craps.run.bankroll": 800 }, start: ["craps/six-appeal"] }),
    ...modeFile("richer", { extends: "plain", changes: { "craps/six-appeal.bonus": 100 } }),
    ...scenarios(
      { name: "piles up", mode: "richer", steps: placeSix(828) },
      { name: "knobs come last", mode: "richer", knobs: { "six-appeal.bonus": 0 }, steps: placeSix(814) },
      { name: "alone", chips: ["pumpkin"], steps: [...NATURAL, { roll: [3, 4], wealth: 1020 }] },
    ),
  });
  expect(report).toMatchObject({ problems: [], warnings: [], scenarios: 3 });
});

function placeSix(wealth) {
  return [...NATURAL, { roll: [2, 2] }, { bet: "place-6", amount: 12 }, { roll: [3, 3], wealth }];
}

it("starts a run of blackjack with its mode's core, and offers no other", async () => {
  const report = await check({
    "pack.json": manifest({ game: "blackjack" }),
    ...modeFile("tall", { changes: { "blackjack.run.cores": 3 }, start: ["blackjack/the-tall-man", "blackjack/palm"] }),
    ...scenarios({ name: "starts", mode: "tall", steps: [{ sell: "palm" }] }),
  });
  expect(report).toMatchObject({ problems: [], scenarios: 1 });
});

it.each([
  [{ chnages: {} }, /Did you mean "changes"/, "chnages"],
  [{ changes: { "craps.run.bankrol": 1 } }, /no key "craps.run.bankrol". Did you mean "craps.run.bankroll"/, "changes"],
  [{ changes: { "craps.run.cores": 25 } }, /craps.run.cores must be from 0 to 24, not 25/, "changes"],
  [{ changes: { "blackjack.run.cores": 1 } }, /no key "blackjack.run.cores"|no product or rule/, "changes"],
  [{ changes: { "craps/six-appeal.bonsu": 1 } }, /Did you mean "craps\/six-appeal.bonus"/, "changes"],
  [{ extends: "hrad" }, /extends: There is no profile "hrad". Did you mean "hard"/, "extends"],
  [{ extends: "other/red" }, /extends: There is no mode "other\/red"/, "extends"],
  [{ extends: "fair/odd" }, /circle: fair\/odd → fair\/odd/, "extends"],
  [{ start: ["six-appeal"] }, /no product or rule "fair\/six-appeal". Did you mean "craps\/six-appeal"/, "start"],
  [{ start: ["blackjack/palm"] }, /Craps has no product or rule "blackjack\/palm"/, "start"],
  [{ start: ["craps/the-miser"] }, /not something that a player can be given/, "start"],
  [{ start: ["craps/the-farmer", "craps/the-purist"] }, /only one core/, "start"],
  [{ start: Array(6).fill("craps/six-appeal") }, /room for 5 permanents, and gets 6/, "start"],
  [{ start: ["pumpkin"] }, /fair\/pumpkin belongs to the mode fair\/harvest/, "start"],
  [{ pool: { add: ["crow"] } }, /pool.add: fair\/crow belongs to the mode fair\/harvest/, "pool"],
  [{ pool: { remove: [{ tag: "nope" }] } }, /pool.remove: nothing matches {"tag":"nope"}/, "pool"],
  [{ pool: { remove: [7] } }, /give an id, or a filter by kind/, "pool"],
])("says where and why the mode %j is wrong", async (fields, words, field) => {
  const source = { ...FAIR, ...modeFile("odd", fields) };
  const { problems } = await check(source);
  expect(problems).toMatchObject([{ file: "modes/odd.json", message: expect.stringMatching(words) }]);
  expect(source["modes/odd.json"].split("\n")[problems[0].line - 1]).toContain(`"${field}"`);
});

it("reports a fault once, in the mode that has it, and a circle in each of its modes", async () => {
  const { problems } = await check({
    "pack.json": manifest(),
    ...modeFile("a", { extends: "b" }),
    ...modeFile("b", { extends: "a" }),
    ...modeFile("c", { start: ["nothing"] }),
    ...modeFile("d", { extends: "c" }),
    ...modeFile("hard", { extends: "hard" }),
  });
  expect(problems.map(({ file, code }) => `${file} ${code}`)).toEqual([
    "modes/a.json CIRCULAR_EXTENDS",
    "modes/b.json CIRCULAR_EXTENDS",
    "modes/c.json INVALID_MODE",
  ]);
});

it("does not let a removed mode's own rows fall into other modes", async () => {
  const { "modes/harvest.json": _harvest, "modes/late-harvest.json": _late, ...rest } = FAIR;
  expect((await check(rest)).problems).toMatchObject([
    { file: "chips/pumpkin.ts", line: 4, code: "UNKNOWN_MODE" },
    { file: "rules/crow.json", code: "UNKNOWN_MODE" },
  ]);
});

it("tries a hook with the numbers that a mode gives it", async () => {
  const trap = FAIR["chips/pumpkin.ts"].replace(
    "boost(event, knobs.bonus)",
    "(knobs.bonus === 37 ? { ...event, stake: 0 } : event)",
  );
  const source = {
    ...FAIR,
    "chips/pumpkin.ts": trap,
    ...modeFile("odd", { extends: "harvest", changes: { "pumpkin.bonus": 37 } }),
  };
  const { problems } = await check(source, ["chips/pumpkin.ts"]);
  expect(problems).toMatchObject([{ code: "INVALID_SETTLEMENT", message: expect.stringContaining("bonus at 37") }]);
});

it("limits how many modes a pack has, and how many pile up", async () => {
  const many = (count, fields) =>
    Object.assign(
      { "pack.json": manifest() },
      ...Array.from({ length: count }, (_, at) => modeFile(`m${at}`, fields(at))),
    );
  const piled = await check(many(17, (at) => (at > 0 ? { extends: `m${at - 1}` } : {})));
  expect(piled.problems).toMatchObject([
    { file: "modes/m16.json", message: expect.stringContaining("16 modes at most") },
  ]);
  expect((await check(many(101, () => ({})))).problems).toMatchObject([
    { message: "A pack may have 100 modes at most." },
  ]);
});

describe("with the other kinds of product", () => {
  const file = (id, define, fields) =>
    `import { ask, boost, gain, ${define} } from "@boxman/sdk";
    export default ${define}({ id: "${id}", name: "${id}", text: "It acts.", ${fields} });`;
  const doubling = 'side: "bettor", onPostResolve: (events) => events.map((event) => boost(event, 100))';
  const KINDS = {
    "pack.json": manifest(),
    "products/foil.ts": file("foil", "defineProduct", `kind: "modifier", ${doubling}`),
    "products/box.ts": file(
      "box",
      "defineProduct",
      'kind: "booster", onUse: () => [ask("Which?", [{ label: "Cash", commands: [gain(7)] }, { label: "Nothing", commands: [] }])]',
    ),
    "rules/echo.ts": file("echo", "defineRule", `mode: "deck", ${doubling}`),
  };

  it("opens a starting booster beside the choice of cores, attaches a modifier, and deals a boss with hooks", async () => {
    const changes = { "craps.run.cores": 2, "craps.boss.every": 1 };
    const deck = modeFile("deck", { changes, start: ["craps/six-appeal", "foil", "box"], pool: { only: ["echo"] } });
    const { problems, pack } = await check({ ...KINDS, ...deck });
    expect(problems).toEqual([]);
    const catalog = loadPacks([...BUILT_IN_PACKS, pack], BUILT_IN_PACKS);
    const { game } = GAMES[0];
    const controller = game.controller(catalog, new ModeProfiles(game, rowsOf(catalog)).over("test/deck", {}));
    let { state } = controller.open({ seed: "kinds" }, "ann", "test/deck");
    const prompts = [];
    for (let { choice } = controller.view(state, "ann"); choice; { choice } = controller.view(state, "ann")) {
      prompts.push(choice.prompt);
      ({ state } = controller.act(state, "ann", { type: "CHOOSE", option: choice.options[0].id }));
    }
    expect(prompts.toSorted()).toEqual(["Choose a core for this run.", expect.stringContaining("Which?")]);
    expect(state.seats[0].loadout.slots).toMatchObject([{ modifiers: [{ id: "test/foil" }] }]);
    expect([state.seats[0].ledger.balance, state.run.boss]).toEqual([507, "test/echo"]);
  });

  it("refuses a starting modifier that has nothing to go on", async () => {
    const { problems } = await check({ ...KINDS, ...modeFile("deck", { start: ["foil", "craps/six-appeal"] }) });
    expect(problems).toMatchObject([{ message: "start: test/foil fits nothing that is listed before it." }]);
  });
});
