import { afterAll, beforeAll, expect, it, vi } from "vitest";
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
  await edit(ann, draft, BONUS, 60, null);
  expect((await view(draft)).fields).toEqual({});
  expect(await ann.api.console.drafts.list.query()).toContainEqual(expect.objectContaining({ id: draft, changes: 0 }));
});

it("answers an edit briefly however large the draft is, and gives its fields and its changes in pages", async () => {
  const many = Object.fromEntries(Array.from({ length: 2500 }, (_, n) => [`value:standard:spare/chip.k${n}`, n]));
  const { draft, revision } = await draftWith(ann.api, { ...many, [MIN_BET]: 6 });
  expect(JSON.stringify(await edit(ann, draft, BONUS, null, 60)).length).toBeLessThan(300);
  await edit(bob, draft, MIN_BET, 6, null);
  const { drafts } = ann.api.console;
  expect(await drafts.get.query({ draft, cursor: { revision: revision + 1, path: "" } })).toEqual(
    expect.objectContaining({ fields: { [BONUS]: 60 }, editors: { [BONUS]: "Ann" }, reverted: [MIN_BET], next: null }),
  );

  const pages = [await view(draft)];
  while (pages.at(-1).next) pages.push(await drafts.get.query({ draft, cursor: pages.at(-1).next }));
  expect(pages).toHaveLength(3);
  expect(Object.assign({}, ...pages.map(({ fields }) => fields))).toEqual({ ...many, [BONUS]: 60 });
  const [first, last] = [await drafts.review.query({ draft }), await drafts.review.query({ draft, page: 25 })];
  expect([first.total, first.changes.length, first.changes[0].path, last.changes.length]).toEqual([
    2501,
    100,
    BONUS,
    1,
  ]);
});

it("refuses more text in files than a draft may hold, and more profiles than a release may", async () => {
  const files = Array.from({ length: 11 }, (_, n) => [`file:house-craps:lib/f${n}.ts`, "/".repeat(200_000)]);
  expect(await refusalOf(draftWith(ann.api, Object.fromEntries(files)))).toBe("DRAFT_TOO_LARGE");
  const draft = await draftWith(
    ann.api,
    Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`profile:p${n}`, true])),
  );
  expect(await ann.api.console.drafts.obstacles.query(draft)).toMatchObject([{ code: "RELEASE_TOO_LARGE" }]);
  expect(await refusalOf(ann.api.console.lab.storePreview.mutate(draft))).toBe("RELEASE_TOO_LARGE");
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
  await ann.api.console.drafts.discard.mutate({ draft, discarded: false });
  expect(await view(draft)).toMatchObject({
    state: "open",
    fields: { [BONUS]: 60 },
  });
});

it("describes its changes by value and by line, and audits them", async () => {
  const { draft } = await draftWith(bob.api, { [BONUS]: 60, [chipPath("note")]: chip("note") });
  const [file, value] = (await ann.api.console.drafts.review.query({ draft })).changes;
  expect(value).toMatchObject({ title: "Six Appeal: Bonus", before: "50%", after: "60%" });
  expect(file.files[0].hunks[0].text).toContain('+  id: "note",');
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
  const { live: onto, clashes, revision } = await drafts.arrivals.query({ draft });
  expect(clashes.map(({ path }) => path).toSorted()).toEqual([MIN_BET, BONUS].toSorted());
  expect(await refusalOf(drafts.publish.mutate({ draft, revision, note: "Stale" }))).toBe("RELEASE_CONFLICT");
  expect(await refusalOf(drafts.move.mutate({ draft, onto, keep: { [BONUS]: "draft" } }))).toBe("FIELD_CONFLICT");
  await drafts.move.mutate({ draft, onto, keep: { [BONUS]: "draft" }, rest: "live" });
  const moved = await view(draft);
  expect([moved.base, moved.behind, moved.fields]).toEqual([onto, false, { [BONUS]: 60, [rate]: 4 }]);
});
