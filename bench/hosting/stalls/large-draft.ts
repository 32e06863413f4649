import assert from "node:assert/strict";
import { type Edit, fieldPath, MOST_EDITS_PER_CALL } from "../../../packages/server/src/console/editing/index.ts";
import { BONUS, chip, chipPath, draftWith, MIN_BET } from "../../../packages/server/test/designing.ts";
import type { StallCase } from "../stall-case.ts";

const FIELDS = 49_000;

/** This many profiles of the built-in catalog come close to the most values that a release may have. */
const PROFILES = 72;
const LONGEST_ANSWER = 1000;

export const ofValues: StallCase = async ({ admin, measure }) => {
  const { catalog, drafts, editor, lab, people, releases } = admin.api.console;
  const { id: draft, base } = await drafts.create.mutate({ name: "Large" });
  const { keys } = await catalog.rows.query({ release: base });
  const values = Object.entries(keys).flatMap(([key, { knob }]): [string, Edit["to"]][] => {
    if (key.endsWith(".enabled")) return [[key, false]];
    if (key.endsWith(".rarity")) return [[key, knob.default === "rare" ? "common" : "rare"]];
    return /\.(price|cost|from)$/.test(key) && key.includes("/") ? [[key, Number(knob.default) + 1]] : [];
  });
  const edits = Array.from({ length: PROFILES }, (_, index): Edit[] => [
    { path: fieldPath.profile(`p${index}`), from: null, to: true },
    ...values.map(([key, to]) => ({ path: fieldPath.value(`p${index}`, key), from: null, to })),
  ])
    .flat()
    .slice(0, FIELDS);
  assert.equal(edits.length, FIELDS);
  const behind = await draftWith(admin.api, { [MIN_BET]: 6 });
  const editAll = async (id: string, all: Edit[]): Promise<void> => {
    for (let first = 0; first < all.length; first += MOST_EDITS_PER_CALL) {
      const { clashes } = await drafts.edit.mutate({ draft: id, edits: all.slice(first, first + MOST_EDITS_PER_CALL) });
      assert.deepEqual(clashes, []);
    }
  };

  await measure("A draft of 49,000 fields: bulk edits", () => editAll(draft, edits));
  await measure("  one cell", async () => {
    const answer = await drafts.edit.mutate({ draft, edits: [{ path: BONUS, from: null, to: 60 }] });
    assert(JSON.stringify(answer).length < LONGEST_ANSWER, "The answer to one cell is large.");
  });
  await measure("  opening it", async () => {
    let page = await drafts.get.query({ draft });
    while (page.next) page = await drafts.get.query({ draft, cursor: page.next });
  });
  await measure("  listing drafts", () => drafts.list.query());
  await measure("  checking a file", () =>
    editor.check.mutate({ draft, game: "craps", file: "chips/new.ts", text: chip("new") }),
  );
  await measure("  reviewing it", () => drafts.review.query({ draft }));
  await measure("  validating it", async () => assert.deepEqual(await drafts.obstacles.query({ draft }), []));
  await measure("  storing a preview", () => lab.storePreview.mutate({ draft }));
  const { draft: edited } = await drafts.edit.mutate({ draft, edits: [{ path: BONUS, from: 60, to: 61 }] });
  await measure("  publishing it", () => drafts.publish.mutate({ draft, revision: edited.revision, note: "Large" }));

  const { release } = await releases.live.query();
  await measure("  opening the console on that release", () => catalog.fields.query({ release }));
  await measure("  comparing it with the release before", () => releases.compare.query({ from: 1, to: 2 }));
  await measure("  the audit log", () => people.audit.query({ area: "" }));
  await editAll(behind.draft, edits);
  await measure("  moving a draft as large onto it", async () => {
    await drafts.arrivals.query(behind);
    await drafts.move.mutate({ draft: behind.draft, onto: release, keep: {}, rest: "live" });
  });
};

export const ofFiles: StallCase = async ({ admin, measure }) => {
  const { drafts, editor } = admin.api.console;
  const { draft } = await draftWith(admin.api, { [chipPath("one")]: chip("one") });
  const lines = (file: number): string =>
    Array.from({ length: 9000 }, (_, line) => `// ${Math.sin(file * 9000 + line).toFixed(14)}\n`).join("");
  const edits = Array.from({ length: 10 }, (_, file) => ({
    path: fieldPath.file("house-craps", `lib/long-${file}.ts`),
    from: null,
    to: lines(file),
  }));
  await measure("A draft of ten files of 180 kB: saving them", () => drafts.edit.mutate({ draft, edits }));
  await measure("  opening it", () => drafts.get.query({ draft }));
  await measure("  reviewing it", () => drafts.review.query({ draft }));
  await measure("  exporting it", () => editor.export.mutate({ draft, game: "craps", name: "ours", version: "1.0.0" }));
  const { revision } = await drafts.get.query({ draft });
  await measure("  publishing it", () => drafts.publish.mutate({ draft, revision, note: "Long files" }));
};
