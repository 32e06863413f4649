import { BUILT_IN_PACKS, GAMES } from "@boxman/catalog";
import { ModeProfiles, rowsOf } from "@boxman/engine";
import { expect, it } from "vitest";
import { featFile } from "../../test/feat-pack.ts";
import { modeFile } from "../../test/mode-pack.ts";
import { manifest } from "../../test/sources.ts";
import { compileOrThrow, compilePack } from "../compile/compile.ts";
import { loadPacks } from "../load.ts";
import { checkPack } from "./check.ts";
import { checkFeats } from "./feats.ts";

const games = GAMES.map(({ game }) => game);
const counting = (event, more = {}) => ({ measure: "events", event, ...more });
const EVENT = { starts: "2027-10-01T18:00:00Z", ends: "2027-10-08T18:00:00Z" };

it.each([
  [{ measure: "wins", gaol: 2 }, /Did you mean "goal"/, "gaol"],
  [{ measure: "events" }, /needs an event/, "measure"],
  [{ measure: "wins", sum: "payout" }, /only "events" takes/, "measure"],
  [counting({ type: "HAND_SETTLED" }), /Craps can count .*ROLLED.*, not HAND_SETTLED/, "event"],
  [counting({ type: "SETTLED", betid: "field" }), /no field betid. Did you mean "betId"/, "event"],
  [counting({ type: "SETTLED", betId: ["pass", "feild"] }), /never "feild". Did you mean "field"/, "event"],
  [counting({ type: "ROLLED", total: "7" }), /never "7". It is a number/, "event"],
  [counting({ type: "SETTLED" }, { highest: "kind" }), /no number called kind/, "highest"],
  [{ measure: "wins", core: "craps/six-appeal" }, /no core "craps\/six-appeal"/, "core"],
  [{ measure: "wins", mode: "dear" }, /no mode ".*\/dear"/, "mode"],
  [{ measure: "wins", unlocks: ["craps/six-apeal"] }, /Did you mean "craps\/six-appeal"/, "unlocks"],
  [{ measure: "wins", unlocks: ["blackjack/palm"] }, /no product or mode "blackjack\/palm"/, "unlocks"],
  [{ measure: "wins", unlocks: ["party"] }, /is an event/, "unlocks"],
  [{ measure: "wins", core: "craps/the-farmer", unlocks: ["craps/the-farmer"] }, /stays locked/, "unlocks"],
])("refuses the feat %j at its line", async (fields, message, field) => {
  const source = { "pack.json": manifest(), ...modeFile("party", { event: EVENT }), ...featFile("odd", fields) };
  const compiled = await compilePack(source, games);
  const [problem] = compiled.ok ? checkFeats(source, compiled.pack, BUILT_IN_PACKS) : compiled.problems;
  expect(problem).toMatchObject({
    code: "INVALID_FEAT",
    file: "feats/odd.json",
    message: expect.stringMatching(message),
  });
  expect(source["feats/odd.json"].split("\n")[problem.line - 1]).toContain(`"${field}"`);
});

it("finds two feats that each need what the other unlocks", async () => {
  const source = {
    "pack.json": manifest(),
    ...modeFile("dare"),
    ...featFile("a", { measure: "wins", mode: "dare", unlocks: ["craps/the-farmer"] }),
    ...featFile("b", { measure: "wins", core: "craps/the-farmer", unlocks: ["dare"] }),
    ...featFile("c", { measure: "runs", unlocks: ["craps/six-appeal"] }),
  };
  const { problems } = await checkPack(source, { kits: GAMES, beside: BUILT_IN_PACKS, only: [] });
  expect(problems.map(({ file }) => file)).toEqual(["feats/a.json", "feats/b.json"]);
});

it("scales and shifts what a mode inherits, within each key's range, and never to or from 0", async () => {
  const scale = { "craps.run.initialTarget": 115, "craps.run.anteMultiplier": 110, "craps.run.cores": 900 };
  const shift = { "craps.run.sevenOuts": -1, "craps.shop.chips": -5 };
  const source = {
    "pack.json": manifest({ name: "up" }),
    ...modeFile("one", { scale, shift }),
    ...modeFile("two", { extends: "one", shift: { "craps.run.sevenOuts": -2 } }),
    ...modeFile("odd", { scale: { "craps.run.refuseOpposing": 50 } }),
  };
  const rows = rowsOf(loadPacks([await compileOrThrow(source, games)], []));
  const resolver = new ModeProfiles(games[0], rows);
  expect(resolver.over("up/two", { "craps.run.initialTarget": 1001, "craps.run.sevenOuts": 6 })).toMatchObject({
    "craps.run.initialTarget": 1151,
    "craps.run.anteMultiplier": 3.52,
    "craps.run.cores": games[0].knobs.run.cores.max,
    "craps.run.sevenOuts": 3,
    "craps.shop.chips": 1,
  });
  expect(resolver.over("up/two", { "craps.run.sevenOuts": 0 })["craps.run.sevenOuts"]).toBe(0);
  expect(() => resolver.over("up/odd", {})).toThrow("scale: craps.run.refuseOpposing is not a number.");
});
