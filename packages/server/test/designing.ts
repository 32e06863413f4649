import type { Fields } from "../src/console/editing/index.ts";
import type { Api } from "./visitor.ts";

export const BONUS = "value:standard:craps/six-appeal.bonus";
export const MIN_BET = "value:standard:craps.table.minBet";

/** A run that a bot plays in a few milliseconds. */
export const SHORT_RUN: Fields = {
  "value:standard:craps.run.bankroll": 500,
  "value:standard:craps.run.initialTarget": 560,
  "value:standard:craps.run.anteMultiplier": 2,
  "value:standard:craps.run.lastAnte": 2,
  "value:standard:craps.run.sevenOuts": 2,
  "value:standard:craps.run.cores": 0,
  "value:standard:craps.run.shooterPicks": 0,
};

export function chipPath(id: string): string {
  return `file:house-craps:chips/${id}.ts`;
}

/** A bettor chip with one knob, `size`, and an expression for what becomes of each settlement `e`. */
export function chip(id: string, settle = "boost(e, knobs.size)"): string {
  return `import { addScore, boost, defineChip, percent } from "@boxman/sdk";

export default defineChip({
  id: "${id}",
  name: "${id}",
  side: "bettor",
  knobs: { size: percent(50) },
  text: "Its size is {size}.",
  onPostResolve: (events, { knobs }) => events.map((e) => ${settle}),
});
`;
}

/** Two chips that do nothing apart and multiply every win in one order, in a run that is hard to win without them. */
export const PLANTED_PAIR: Fields = {
  "value:standard:craps.run.initialTarget": 1500,
  "value:standard:craps.run.lastAnte": 1,
  "value:standard:craps.run.sevenOuts": 1,
  [chipPath("key")]: chip("key", "addScore(e, 777)"),
  [chipPath("lock")]: chip("lock", "(e.score === 777 ? boost(e, knobs.size * 100) : e)"),
};

/** A new draft that sets some fields. */
export async function draftWith({ console }: Api, changes: Fields): Promise<{ draft: string; revision: number }> {
  const { id, base } = await console.drafts.create.mutate({ name: "A draft" });
  const fields = await console.catalog.fields.query({ release: base });
  const edits = Object.entries(changes).map(([path, to]) => ({ path, from: fields[path] ?? null, to }));
  return { draft: id, revision: (await console.drafts.edit.mutate({ draft: id, edits })).draft.revision };
}

/** Gives the number of the release. */
export async function ship(api: Api, changes: Fields): Promise<number> {
  return api.console.drafts.publish.mutate({ ...(await draftWith(api, changes)), note: "A note" });
}

/** The code that a call is refused with. */
export function refusalOf(call: Promise<unknown>): Promise<string> {
  return call.then(
    () => "not refused",
    (error) => error.data?.refusal ?? error.message,
  );
}
