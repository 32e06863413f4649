import { readArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { WORKSHOP } from "../../../../packs/test/power-packs.ts";
import { BUILD } from "../../../test/build.ts";
import { chip, chipPath, draftWith } from "../../../test/designing.ts";
import { TestServer } from "../../../test/test-server.ts";
import type { Api } from "../../../test/visitor.ts";
import { cloneFiles } from "../cloning.ts";

let server: TestServer;
let api: Api;
beforeAll(async () => {
  server = await TestServer.start();
  ({ api } = await server.user("designer"));
});
afterAll(() => server.stop());

const check = (draft, file, text) => api.console.editor.check.mutate({ draft, game: "craps", file, text });
const asFields = (game, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`file:house-${game}:${file}`, text]));

it("a clone names the rows of its original's pack in full", async () => {
  const { draft } = await draftWith(
    api,
    asFields("craps", Object.fromEntries(Object.entries(WORKSHOP).filter(([file]) => file.endsWith(".ts")))),
  );
  const clone = (original) => api.console.editor.clone.query({ draft, original, id: "again", name: "Again" });
  expect((await clone("house-craps/toolbox"))["products/again.ts"]).toContain(
    '["house-craps/chisel", "house-craps/gilder", "house-craps/dare"], 3',
  );
  expect((await clone("house-craps/the-eye"))["rules/again.ts"]).toContain('defineRule({ id: "again", name: "Again"');
});

it("a clone of a data product names the rows of its original's pack in full", async () => {
  const giver = (id, product) => ({
    id,
    name: id,
    clauses: [{ when: { type: "sell" }, do: [{ type: "give", product }] }],
  });
  const files = {
    "products/product.json": JSON.stringify(giver("product", "craps/lodestone")),
    "products/giver.json": JSON.stringify(giver("giver", "product")),
  };
  const { draft } = await draftWith(api, asFields("craps", files));
  const clone = await api.console.editor.clone.query({
    draft,
    original: "house-craps/giver",
    id: "again",
    name: "again",
  });
  expect(JSON.parse(clone["products/again.json"])).toEqual(giver("again", "house-craps/product"));
});

describe.each(BUILD.games.map(({ game, authoring }) => ({ game: game.id, authoring })))(
  "$game",
  ({ game, authoring }) => {
    it("has templates that pass the validator, and first steps that play", async () => {
      const files = authoring.templates.map(({ folder, json, text }, index) => [
        `${folder}/made-${index}.${json ? "json" : "ts"}`,
        text.replace("$id", `"made-${index}"`).replace("$name", '"Made"'),
      ]);
      const { draft } = await draftWith(api, asFields(game, Object.fromEntries(files)));
      expect(await api.console.drafts.obstacles.query({ draft })).toEqual([]);
      const request = {
        draft,
        game,
        product: `house-${game}/made-0`,
        profile: "standard",
        run: false,
        steps: authoring.bench,
      };
      const last = (await api.console.editor.testSteps.mutate(request)).steps.at(-1);
      expect(last.with.bankroll).toBeGreaterThan(last.without.bankroll);

      const idOf = (name) => `house-${game}/made-${authoring.templates.findIndex((each) => each.name.endsWith(name))}`;
      const lastOf = async (name, changes = {}) =>
        (await api.console.editor.testSteps.mutate({ ...request, product: idOf(name), ...changes })).steps.at(-1);
      for (const paying of [await lastOf("Reaction"), await lastOf("Modifier")])
        expect(paying.with.bankroll).toBeGreaterThan(paying.without.bankroll);
      expect((await lastOf("Booster", { steps: [{ grant: idOf("Booster") }] })).with.options).toHaveLength(3);
      const steps = [
        { [game === "craps" ? "boss" : "rule"]: idOf("with hooks") },
        ...authoring.bench,
        ...authoring.bench,
      ];
      const ruled = await lastOf("with hooks", { steps, run: true });
      expect(ruled.with.bankroll).toBeLessThan(ruled.without.bankroll);
    });

    it("has a catalog in which every row can be cloned", async () => {
      const editable = await server.services.console.editables.live();
      const rows = [...editable.rows.products, ...editable.rows.rules].filter((row) => row.game === game);
      const files = Object.assign(
        {},
        ...rows.map(({ id }, index) => cloneFiles(editable, id, `copy-${index}`, `Ann's "${index}"`)),
      );
      const { products, rules, problems } = await api.console.catalog.rows.query(
        await draftWith(api, asFields(game, files)),
      );
      expect(problems).toEqual([]);
      const copies = new Map([...products, ...rules].map((row) => [row.id, row]));
      for (const [index, row] of rows.entries()) {
        const id = `house-${game}/copy-${index}`;
        const freed = row.mode && { mode: undefined, enabled: false };
        expect(copies.get(id)).toEqual({ ...row, id, name: `Ann's "${index}"`, ...freed });
      }
    });
  },
);

it("draws the target curve from the settings", async () => {
  const values = { "craps.run.initialTarget": 100, "craps.run.anteMultiplier": 1.5, "craps.run.lastAnte": 3 };
  const { curves } = await api.console.catalog.settings.mutate({ game: "craps", values });
  expect(curves[0]).toEqual({ name: "Target", amounts: [100, 150, 225] });
});

it("keeps a half-typed file from hiding or failing the others", async () => {
  const { draft } = await draftWith(api, {
    [chipPath("half")]: "export default {",
    [chipPath("whole")]: chip("whole"),
  });
  const { products, problems } = await api.console.catalog.rows.query({ draft });
  expect(products.map(({ id }) => id)).toContain("house-craps/whole");
  expect(problems).toMatchObject([{ file: "chips/half.ts" }]);
  expect(await check(draft, "chips/whole.ts", chip("whole"))).toMatchObject({
    problems: [],
    row: { id: "house-craps/whole" },
  });
});

it("gives a failing input as a scenario that fails until the chip is fixed", async () => {
  const broken = chip("mint", "({ ...e, payout: 100 })");
  const [problem] = (await check(null, "chips/mint.ts", broken)).problems;
  expect(problem).toMatchObject({ code: "INVALID_SETTLEMENT", line: 9 });
  const kept = { "file:house-craps:scenarios/mint.jsonl": JSON.stringify(problem.scenario) };
  const { draft } = await draftWith(api, { ...kept, [chipPath("mint")]: broken });
  const { steps } = problem.scenario;
  const request = { draft, game: "craps", product: "house-craps/mint", profile: "standard", run: false };
  const played = await api.console.editor.testSteps.mutate({ ...request, steps: steps.filter((step) => !step.grant) });
  expect(played.failure).toContain("INVALID_SETTLEMENT");
  expect((await check(draft, "chips/mint.ts", chip("mint"))).problems).toEqual([]);
});

it("shows each hook's before and after in the test pane, under the draft's numbers", async () => {
  const { draft } = await draftWith(api, { "value:standard:craps/six-appeal.bonus": 100 });
  const steps = [{ roll: [2, 2] }, { bet: "place-6", amount: 12 }, { roll: [3, 3] }];
  const request = { draft, game: "craps", product: "craps/six-appeal", profile: "standard", run: false, steps };
  expect((await api.console.editor.testSteps.mutate(request)).steps[2]).toMatchObject({
    without: { wealth: 1014 },
    with: { wealth: 1028 },
    trace: [{ hook: "onPostResolve", before: [{ payout: 14 }], after: [{ payout: 28 }] }],
  });
});

const exported = async (fields) => {
  const { draft } = await draftWith(api, fields);
  const { archive } = await api.console.editor.export.mutate({ draft, game: "craps", name: "ours", version: "2.0.0" });
  return Buffer.from(archive, "base64");
};

it("exports what is written, with its tuned numbers, as a pack that the registry takes", async () => {
  const steps = [
    { bet: "pass", amount: 10 },
    { roll: [3, 4], wealth: 1015 },
  ];
  const boss = BUILD.games[0].authoring.templates.find(({ folder }) => folder === "rules").text;
  const body = await exported({
    [chipPath("mine")]: chip("mine"),
    [chipPath("odd")]: chip("odd").replace("percent(50)", "percent(25 * 2)"),
    "file:house-craps:rules/boss.json": boss.replace("$id", '"boss"').replace("$name", '"Boss"'),
    "file:house-craps:scenarios/pays.jsonl": JSON.stringify({ name: "pays", chips: ["house-craps/mine"], steps }),
    "value:standard:house-craps/mine.size": 80,
    "value:standard:house-craps/mine.rarity": "rare",
    "value:standard:house-craps/odd.size": 70,
    "value:standard:house-craps/boss.cost": 9,
    "value:hard:house-craps/mine.size": 5,
  });
  const { hash } = await (await server.user("player")).ok("POST", "/api/packs", { body });
  expect(await server.services.releases.pack(hash)).toMatchObject({
    products: [
      { id: "ours/mine", rarity: "rare", knobs: { size: { default: 80 } } },
      { id: "ours/odd", knobs: { size: { default: 50 } } },
    ],
    rules: [{ id: "ours/boss", cost: 9 }],
  });
  const source = readArchive(body);
  expect(JSON.parse(source["profiles/standard.json"])).toEqual({ "ours/odd.size": 70 });
  expect(JSON.parse(source["profiles/hard.json"])).toMatchObject({ "ours/mine.size": 5, "ours/mine.rarity": "common" });
});

it.each([
  ["does not compile", "export default {", /Nothing was exported.*chips.bad.ts:1.*SYNTAX_ERROR/],
  ["breaks a seam", chip("bad", "({ ...e, payout: 100 })"), /Nothing was exported.*INVALID_SETTLEMENT/],
])("exports no pack that %s", async (_, text, why) => {
  await expect(exported({ [chipPath("bad")]: text })).rejects.toThrow(why);
});

it("checks a file against every kept scenario that plays it, whatever the scenario's file is called", async () => {
  const steps = [
    { bet: "pass", amount: 10 },
    { roll: [3, 4], wealth: 1015 },
  ];
  const { draft } = await draftWith(api, {
    [chipPath("played")]: chip("played"),
    "file:house-craps:scenarios/all.jsonl": JSON.stringify({ name: "pays", chips: ["played"], steps }),
  });
  expect(await check(draft, "chips/played.ts", chip("played"))).toMatchObject({ problems: [], scenariosPassed: 1 });
  expect((await check(draft, "chips/played.ts", chip("played", "e"))).problems).toMatchObject([
    { file: "scenarios/all.jsonl" },
  ]);
});
