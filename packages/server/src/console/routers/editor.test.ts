import { readArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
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

describe.each(BUILD.games.map(({ game, authoring }) => ({ game: game.id, authoring })))(
  "$game",
  ({ game, authoring }) => {
    it("has templates that pass the validator, and first steps that play", async () => {
      const files = authoring.templates.map(({ folder, text }, index) => [
        `${folder}/made-${index}.${folder === "rules" ? "json" : "ts"}`,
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
        expect(copies.get(id)).toEqual({ ...row, id, name: `Ann's "${index}"` });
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

it("exports what is written as a pack that the registry takes", async () => {
  const { draft } = await draftWith(api, { [chipPath("mine")]: chip("mine") });
  const body = Buffer.from(
    await api.console.editor.export.query({ draft, game: "craps", name: "ours", version: "2.0.0" }),
    "base64",
  );
  expect(readArchive(body)["chips/mine.ts"]).toBe(chip("mine"));
  expect(await (await server.user("player")).ok("POST", "/api/packs", { body })).toMatchObject({
    name: "ours",
    version: "2.0.0",
  });
});
