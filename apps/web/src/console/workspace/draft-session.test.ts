import { afterAll, beforeAll, expect, it } from "vitest";
import { BONUS, chipPath, MIN_BET } from "../../../../../packages/server/test/designing.ts";
import { TestServer } from "../../../../../packages/server/test/test-server.ts";
import type { Api } from "../../../../../packages/server/test/visitor.ts";
import { DraftSession } from "./draft-session.ts";

let server: TestServer;
let drafts: Api["console"]["drafts"];
beforeAll(async () => {
  server = await TestServer.start();
  ({ drafts } = (await server.user("designer")).api.console);
});
afterAll(() => server.stop());

/** A session whose answers can be lost on their way back. */
function open() {
  const line = { down: false, refusals: [] };
  const session = new DraftSession({
    create: () => drafts.create.mutate({ name: "Mine" }),
    read: (draft, cursor) => drafts.get.query({ draft, cursor }),
    async edit(draft, edits) {
      const answer = await drafts.edit.mutate({ draft, edits });
      if (line.down) throw new Error("No answer");
      return answer;
    },
    baseFields: () => ({}),
    refusalOf: (error) => error.data?.refusal,
    refused: (message) => line.refusals.push(message),
  });
  const stored = async () => (await drafts.get.query({ draft: await session.saved() })).fields;
  return { session, line, stored, edit: (path, from, to) => session.edit([{ path, from, to }]) };
}

it("begins a draft at the first edit, and undoes and redoes across saves", async () => {
  const { session, edit, stored } = open();
  edit(BONUS, null, 60);
  edit(BONUS, 60, 70);
  expect(await stored()).toEqual({ [BONUS]: 70 });
  session.undo();
  session.undo();
  expect(await stored()).toEqual({});
  session.redo();
  expect(await stored()).toEqual({ [BONUS]: 60 });
});

it("does not take its own edit for another's when the answer to it was lost", async () => {
  const { session, edit, line, stored } = open();
  line.down = true;
  edit(BONUS, null, 60);
  await expect(session.saved()).rejects.toThrow("not saved yet");
  edit(BONUS, 60, 70);
  expect(session.valueAt(BONUS)).toBe(70);
  line.down = false;
  expect(await stored()).toEqual({ [BONUS]: 70 });
  expect(session.state.get().clashes).toEqual([]);
});

it("does not undo over another designer's edit", async () => {
  const { session, edit, stored } = open();
  edit(BONUS, null, 60);
  await drafts.edit.mutate({ draft: await session.saved(), edits: [{ path: BONUS, from: 60, to: 90 }] });
  session.undo();
  expect(await stored()).toEqual({ [BONUS]: 90 });
  expect(session.state.get().clashes).toMatchObject([{ mine: null, theirs: 90 }]);
});

it("carries an edit into a new draft when its own has just been published", async () => {
  const { session, edit, stored } = open();
  const seats = "value:standard:craps.table.bettors";
  edit(seats, null, 5);
  const draft = await session.saved();
  await drafts.publish.mutate({ draft, revision: session.state.get().draft.revision, note: "By a colleague" });
  edit(seats, 5, 6);
  expect(await stored()).toEqual({ [seats]: 6 });
});

it("holds an edit whose draft has just been discarded, until the draft is restored or the edit is dropped", async () => {
  const { session, edit, stored } = open();
  edit(BONUS, null, 60);
  const draft = await session.saved();
  await drafts.discard.mutate({ draft, discarded: true });
  edit(BONUS, 60, 70);
  await expect(session.saved()).rejects.toThrow("discarded");
  expect(session.state.get()).toMatchObject({ stranded: true, clashes: [], draft: { id: draft } });
  await session.refresh((await drafts.discard.mutate({ draft, discarded: false })).id);
  expect(await stored()).toEqual({ [BONUS]: 70 });

  await drafts.discard.mutate({ draft, discarded: true });
  edit(BONUS, 70, 80);
  await expect(session.saved()).rejects.toThrow("discarded");
  session.dropUnsaved();
  edit(MIN_BET, null, 6);
  expect(await stored()).toEqual({ [MIN_BET]: 6 });
});

it("drops an edit that is refused, and says why", async () => {
  const { session, edit, line, stored } = open();
  edit("profile:standard", true, null);
  expect(await stored()).toEqual({});
  expect([session.valueAt("profile:standard"), line.refusals]).toEqual([
    undefined,
    [expect.stringContaining("cannot be deleted")],
  ]);
});

it("has nothing to undo in a draft that is discarded", async () => {
  const { session, edit } = open();
  edit(BONUS, null, 20);
  await session.refresh((await drafts.discard.mutate({ draft: await session.saved(), discarded: true })).id);
  session.undo();
  expect(await session.saved()).toBeNull();
  expect(session.state.get()).toMatchObject({ undoable: false, draft: { state: "discarded" } });
});

it("does not undo the making of a file that has since been typed in", async () => {
  const { session, edit, stored } = open();
  const file = chipPath("typed");
  edit(BONUS, null, 20);
  edit(file, null, "a template");
  session.edit([{ path: file, from: "a template", to: "a chip" }], { undoable: false });
  session.undo();
  expect(await stored()).toEqual({ [file]: "a chip" });
});
