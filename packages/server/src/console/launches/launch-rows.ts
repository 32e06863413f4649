import { BoxmanError } from "@boxman/engine";
import { audit } from "../../accounts/audit.ts";
import type { Rows, Transaction } from "../../database/store.ts";
import { refusalFor } from "../../refusals.ts";
import { setDraftState } from "../drafts/draft-row.ts";
import type { Notices } from "../notices.ts";

/** A launch with its draft's name, which is the name that it goes by. */
export type NamedLaunch = Rows.Launch & { readonly draft: { readonly name: string } };

export const NAMED = { draft: { select: { name: true } } } as const;

/** This filter matches the launches that have not ended. */
export const PENDING = { state: { in: ["scheduled", "staged"] } } satisfies Rows.Prisma.LaunchWhereInput;

/** A launch with this share is published, with no rollout. */
export const EVERYONE = 100;

/**
 * Makes every change to what players get take turns, across processes, until the transaction ends. Any row would do,
 * and the first publication is one that always exists. Take this lock before a draft's.
 */
export async function lockLaunches(tx: Transaction): Promise<void> {
  await tx.$executeRaw`UPDATE "Publication" SET "note" = "note" WHERE "number" = 1`;
}

/** Returns a launch, and throws if it is in none of the given states. With no states, any will do. */
export async function launchIn(tx: Transaction, id: string, ...states: Rows.LaunchState[]): Promise<NamedLaunch> {
  const launch = await tx.launch.findUnique({ where: { id }, include: NAMED });
  if (!launch) throw new BoxmanError("NO_SUCH_LAUNCH", "There is no such schedule or rollout.");
  if (states.length === 0 || states.includes(launch.state)) return launch;
  throw new BoxmanError("LAUNCH_CONFLICT", `"${launch.draft.name}" is ${launch.state}.`);
}

export function auditLaunch(
  tx: Transaction,
  actorId: string | null,
  action: string,
  { id, draftId, releaseId, draft }: NamedLaunch,
  detail: object,
): Promise<void> {
  return audit(tx, actorId, `release.${action}`, draft.name, { launch: id, draft: draftId, releaseId, ...detail });
}

/** Ends a launch, and opens its draft again with its approvals. */
export async function stopLaunch(
  tx: Transaction,
  actorId: string | null,
  launch: NamedLaunch,
  reason: string,
): Promise<void> {
  await tx.launch.update({ where: { id: launch.id }, data: { state: "stopped", reason, endedAt: new Date() } });
  await setDraftState(tx, launch.draftId, "open");
  await auditLaunch(tx, actorId, "stop", launch, { was: launch.state, reason });
}

export function announceStop(notices: Notices, { id, draft, authorId }: NamedLaunch, reason: string): void {
  notices.emit("stopped", { launch: id, name: draft.name, authorId, reason });
}

/** Returns why a launch cannot go on. Throws the error again if it may pass, as when the database is away. */
export function lastingReason(error: unknown): string {
  const { status, message } = refusalFor(error);
  if (status >= 500 || status === 429) throw error;
  return message;
}
