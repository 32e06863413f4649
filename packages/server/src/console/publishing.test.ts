import { writeArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { BONUS, chip, chipPath, draftWith, MIN_BET, refusalOf, ship } from "../../test/designing.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";

let server: TestServer;
let ann: Visitor;
beforeAll(async () => {
  server = await TestServer.start();
  ann = await server.user("designer", "Ann");
});
afterAll(() => server.stop());

const publish = (draft) => ann.api.console.drafts.publish.mutate({ ...draft, note: "A note" });
const live = () => ann.api.console.releases.live.query();
const textAt = async ({ id }, product = "craps/six-appeal") =>
  (await ann.api.rooms.cards.query({ id })).find((card) => card.id === product)?.text;

it("changes the next table and no open one, and rolls back in one step", async () => {
  const early = await ann.open();
  const number = await ship(ann.api, { [BONUS]: 20 });
  const middle = await ann.open();
  const { releases } = ann.api.console;
  expect(await refusalOf(releases.rollBack.mutate({ to: number - 1, after: number - 1 }))).toBe("RELEASE_CONFLICT");
  await releases.rollBack.mutate({ to: number - 1, after: number });
  const texts = await Promise.all([early, middle, await ann.open()].map((table) => textAt(table)));
  expect(texts.map((text) => /\d+%/.exec(text)[0])).toEqual(["50%", "20%", "50%"]);
  expect((await releases.history.query({})).publications[0]).toMatchObject({ number: number + 1, author: "Ann" });
  expect((await releases.compare.query({ from: number, to: number + 1 })).changes).toMatchObject([
    { path: BONUS, before: "20%", after: "50%" },
  ]);
});

it.each([
  ["a chip that mints money", { [chipPath("mint")]: chip("mint", "({ ...e, payout: 100 })") }, "INVALID_SETTLEMENT"],
  [
    "a chip that fails only under the draft's numbers",
    {
      [chipPath("odd")]: chip("odd", "(knobs.size === 37 ? { ...e, payout: 1 } : e)"),
      "value:hard:house-craps/odd.size": 37,
      "profile:hard": true,
    },
    "INVALID_SETTLEMENT",
  ],
  ["a file that does not compile", { [chipPath("half")]: "export default {" }, "SYNTAX_ERROR"],
  ["a value out of range", { [BONUS]: 501 }, "INVALID_VALUE"],
  ["values that do not go together", { [MIN_BET]: 900_000 }, "CONFLICTING_VALUES"],
  ["no change", {}, "NOTHING_TO_PUBLISH"],
])("refuses %s, and leaves live and the draft as they were", async (_, changes, code) => {
  const before = await live();
  const draft = await draftWith(ann.api, changes);
  expect(await refusalOf(publish(draft))).toBe(code);
  expect(await live()).toEqual(before);
  expect(await ann.api.console.drafts.get.query(draft)).toMatchObject({ state: "open", revision: draft.revision });
});

it("checks a chip that has passed again when its numbers, a file that it imports or a chip in its scenario changes", async () => {
  const [odd, follower, lib] = [chipPath("odd"), chipPath("follower"), "file:house-craps:lib/limit.ts"];
  const fragile = (name, limit, prelude = "") =>
    prelude + chip(name, `(${limit} === 37 ? { ...e, payout: 1 } : boost(e, 50))`);
  const steps = [
    { bet: "pass", amount: 10 },
    { roll: [3, 4], wealth: 1015 },
  ];
  const sound = {
    [lib]: "export const limit: number = 1;",
    [odd]: `${fragile("odd", "knobs.size")}export const extra: number = 0;`,
    [follower]: fragile(
      "follower",
      "limit + extra",
      'import { limit } from "../lib/limit"; import { extra } from "./odd";',
    ),
    "file:house-craps:scenarios/pays.jsonl": JSON.stringify({ name: "pays", chips: ["odd"], steps }),
  };
  const obstaclesWith = async (changes) => {
    const obstacles = await ann.api.console.drafts.obstacles.query(await draftWith(ann.api, { ...sound, ...changes }));
    return obstacles.map(({ at }) => at.file);
  };
  expect(await obstaclesWith({})).toEqual([]);
  expect(await obstaclesWith({ "value:standard:house-craps/odd.size": 37 })).toEqual(["chips/odd.ts"]);
  expect(await obstaclesWith({ [lib]: "export const limit: number = 37;" })).toEqual(["chips/follower.ts"]);
  expect(await obstaclesWith({ [odd]: sound[odd].replace("= 0", "= 36") })).toEqual(["chips/follower.ts"]);
  expect(await obstaclesWith({ [odd]: sound[odd].replace("e, 50", "e, 60") })).toEqual(["scenarios/pays.jsonl"]);
});

it("probes each tuning of a product once, however many profiles have it, and never its defaults", async () => {
  const probe = vi.spyOn(server.services.registry.checker, "probe");
  const key = "craps/six-appeal.bonus";
  const profileWith = (name, bonus) => ({ [`profile:${name}`]: true, [`value:${name}:${key}`]: bonus });
  await ship(ann.api, { ...profileWith("one", 61), ...profileWith("two", 61), ...profileWith("usual", 50) });
  await ship(ann.api, profileWith("three", 61));
  await ship(ann.api, profileWith("four", 62));
  expect(probe.mock.calls.map(([, { profiles }]) => profiles)).toEqual([[{ [key]: 61 }], [{ [key]: 62 }]]);
  probe.mockRestore();
  await ship(
    ann.api,
    Object.fromEntries(["one", "two", "three", "four", "usual"].map((name) => [`profile:${name}`, null])),
  );
});

it("refuses a draft that has been edited since it was reviewed", async () => {
  const reviewed = await draftWith(ann.api, { [BONUS]: 21 });
  await ann.api.console.drafts.edit.mutate({ draft: reviewed.draft, edits: [{ path: BONUS, from: 21, to: 499 }] });
  expect(await refusalOf(publish(reviewed))).toBe("DRAFT_CONFLICT");
});

it("lets one of two drafts that are published at once go live, and leaves the other open", async () => {
  const drafts = [await draftWith(ann.api, { [BONUS]: 22 }), await draftWith(ann.api, { [MIN_BET]: 6 })];
  const outcomes = await Promise.all(drafts.map((draft) => refusalOf(publish(draft))));
  expect(outcomes.toSorted()).toEqual(["RELEASE_CONFLICT", "not refused"]);
  expect(await ann.api.console.drafts.get.query(drafts[outcomes.indexOf("RELEASE_CONFLICT")])).toMatchObject({
    state: "open",
    behind: true,
  });
});

it("offers a cloned profile at the next table", async () => {
  await ship(ann.api, { "profile:kind": true, "value:kind:craps/six-appeal.bonus": 300 });
  expect(await textAt(await ann.open({ profile: "kind" }))).toContain("300%");
});

it("lets a published pack into a release only while it is approved", async () => {
  const pack = { name: "extras", version: "1.0.0" };
  const source = { "pack.json": JSON.stringify({ ...pack, game: "craps" }), "chips/extra.ts": chip("extra") };
  const { hash } = await (await server.user("player", "Mo")).ok("POST", "/api/packs", { body: writeArchive(source) });
  const { packs } = ann.api.console;
  expect(await packs.queue.query({ review: "pending" })).toMatchObject([{ ...pack, author: "Mo", hash }]);
  expect(await packs.dossier.query(pack)).toMatchObject({
    source,
    report: { problems: [] },
    products: [{ id: "extras/extra" }],
  });
  expect(await refusalOf(draftWith(ann.api, { "pack:extras": hash }))).toBe("PACK_NOT_APPROVED");

  await packs.decide.mutate({ ...pack, review: "approved", note: "" });
  const draft = await draftWith(ann.api, { "pack:extras": hash });
  await packs.decide.mutate({ ...pack, review: "rejected", note: "On second thoughts" });
  expect(await ann.api.console.drafts.obstacles.query(draft)).toMatchObject([{ code: "PACK_NOT_APPROVED" }]);
  expect(await refusalOf(publish(draft))).toBe("PACK_NOT_APPROVED");
  await packs.decide.mutate({ ...pack, review: "approved", note: "" });
  vi.spyOn(server.services.console.validation, "obstacles").mockImplementationOnce(async () => {
    await packs.decide.mutate({ ...pack, review: "rejected", note: "While it was being validated" });
    return [];
  });
  expect(await refusalOf(publish(draft))).toBe("PACK_NOT_APPROVED");
  await packs.decide.mutate({ ...pack, review: "approved", note: "" });
  await publish(draft);
  expect(await textAt(await ann.open(), "extras/extra")).toBe("Its size is 50%.");
});

it("adds with a pack the approved versions of all that it needs, and leaves alone one that fits", async () => {
  const modder = await server.user("player", "Dee");
  const { packs } = ann.api.console;
  const upload = async (name: string, version: string, dependencies = {}) => {
    const manifest = JSON.stringify({ name, version, game: "craps", dependencies });
    return (await modder.ok("POST", "/api/packs", { body: writeArchive({ "pack.json": manifest }) })).hash;
  };
  const approve = (name: string, version: string) =>
    packs.decide.mutate({ name, version, review: "approved", note: "" });
  const toAdd = async (draft: string | null) =>
    (await packs.toAdd.query({ name: "roof", version: "1.0.0", draft })).map(
      ({ name, version }) => `${name} ${version}`,
    );
  const [tooOld, fitting] = [await upload("floor", "1.0.0"), await upload("floor", "2.0.0")];
  await upload("floor", "2.1.0");
  await upload("floor", "2.2.0");
  await upload("walls", "1.0.0", { floor: "^2.0.0" });
  await upload("roof", "1.0.0", { walls: "*" });
  await approve("roof", "1.0.0");
  await expect(toAdd(null)).rejects.toThrow(/roof needs walls.*Approve/);

  await approve("walls", "1.0.0");
  for (const version of ["1.0.0", "2.0.0", "2.1.0"]) await approve("floor", version);
  const all = ["walls 1.0.0", "floor 2.1.0", "roof 1.0.0"];
  expect(await toAdd(null)).toEqual(all);
  expect(await toAdd((await draftWith(ann.api, { "pack:floor": tooOld })).draft)).toEqual(all);
  expect(await toAdd((await draftWith(ann.api, { "pack:floor": fitting })).draft)).toEqual([all[0], all[2]]);
});

it("lets anyone with a preview's link play the draft, unranked and unlisted", async () => {
  const release = await ann.api.console.lab.storePreview.mutate(await draftWith(ann.api, { [BONUS]: 23 }));
  const stranger = server.visitor();
  const table = await stranger.api.preview.open.mutate({ release, game: "craps", mode: "free", player: "Sam" });
  expect(await textAt(table)).toContain("23%");
  expect((await stranger.api.rooms.get.query(table)).room).toMatchObject({ kind: "preview", ranked: false });
  expect((await ann.api.console.insights.tables.query({})).tables.map(({ id }) => id)).not.toContain(table.id);
});
