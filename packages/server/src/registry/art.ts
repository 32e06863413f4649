import { BoxmanError } from "@boxman/engine";
import { ART_ROUTE, pictureType } from "@boxman/packs";
import { z } from "zod";
import { hasRole } from "../accounts/roles.ts";
import type { Database } from "../database/store.ts";
import { type Route, route } from "../http/route.ts";
import { bundlesEverLive, type Identify, NOT_WITHDRAWN } from "./versions.ts";

/** A picture never changes, so a browser may keep it for good. A proxy may not, because it can be taken down. */
const CACHING = "private, max-age=31536000, immutable";

export const artRoute: Route = route({
  method: "GET",
  path: `${ART_ROUTE}:name`,
  summary: "Gives the picture that a card's `art` names.",
  access: "anyone",
  params: z.object({ name: z.string().regex(/^[\w.]{1,80}$/) }),
  answer: "image/*",
  async handle({ db, params: { name }, identify }) {
    const picture = (await maySee(db, name, identify)) && (await db.picture.findUnique({ where: { name } }));
    if (!picture) throw new BoxmanError("NO_SUCH_FILE", "There is no such picture.");
    // An SVG can hold script, which the API's sandboxing policy keeps from running.
    const headers = { "content-type": pictureType(name) as string, "cache-control": CACHING };
    return new Response(picture.bytes, { headers });
  },
});

/**
 * A picture is taken down once every bundle that has it is a withdrawn version. It is then for their owners and staff
 * alone, unless one of them has been live, because public tables and their replays go on showing their cards.
 */
async function maySee(db: Database, pictureName: string, identify: Identify): Promise<boolean> {
  const notWithdrawn = { OR: [{ versions: { none: {} } }, { versions: { some: NOT_WITHDRAWN } }] };
  if (await db.bundlePicture.findFirst({ where: { pictureName, bundle: notWithdrawn } })) return true;
  const user = await identify();
  if (hasRole(user, "editor")) return true;
  const owned = user && { versions: { some: { pack: { ownerId: user.id } } } };
  if (owned && (await db.bundlePicture.findFirst({ where: { pictureName, bundle: owned } }))) return true;
  const withdrawn = await db.bundlePicture.findMany({ where: { pictureName } });
  if (withdrawn.length === 0) return false;
  const live = await bundlesEverLive(db);
  return withdrawn.some(({ bundleHash }) => live.has(bundleHash));
}
