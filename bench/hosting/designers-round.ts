import { fieldPath } from "../../packages/server/src/console/editing/index.ts";
import type { ReleaseContent } from "../../packages/server/src/release-files/content.ts";
import { BONUS, chip, chipPath, draftWith, MIN_BET } from "../../packages/server/test/designing.ts";
import type { Api, Visitor } from "../../packages/server/test/visitor.ts";
import { PACK } from "./grown-data.ts";

/** Makes a call, and notes how long it took. */
export type Timed = <T>(name: string, call: () => Promise<T>) => Promise<T>;

const CRAPS = { game: "craps", profile: "standard" };
const PRODUCT = "craps/six-appeal";

/**
 * The console's calls as a designer comes to them, but for those that start or stop a job in the lab. Each `round` edits
 * what none before has.
 */
export async function designersRound(admin: Visitor, round: number, timed: Timed): Promise<void> {
  const { console, preview } = admin.api;
  const { catalog, drafts, editor, lab, releases } = console;
  await timed("catalog.games", () => catalog.games.query());
  const { release, number } = await timed("releases.live", () => releases.live.query());
  const fields = await timed("catalog.fields", () => catalog.fields.query({ release }));
  const { packs, keys } = await timed("catalog.rows, live", () => catalog.rows.query({ release }));
  const pack = packs.find(({ name }) => name === "craps")?.hash ?? "";
  await timed("catalog.source", () => catalog.source.query({ pack, file: "pack.json" }));
  const values = { "craps.run.initialTarget": 900 + round };
  await timed("catalog.settings", () => catalog.settings.mutate({ game: "craps", values }));

  await timed("drafts.list", () => drafts.list.query());
  const { id: draft } = await timed("drafts.create", () => drafts.create.mutate({ name: "A round" }));
  const edit = (changes: readonly (readonly [string, number | string])[]): ReturnType<typeof drafts.edit.mutate> =>
    drafts.edit.mutate({ draft, edits: changes.map(([path, to]) => ({ path, from: fields[path] ?? null, to })) });
  await timed("drafts.edit, a knob", () => edit([[BONUS, 20 + round]]));
  const prices = Object.keys(keys).filter((key) => key.endsWith(".price"));
  await timed("drafts.edit, every price", () =>
    edit(prices.map((key) => [fieldPath.value("standard", key), 7 + round])),
  );
  await timed("drafts.obstacles, after numbers", () => drafts.obstacles.query({ draft }));
  await timed("lab.edges", () => lab.edges.query({ ...CRAPS, draft, product: PRODUCT }));

  const [id, ofCraps] = [`round-${round}`, { draft, game: "craps" }];
  await timed("editor.types", () => editor.types.query());
  await timed("editor.check", () => editor.check.mutate({ ...ofCraps, file: `chips/${id}.ts`, text: chip(id) }));
  await timed("drafts.edit, a file", () => edit([[chipPath(id), chip(id)]]));
  await timed("catalog.rows, after a file", () => catalog.rows.query({ draft }));
  const steps: Record<string, string | number | number[]>[] = [
    { roll: [2, 2] },
    { bet: "place-6", amount: 12 },
    { roll: [3, 3] },
  ];
  const test = { ...CRAPS, draft, product: `house-craps/${id}`, run: false, steps };
  await timed("editor.testSteps", () => editor.testSteps.mutate(test));
  await timed("editor.clone", () => editor.clone.query({ draft, original: PRODUCT, id: "twin", name: "Twin" }));
  await timed("editor.export", () => editor.export.mutate({ ...ofCraps, name: "ours", version: "1.0.0" }));

  const previewed = await timed("lab.storePreview", () => lab.storePreview.mutate({ draft }));
  const table = { release: previewed, game: "craps", mode: "run", player: "Ann" } as const;
  await timed("preview.open", () => preview.open.mutate(table));
  await timed("lab.simulations.list", () => lab.simulations.list.query({ subject: "live" }));
  await timed("lab.simulated", () => lab.simulated.query({ ...CRAPS, release }));

  await timed("drafts.rename", () => drafts.rename.mutate({ draft, name: `Round ${round}` }));
  await timed("drafts.get", () => drafts.get.query({ draft }));
  const { revision } = await timed("drafts.review", () => drafts.review.query({ draft }));
  await timed("drafts.obstacles, after a file", () => drafts.obstacles.query({ draft }));
  const behind = (await drafts.create.mutate({ name: "Left behind" })).id;
  await drafts.edit.mutate({ draft: behind, edits: [{ path: MIN_BET, from: null, to: 10 }] });
  await timed("drafts.outlook", () => drafts.outlook.mutate({ draft }));
  const after = await timed("drafts.publish", () => drafts.publish.mutate({ draft, revision, note: "A round" }));
  await timed("drafts.move", () => drafts.move.mutate({ draft: behind, onto: previewed, keep: {} }));
  await timed("drafts.discard", () => drafts.discard.mutate({ draft: behind, discarded: true }));
  await timed("releases.history", () => releases.history.query({}));
  await timed("releases.compare", () => releases.compare.query({ from: number, to: after }));
  await timed("releases.rollBack", () => releases.rollBack.mutate({ to: number, after }));
  await timed("releases.bench", () => releases.bench.mutate({ product: PRODUCT, reason: "A round" }));
  await timed("releases.benchings", () => releases.benchings.query());
  await timed("releases.unbench", () => releases.unbench.mutate({ product: PRODUCT }));
  await launching(admin, round, timed);
  await overseeing(console, timed);
}

/** Takes a mode through a review and a rollout, with a hotfix that is pushed from files meanwhile. */
async function launching(admin: Visitor, round: number, timed: Timed): Promise<void> {
  const { catalog, drafts, launches, releases, review } = admin.api.console;
  const id = `mode-${round}`;
  const mode = JSON.stringify({ id, name: id, text: "A mode.", changes: { "craps.run.bankroll": 300 } });
  const made = await draftWith(admin.api, { [fieldPath.file("house-craps", `modes/${id}.json`)]: mode });
  const { draft } = made;
  await timed("catalog.rows, after a mode", () => catalog.rows.query({ draft }));
  await timed("drafts.obstacles, after a mode", () => drafts.obstacles.query({ draft }));
  await timed("review.request", () => review.request.mutate({ draft }));
  await timed("review.get", () => review.get.query({ draft }));
  const launch = await timed("launches.create", () => launches.create.mutate({ ...made, note: "A round", share: 10 }));
  await timed("launches.changes", () => launches.changes.query({ launch }));
  await timed("launches.calendar", () => launches.calendar.query({ from: 0, to: Date.now() }));
  await timed("launches.raise", () => launches.raise.mutate({ launch, share: 50 }));
  const content = await timed("GET content", () => admin.ok<ReleaseContent>("GET", "/api/content"));
  const profiles = { ...content.profiles, hard: { ...content.profiles.hard, "craps.run.bankroll": 400 + round } };
  await timed("POST content, as a hotfix", () =>
    admin.ok("POST", "/api/content?publish=true", { body: { ...content, profiles } }),
  );
  await timed("launches.finish", () => launches.finish.mutate({ launch }));
  await timed("history.notes", () => admin.api.history.notes.query({}));
  await timed("releases.upgrade", () => releases.upgrade.query());
}

async function overseeing(
  { insights, moderation, packs, people, releases }: Api["console"],
  timed: Timed,
): Promise<void> {
  await timed("packs.queue", () => packs.queue.query({ review: "pending" }));
  await timed("packs.dossier", () => packs.dossier.query(PACK));
  await timed("packs.decide", () => packs.decide.mutate({ ...PACK, review: "approved", note: "" }));
  await timed("packs.toAdd", () => packs.toAdd.query({ ...PACK, draft: null }));
  const { release } = await timed("releases.get", () => releases.get.query({ number: 1 }));
  await timed("insights.played", () => insights.played.query({ ...CRAPS, release }));
  await timed("insights.faults", () => insights.faults.query());
  await timed("insights.tables", () => insights.tables.query({}));
  await timed("insights.tableCounts", () => insights.tableCounts.query());
  const found = await timed("people.list", () => people.list.query({ search: "", group: "accounts" }));
  await timed("people.list, of a name that none has", () => people.list.query({ search: "zz", group: "accounts" }));
  const id = found.people.find(({ role }) => role === "player")?.id ?? "";
  await timed("people.setRole", () => people.setRole.mutate({ id, role: "designer" }));
  await timed("people.setBan", () => people.setBan.mutate({ id, reason: "A round" }));
  await timed("moderation.queue", () => moderation.queue.query());
  await timed("people.audit", () => people.audit.query({ area: "" }));
  await timed("people.audit, of a quiet area", () => people.audit.query({ area: "nothing" }));
}
