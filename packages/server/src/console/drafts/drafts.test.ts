import { compileOrThrow } from "@boxman/packs/compile";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { BUILD } from "../../../test/build.ts";
import { BONUS, chip, chipPath, draftWith, MIN_BET, refusalOf, ship } from "../../../test/designing.ts";
import { TestServer } from "../../../test/test-server.ts";
import type { Visitor } from "../../../test/visitor.ts";

let server: TestServer;
let ann: Visitor;
let bob: Visitor;
beforeAll(async () => {
  server = await TestServer.start();
  [ann, bob] = [await server.user("admin", "Ann"), await server.user("designer", "Bob")];
});
afterAll(() => server.stop());

const edit = (who, draft, path, from, to) => who.api.console.drafts.edit.mutate({ draft, edits: [{ path, from, to }] });
const view = (draft) => ann.api.console.drafts.get.query({ draft });

it("keeps two designers' edits to different fields", async () => {
  const { draft } = await draftWith(ann.api, {});
  await Promise.all([edit(ann, draft, BONUS, null, 60), edit(bob, draft, MIN_BET, null, 10)]);
  expect(await view(draft)).toMatchObject({
    fields: { [BONUS]: 60, [MIN_BET]: 10 },
    editors: { [BONUS]: "Ann", [MIN_BET]: "Bob" },
  });
});

it("lets one of many edits to one field through, and shows the rest what they met", async () => {
  const { draft } = await draftWith(ann.api, {});
  const results = await Promise.all(
    Array.from({ length: 10 }, (_, index) => edit(bob, draft, BONUS, null, 60 + index)),
  );
  const theirs = (await view(draft)).fields[BONUS];
  const clashes = results.flatMap((result) => result.clashes);
  expect(
    clashes
      .map(({ mine }) => mine)
      .concat(theirs)
      .toSorted(),
  ).toEqual([60, 61, 62, 63, 64, 65, 66, 67, 68, 69]);
  for (const clash of clashes) expect(clash).toMatchObject({ path: BONUS, theirs, editor: "Bob" });
});

it("takes an edit that is sent twice once, and forgets a field that is put back", async () => {
  const { draft } = await draftWith(ann.api, { [BONUS]: 60 });
  expect((await edit(ann, draft, BONUS, null, 60)).clashes).toEqual([]);
  expect((await edit(ann, draft, BONUS, 60, null)).draft.fields).toEqual({});
});

it("tells a draft's other editors of each change", async () => {
  const { draft } = await draftWith(ann.api, {});
  const onData = vi.fn();
  bob.connect().console.drafts.watch.subscribe({ draft }, { onData });
  await vi.waitFor(() => expect(onData).toHaveBeenCalledTimes(1), 10_000);
  await edit(ann, draft, BONUS, null, 60);
  await vi.waitFor(() => expect(onData).toHaveBeenCalledTimes(2), 10_000);
});

it.each([
  ["nonsense", 1, "INVALID_EDIT"],
  ["profile:standard", null, "INVALID_EDIT"],
  ["profile:Two Words", true, "INVALID_EDIT"],
  ["file:craps:chips/six-appeal.ts", "", "INVALID_EDIT"],
  ["file:house-craps:pack.json", "{}", "INVALID_EDIT"],
  ["file:house-craps:../outside.ts", "", "UNSAFE_PATH"],
  [chipPath("long"), "x".repeat(200_001), "FILE_TOO_LARGE"],
  ["pack:stranger", "0".repeat(64), "PACK_NOT_APPROVED"],
])("refuses to set %s, and makes no other edit of that call", async (path, to, code) => {
  const { draft } = await draftWith(ann.api, {});
  const edits = [
    { path: BONUS, from: null, to: 60 },
    { path, from: null, to },
  ];
  expect(await refusalOf(ann.api.console.drafts.edit.mutate({ draft, edits }))).toBe(code);
  expect((await view(draft)).fields).toEqual({});
});

it("takes no edits while it is discarded, and loses none by it", async () => {
  const { draft } = await draftWith(ann.api, { [BONUS]: 60 });
  await ann.api.console.drafts.discard.mutate({ draft, discarded: true });
  expect(await refusalOf(edit(bob, draft, MIN_BET, null, 10))).toBe("DRAFT_CONFLICT");
  expect(await ann.api.console.drafts.discard.mutate({ draft, discarded: false })).toMatchObject({
    state: "open",
    fields: { [BONUS]: 60 },
  });
});

it("describes its changes by value and by line, and audits them", async () => {
  const { draft } = await draftWith(bob.api, { [BONUS]: 60, [chipPath("note")]: chip("note") });
  const [file, value] = (await ann.api.console.drafts.review.query({ draft })).changes;
  expect(value).toMatchObject({ title: "Six Appeal: Bonus", before: "50%", after: "60%" });
  expect(file.files[0].hunks[0].lines).toContain('+  id: "note",');
  const { entries } = await ann.api.console.people.audit.query({ area: "draft.edit" });
  expect(entries[0]).toMatchObject({
    actor: "Bob",
    detail: { draft, edits: [{ path: BONUS, from: null, to: 60 }, { path: chipPath("note") }] },
  });
});

it("moves onto a newer release, once each field that both changed is settled", async () => {
  const seats = "value:standard:craps.table.bettors";
  const rate = "value:standard:craps.commission.rate";
  const { draft } = await draftWith(ann.api, { [BONUS]: 60, [MIN_BET]: 6, [seats]: 9, [rate]: 4 });
  await ship(bob.api, { [BONUS]: 70, [MIN_BET]: 7, [seats]: 9 });
  const { drafts } = ann.api.console;
  const { live: onto, clashes, revision } = await drafts.review.query({ draft });
  expect(clashes.toSorted()).toEqual([MIN_BET, BONUS].toSorted());
  expect(await refusalOf(drafts.publish.mutate({ draft, revision, note: "Stale" }))).toBe("RELEASE_CONFLICT");
  expect(await refusalOf(drafts.move.mutate({ draft, onto, keep: { [BONUS]: "draft" } }))).toBe("FIELD_CONFLICT");
  const moved = await drafts.move.mutate({ draft, onto, keep: { [BONUS]: "draft", [MIN_BET]: "live" } });
  expect([moved.base, moved.behind, moved.fields]).toEqual([onto, false, { [BONUS]: 60, [rate]: 4 }]);
});

it("offers an upgrade's built-in packs as one draft, which keeps the designers' numbers", async () => {
  const { packs, sources, profiles } = BUILD.builtIn;
  const source = { ...sources.craps, "chips/arrival.ts": chip("arrival") };
  const pack = await compileOrThrow(
    source,
    BUILD.games.map(({ game }) => game),
  );
  const upgraded = packs.map((each) => (each.manifest.name === "craps" ? pack : each));
  const build = { ...BUILD, builtIn: { packs: upgraded, sources: { ...sources, craps: source }, profiles } };
  const before = await server.services.releases.live();
  await server.restart({ build });
  await server.restart();
  expect((await server.services.releases.live()).id).toBe(before.id);

  const offered = (await ann.api.console.drafts.list.query()).filter(({ author }) => author === null);
  expect(offered).toHaveLength(1);
  const { changes, revision } = await ann.api.console.drafts.review.query({ draft: offered[0].id });
  expect(changes.flatMap(({ files }) => files.map(({ file }) => file))).toEqual(["chips/arrival.ts"]);
  await ann.api.console.drafts.publish.mutate({ draft: offered[0].id, revision, note: "Upgrade" });
  expect((await server.services.releases.live()).profiles.standard).toMatchObject({
    ...before.profiles.standard,
    "craps/arrival.size": 50,
  });
});

it("offers an upgrade's shipped profiles too, but for the numbers that a designer has set", async () => {
  const [sevenOuts, cores, budget] = ["craps.run.sevenOuts", "craps.run.cores", "craps.boss.budget"];
  await server.restart({ build: BUILD });
  const own = await draftWith(ann.api, { [`value:hard:${sevenOuts}`]: 9 });
  await ann.api.console.drafts.publish.mutate({ ...own, note: "Ours" });

  const { [budget]: _, ...hard } = BUILD.builtIn.profiles.hard;
  const changed = { hard: { ...hard, [sevenOuts]: 5, [cores]: 2 }, brutal: { [sevenOuts]: 3 } };
  const profiles = { ...BUILD.builtIn.profiles, ...changed };
  await server.restart({ build: { ...BUILD, builtIn: { ...BUILD.builtIn, profiles } } });
  await server.restart();
  const offered = (await ann.api.console.drafts.list.query()).filter(({ author }) => author === null);
  expect(offered).toHaveLength(1);
  expect((await ann.api.console.drafts.get.query({ draft: offered[0].id })).fields).toEqual({
    [`value:hard:${cores}`]: 2,
    [`value:hard:${budget}`]: null,
    "profile:brutal": true,
    [`value:brutal:${sevenOuts}`]: 3,
  });
});
