import { BoxmanError } from "@boxman/engine";
import type { CompiledPack } from "@boxman/packs";
import { hasRole, requireRole } from "../accounts/roles.ts";
import type { Context } from "../context.ts";
import type { Release } from "../releases/release.ts";
import type { RecordContent } from "./record.ts";
import { requireClosed } from "./replays.ts";
import type { Room } from "./room.ts";

// A record can only be verified with the real names and with whole packs, so neither can be edited on the way out.
// What a caller may not read is left out if the table never needed it. Otherwise the record is refused.

type Call = Omit<Context, "socket">;

/** Returns the content for a closed table's record. Throws if the caller may not have that record. */
export async function recordContent(call: Call, room: Room, token: string | undefined): Promise<RecordContent> {
  requireClosed(room);
  const { config, controller } = room.table;
  // A preview's record holds the code of a draft, which only staff may read.
  if (config.kind === "preview") requireRole(await call.identify(), "editor");
  await requireNamesReadable(call, room, token);
  const release = await call.releases.get(config.releaseId);
  const secret = await secretPacks(call, room, release);
  const packs = release.packs.filter((pack) => !secret.includes(pack));
  await call.registry.versions.assertReleaseReadable(packs, call.identify);
  const values = Object.entries(controller.content.profile).filter(([key]) => !secret.some((pack) => isIn(pack, key)));
  return { profile: Object.fromEntries(values), packs };
}

function isIn({ manifest }: CompiledPack, id: string): boolean {
  return id.startsWith(`${manifest.name}/`);
}

/** A name that is hidden, or whose account is deleted, is given only to admins and to those who saw it at the table. */
async function requireNamesReadable(call: Call, room: Room, token: string | undefined): Promise<void> {
  if (!room.names.mayRename) return;
  if (token !== undefined) return void (await call.rooms.viewer(room, token));
  const user = await call.identify();
  if (hasRole(user, "admin") || (user && (await room.seatsOf(user.id)).length > 0)) return;
  for await (const { entry } of call.journal.read(room.table.config.id, 0)) {
    if (entry.steps.some(({ action }) => room.names.show(action) !== action)) {
      const message =
        "This record has a name that is no longer shown, so only those who were at the table may have it.";
      throw new BoxmanError("FORBIDDEN", message);
    }
  }
}

/** Lists the packs that hold an event which has not started. Throws if the table cannot be played again without one. */
async function secretPacks(call: Call, room: Room, release: Release): Promise<CompiledPack[]> {
  const events = await call.events.secretModes(release, call);
  const secret = release.packs.filter((pack) => events.some(({ id }) => isIn(pack, id)));
  if (secret.length === 0) return [];
  const { config, controller } = room.table;
  const { products, rules, mode } = controller.content;
  const inPlay = [...products.values(), ...rules.values()].filter(({ enabled }) => enabled).map(({ id }) => id);
  const dependencies = release.packs
    .filter((pack) => !secret.includes(pack))
    .flatMap(({ manifest }) => Object.keys(manifest.dependencies ?? {}).map((name) => `${name}/`));
  const needed = new Set([...inPlay, ...(mode?.lineage ?? []), ...dependencies]);
  // The server may have named a product that was not in play, in order to bench it.
  for await (const { entry } of call.journal.read(config.id, 0)) {
    for (const { action } of entry.steps) needed.add(String(action.productId));
  }
  const kept = secret.filter((pack) => [...needed].some((id) => isIn(pack, id)));
  const starts = events.flatMap(({ id, event }) =>
    event && kept.some((pack) => isIn(pack, id)) ? event.startsAt : [],
  );
  if (starts.length === 0) return secret;
  const time = new Date(Math.max(...starts)).toUTCString();
  throw new BoxmanError(
    "EVENT_NOT_STARTED",
    `This record holds an event that is still secret. It is served from ${time}.`,
  );
}
