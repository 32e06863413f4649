import { BoxmanError } from "@boxman/engine";
import type { z } from "zod";
import type { Context } from "../context.ts";
import type { Opened } from "../rooms/opening.ts";
import { createSchema } from "../rooms/protocol.ts";
import { grantEach } from "./grant.ts";
import { versionSchema } from "./versions.ts";
import { withPacks } from "./with-packs.ts";

/** A free-play trial starts with this many of the pack's permanents in its slots. */
const GRANTED = 3;
/** One pack can have this many rows. Building a release from more would hold up the other tables. */
const MOST_ROWS = 1000;

export const trialSchema = createSchema
  .pick({ mode: true, player: true, idempotencyKey: true })
  .extend(versionSchema.shape);

/** Opens a private, unranked table that plays the live release with a published pack added. */
export async function openTrial(context: Context, trial: z.output<typeof trialSchema>): Promise<Opened> {
  const { releases, registry, rooms, rates, address } = context;
  await rates.take("heavyPerMinute", address);
  const live = await releases.live();
  const { game } = await registry.versions.get(trial);
  const packs = await registry.versions.playable(trial, live.packs);
  if (packs.reduce((sum, { products, rules }) => sum + products.length + rules.length, 0) > MOST_ROWS) {
    const message = `A trial may add ${MOST_ROWS} products and rules, and this pack has more with its dependencies.`;
    throw new BoxmanError("PACK_TOO_LARGE", message);
  }
  const table = await rooms.createPrivate({ ...trial, game }, context, "trial", await withPacks(releases, live, packs));
  const permanents = packs.at(-1)?.products.filter(({ kind }) => kind === "permanent" && trial.mode === "free");
  await grantEach(rooms, table, permanents?.slice(0, GRANTED) ?? []);
  return table;
}
