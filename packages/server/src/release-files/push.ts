import { setImmediate } from "node:timers/promises";
import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { audit } from "../accounts/audit.ts";
import type { ScopedUser } from "../accounts/key-scopes.ts";
import type { Draft } from "../console/drafts/drafts.ts";
import { assertAllowed } from "../console/drafts/edit-rules.ts";
import type { EditableRelease, FieldMap } from "../console/editable-releases.ts";
import { type Edit, fieldPath, MOST_EDITS_PER_CALL } from "../console/editing/index.ts";
import { obstacleSchema } from "../console/validation.ts";
import type { Services } from "../context.ts";
import type { ReleaseContent } from "./content.ts";
import { pushedChanges } from "./pushed-changes.ts";

export interface PushRequest {
  readonly name: string;
  readonly publish: boolean;
  readonly note: string;
  readonly playerNote: string;
}

export const pushedSchema = z.object({
  /** Null if the live release has this content already. */
  draft: z.object({ id: z.string(), name: z.string(), url: z.string() }).nullable(),
  /** How many fields the draft changes, and the paths of the first of them. */
  changes: z.int(),
  paths: z.array(z.string()),
  /** What stops the draft from being published, or what stopped it. */
  obstacles: z.array(obstacleSchema),
  /** The number of the release, if the push has published one. */
  published: z.int().nullable(),
});

export type Pushed = z.output<typeof pushedSchema>;

const PATHS_SHOWN = 100;
/** One save holds this much text at most, so that no transaction is long. */
const TEXT_PER_SAVE = 1_000_000;

/** Makes a draft that turns the live release into some content, and publishes it if asked to. */
export async function push(
  services: Services,
  user: ScopedUser,
  content: ReleaseContent,
  request: PushRequest,
): Promise<Pushed> {
  const { db, site, console } = services;
  const live = await console.editables.live();
  const changes = await pushedChanges(services, user, live, content);
  const summary = { changes: changes.size, paths: [...changes.keys()].sort().slice(0, PATHS_SHOWN) };
  if (changes.size === 0) return { ...summary, draft: null, obstacles: [], published: null };

  const { id, name, revision } =
    (await sameDraft(services, user, live, changes)) ?? (await newDraft(services, user, live, changes, request.name));
  await audit(db, user.id, "release.push", name, { draft: id, changes: changes.size, key: user.key });
  const draft = { id, name, url: `${site.url}/console/changes?draft=${id}` };
  const obstacles = await console.publishing.obstacles(id);
  if (!request.publish || obstacles.length > 0) return { ...summary, draft, obstacles, published: null };
  try {
    const published = await console.publishing.publish(user.id, id, revision, request.note, request.playerNote);
    return { ...summary, draft, obstacles, published };
  } catch (error) {
    if (!(error instanceof BoxmanError)) throw error;
    const { code, message } = error;
    const waits = code === "APPROVAL_REQUIRED";
    if (waits) await console.draftReviews.request(user.id, id, request.note);
    const advice = waits
      ? " A review has been requested. Once it is approved, push again or publish it in the console."
      : "";
    return { ...summary, draft, obstacles: [{ code, message: message + advice }], published: null };
  }
}

/** Finds the user's open draft with exactly these changes, so that pushing again adds no draft and keeps an approval. */
async function sameDraft(
  { db, console }: Services,
  user: ScopedUser,
  live: EditableRelease,
  changes: FieldMap,
): Promise<Draft | undefined> {
  const where = { state: "open", authorId: user.id, baseId: live.base } as const;
  for (const { id } of await db.draft.findMany({ where, orderBy: { createdAt: "asc" }, select: { id: true } })) {
    if ((await db.draftField.count({ where: { draftId: id, reverted: false } })) !== changes.size) continue;
    const draft = await console.drafts.read(id);
    if (holdsOnly(draft, live, changes)) return draft;
  }
  return undefined;
}

async function newDraft(
  services: Services,
  user: ScopedUser,
  live: EditableRelease,
  changes: FieldMap,
  name: string,
): Promise<Draft> {
  const { drafts } = services.console;
  // Profiles are deleted last, because a deleted profile's values cannot be edited in a later save.
  const deletesProfile = ({ path, to }: Edit): number => Number(to === null && path.startsWith(fieldPath.profile("")));
  const edits = Array.from(changes, ([path, to]): Edit => ({ path, from: live.fields.get(path) ?? null, to })).sort(
    (a, b) => deletesProfile(a) - deletesProfile(b),
  );
  await assertAllowed(services, live.fields, edits);
  const { id } = await drafts.create(user.id, name);
  try {
    for (const save of saves(edits)) {
      await drafts.edit(user.id, id, save, { pushed: true });
      // SQLite answers without returning to the event loop, so return to it here.
      await setImmediate();
    }
    const draft = await drafts.read(id);
    if (holdsOnly(draft, live, changes)) return draft;
    throw new BoxmanError("RELEASE_CONFLICT", "The live release or the draft changed during the push. Push again.");
  } catch (error) {
    // Half of a push must not be left for someone to publish.
    await drafts.setDiscarded(user.id, id, true).catch(() => {});
    throw error;
  }
}

function holdsOnly({ base, fields }: Draft, live: EditableRelease, changes: FieldMap): boolean {
  return (
    base === live.base && fields.size === changes.size && [...changes].every(([path, to]) => fields.get(path) === to)
  );
}

function* saves(edits: readonly Edit[]): Generator<Edit[]> {
  let save: Edit[] = [];
  let text = 0;
  for (const edit of edits) {
    save.push(edit);
    text += String(edit.to).length;
    if (save.length < MOST_EDITS_PER_CALL && text < TEXT_PER_SAVE) continue;
    yield save;
    [save, text] = [[], 0];
  }
  if (save.length > 0) yield save;
}
