import { afterAll, beforeAll, expect, it } from "vitest";
import { draftWith, refusalOf, ship } from "../../../test/designing.ts";
import { TestServer } from "../../../test/test-server.ts";
import type { Api } from "../../../test/visitor.ts";

let server: TestServer;
let ann: Api;
beforeAll(async () => {
  server = await TestServer.start();
  ann = (await server.user("admin", "Ann")).api;
});
afterAll(() => server.stop());

const BONUS = "craps/six-appeal.bonus";
const extending = (name, parent) => ({ [`profile:${name}`]: true, [`value:${name}:extends`]: parent });
const live = async (...names) => {
  const { profiles } = await server.services.releases.live();
  return names.map((name) => profiles[name][BONUS]);
};
const mode = (id, fields) => ({
  [`file:house-craps:modes/${id}.json`]: JSON.stringify({ id, name: id.toUpperCase(), text: "A mode.", ...fields }),
});

it("takes one edit to every profile and mode that inherits it, and says which those are", async () => {
  await ship(ann, {
    ...extending("child", "standard"),
    ...extending("grandchild", "child"),
    ...extending("pinned", "standard"),
    [`value:pinned:${BONUS}`]: 50,
    ...mode("deep", { extends: "grandchild" }),
    ...mode("fixed", { changes: { [BONUS]: 1 } }),
  });
  const edit = await draftWith(ann, { [`value:standard:${BONUS}`]: 80 });
  const [{ reaches }] = (await ann.console.drafts.review.query(edit)).changes;
  expect(reaches).toEqual(expect.arrayContaining(["child", "grandchild", "DEEP"]));
  expect(reaches.filter((name) => ["pinned", "hard", "FIXED"].includes(name))).toEqual([]);
  await ann.console.drafts.publish.mutate({ ...edit, note: "One edit" });
  // A value that a profile set itself stays, even though it was the same as its parent's.
  expect(await live("standard", "child", "grandchild", "pinned", "hard")).toEqual([80, 80, 80, 50, 50]);
  const { content } = (await server.services.releases.live()).controller("craps", "house-craps/deep");
  expect(content.product("craps/six-appeal").knobs.bonus).toBe(80);
});

it("keeps what extends what over a restart, and shows a value that goes back to being inherited", async () => {
  await server.restart();
  const { changes } = await ann.console.drafts.review.query(await draftWith(ann, { [`value:pinned:${BONUS}`]: null }));
  expect(changes).toMatchObject([{ before: "50%", after: "80% (inherited)" }]);
});

it.each([
  [{ "value:child:extends": "grandchild" }, "CIRCULAR_EXTENDS"],
  [{ "value:child:extends": "nobody" }, "UNKNOWN_PROFILE"],
  [{ "profile:child": null }, "UNKNOWN_PROFILE"],
  [mode("deep", { start: ["craps/nothing"] }), "INVALID_MODE"],
])("does not publish %j", async (changes, code) => {
  const draft = await draftWith(ann, changes);
  expect(await refusalOf(ann.console.drafts.publish.mutate({ ...draft, note: "No" }))).toBe(code);
});

it("asks which parent to keep when two drafts choose different ones", async () => {
  const { draft } = await draftWith(ann, { "value:pinned:extends": "easy" });
  await ship(ann, { "value:pinned:extends": "hard" });
  expect((await ann.console.drafts.arrivals.query({ draft })).clashes).toMatchObject([
    { path: "value:pinned:extends" },
  ]);
});
