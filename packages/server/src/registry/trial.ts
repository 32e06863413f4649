import type { z } from "zod";
import type { Context } from "../context.ts";
import type { Opened } from "../rooms/opening.ts";
import { createSchema } from "../rooms/protocol.ts";
import { versionSchema } from "./versions.ts";
import { withPacks } from "./with-packs.ts";

export const trialSchema = createSchema
  .pick({ mode: true, player: true, idempotencyKey: true })
  .extend(versionSchema.shape);

/** A private, unranked table of the live release with a published pack added. */
export async function openTrial(context: Context, trial: z.output<typeof trialSchema>): Promise<Opened> {
  const { releases, registry, rooms, rates, address } = context;
  await rates.take("heavyPerMinute", address);
  const live = await releases.live();
  const { game } = await registry.versions.get(trial);
  const release = await withPacks(releases, live, await registry.versions.playable(trial, live.packs));
  return rooms.createPrivate({ ...trial, game }, context, "trial", release);
}
