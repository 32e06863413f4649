import { BoxmanError, isModeId } from "@boxman/engine";
import type { CompiledPack } from "@boxman/packs";
import type { z } from "zod";
import type { Context } from "../context.ts";
import type { Opened } from "../rooms/opening.ts";
import { createSchema } from "../rooms/protocol.ts";
import { forcingFirstRule, granting, setUp } from "./set-up.ts";
import { type VersionName, type Versions, versionSchema } from "./versions.ts";
import { packsBeside, withPacks } from "./with-packs.ts";

/** A free-play trial starts with this many of the pack's permanents in its slots. */
const GRANTED = 3;
/** One pack can have this many rows. Building a release from more would hold up the other tables. */
const MOST_ROWS = 1000;

export const trialSchema = createSchema
  .pick({ mode: true, player: true, idempotencyKey: true })
  .extend(versionSchema.shape);

/** Opens a private, unranked table that plays a published pack, with the live packs that can go beside it. */
export async function openTrial(context: Context, trial: z.output<typeof trialSchema>): Promise<Opened> {
  const { releases, registry, rooms, rates, address } = context;
  await rates.take("heavyPerMinute", address);
  const live = await releases.live();
  const { game } = await registry.versions.get(trial);
  const packs = await packsToAdd(registry.versions, trial, live.packs);
  if (packs.reduce((sum, { products, rules }) => sum + products.length + rules.length, 0) > MOST_ROWS) {
    const message = `A trial may add ${MOST_ROWS} products and rules, and this pack has more with its dependencies.`;
    throw new BoxmanError("PACK_TOO_LARGE", message);
  }
  const table = await rooms.createPrivate({ ...trial, game }, context, "trial", await withPacks(releases, live, packs));
  const tried = packs.at(-1) as CompiledPack;
  const permanents = tried.products.filter(({ kind }) => kind === "permanent" && trial.mode === "free");
  const firstRule = isModeId(trial.mode) ? [] : forcingFirstRule(tried);
  await setUp(rooms, table, [...permanents.slice(0, GRANTED).map(granting), ...firstRule]);
  return table;
}

/** Returns a version after its dependencies. If a live pack has to make way, it chooses again without that pack. */
async function packsToAdd(
  versions: Versions,
  named: VersionName,
  present: readonly CompiledPack[],
): Promise<CompiledPack[]> {
  const added = await versions.playable(named, present);
  const kept = packsBeside(present, added);
  return kept.length === present.length ? added : packsToAdd(versions, named, kept);
}
