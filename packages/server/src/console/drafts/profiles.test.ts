import { afterAll, beforeAll, expect, it } from "vitest";
import { chip, chipPath, draftWith, refusalOf, ship } from "../../../test/designing.ts";
import { TestServer } from "../../../test/test-server.ts";
import type { Api } from "../../../test/visitor.ts";

let server: TestServer;
let ann: Api;
let bob: Api;
beforeAll(async () => {
  server = await TestServer.start();
  [ann, bob] = [(await server.user("admin", "Ann")).api, (await server.user("designer", "Bob")).api];
});
afterAll(() => server.stop());

const [BONUS, PRICE] = ["craps/six-appeal.bonus", "craps/six-appeal.price"];
const profile = (name, values = {}) => ({
  [`profile:${name}`]: true,
  ...Object.fromEntries(Object.entries(values).map(([key, value]) => [`value:${name}:${key}`, value])),
});
const liveProfile = async (name) => (await server.services.console.editables.live()).profiles.get(name);

/** Moves a draft that must have exactly one clash, and publishes it unless nothing is left. */
async function moveAndPublish(draft, path, side) {
  const { drafts } = bob.console;
  const { live: onto, clashes } = await drafts.arrivals.query({ draft });
  expect(clashes.map((clash) => clash.path)).toEqual([path]);
  expect(await refusalOf(drafts.move.mutate({ draft, onto, keep: {} }))).toBe("FIELD_CONFLICT");
  const { revision } = await drafts.move.mutate({ draft, onto, keep: { [path]: side } });
  if ((await drafts.review.query({ draft })).total > 0) await drafts.publish.mutate({ draft, revision, note: "Moved" });
}

it.each([
  ["draft", { [BONUS]: 10, [PRICE]: 7 }],
  ["live", undefined],
])(
  "asks about a profile that live has deleted and the draft edits, and keeps the %s side whole",
  async (side, kept) => {
    const name = `gone-${side}`;
    await ship(ann, profile(name, { [BONUS]: 10 }));
    const { draft } = await draftWith(bob, { [`value:${name}:${PRICE}`]: 7 });
    await ship(ann, { [`profile:${name}`]: null });
    await moveAndPublish(draft, `profile:${name}`, side);
    expect(await liveProfile(name)).toEqual(kept);
  },
);

it("asks before a draft deletes a profile that live has since edited", async () => {
  await ship(ann, profile("edited"));
  const { draft } = await draftWith(bob, { "profile:edited": null });
  await ship(ann, { [`value:edited:${BONUS}`]: 11 });
  await moveAndPublish(draft, "profile:edited", "live");
  expect(await liveProfile("edited")).toEqual({ [BONUS]: 11 });
});

it.each([
  ["draft", { [PRICE]: 7 }],
  ["live", { [BONUS]: 10 }],
])("does not blend two drafts' clones of one name, and keeps the %s side whole", async (side, kept) => {
  const name = `twin-${side}`;
  const { draft } = await draftWith(bob, profile(name, { [PRICE]: 7 }));
  await ship(ann, profile(name, { [BONUS]: 10 }));
  await moveAndPublish(draft, `profile:${name}`, side);
  expect(await liveProfile(name)).toEqual(kept);
});

it("asks about a knob of a product that live has removed", async () => {
  await ship(ann, { [chipPath("brief")]: chip("brief") });
  const size = "value:standard:house-craps/brief.size";
  const { draft } = await draftWith(bob, { [size]: 9 });
  await ship(ann, { [chipPath("brief")]: null });
  await moveAndPublish(draft, size, "live");
});

it("refuses choices that were made before the draft's latest edit", async () => {
  const { draft, revision } = await draftWith(bob, { [`value:standard:${BONUS}`]: 12 });
  await ship(ann, { [`value:standard:${BONUS}`]: 13 });
  await ann.console.drafts.edit.mutate({ draft, edits: [{ path: `value:standard:${BONUS}`, from: 12, to: 14 }] });
  const { release: onto } = await bob.console.releases.live.query();
  expect(await refusalOf(bob.console.drafts.move.mutate({ draft, onto, revision, keep: {}, rest: "live" }))).toBe(
    "DRAFT_CONFLICT",
  );
});

it("shows, within one draft, an edit to a deleted profile, a deletion of an edited one and a second clone", async () => {
  const { draft } = await draftWith(ann, profile("shared", { [BONUS]: 10 }));
  const save = async (who, ...edits) => (await who.console.drafts.edit.mutate({ draft, edits })).clashes;
  const [path, price] = ["profile:shared", { path: `value:shared:${PRICE}`, from: null, to: 7 }];
  expect(await save(bob, { path, from: null, to: true, clones: true }, price)).toEqual([
    {
      path,
      mine: true,
      theirs: true,
      editor: "Ann",
      values: [price, { path: `value:shared:${BONUS}`, from: 10, to: null }],
    },
  ]);
  expect(await save(bob, { path, from: true, to: null, seen: {} })).toMatchObject([
    { path, mine: null, editor: "Ann" },
  ]);
  expect(await save(ann, { path, from: true, to: null, seen: { [BONUS]: 10 } })).toEqual([]);
  expect(await save(bob, price)).toEqual([{ path, mine: true, theirs: null, editor: "Ann", values: [price] }]);
  expect((await bob.console.drafts.review.query({ draft })).changes).toMatchObject([{ after: null }]);
});

it("lets a designer insist on a deletion, though their own last edit to the profile met a colleague's", async () => {
  const { draft } = await draftWith(ann, profile("doomed", { [BONUS]: 10 }));
  const save = async (...edits) => (await bob.console.drafts.edit.mutate({ draft, edits })).clashes;
  const deletion = { path: "profile:doomed", from: true, to: null, seen: { [BONUS]: 20 } };
  const [clash] = await save({ path: `value:doomed:${BONUS}`, from: null, to: 20 }, deletion);
  expect(await save(deletion, ...clash.values)).toEqual([]);
  expect((await bob.console.drafts.get.query({ draft })).fields).not.toHaveProperty(["profile:doomed"]);
});

it("audits every edit of a large save", async () => {
  const paths = Array.from({ length: 450 }, (_, n) => `value:standard:spare/chip.k${n}`);
  const { draft } = await draftWith(bob, Object.fromEntries(paths.map((path) => [path, 1])));
  const { entries } = await ann.console.people.audit.query({ area: "draft.edit" });
  const audited = entries.filter(({ detail }) => detail.draft === draft).flatMap(({ detail }) => detail.edits);
  expect(audited.map(({ path }) => path).toSorted()).toEqual(paths.toSorted());
});
