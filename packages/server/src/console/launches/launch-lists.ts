import type { Database, Prisma, Rows } from "../../database/store.ts";
import { NAMED, PENDING } from "./launch-rows.ts";

export interface LaunchInfo
  extends Pick<Rows.Launch, "id" | "state" | "note" | "playerNote" | "share" | "faultLimit" | "reason" | "number"> {
  readonly name: string;
  readonly draft: string;
  /** The draft's revision, which an approval must name. */
  readonly revision: number;
  readonly base: string;
  readonly release: string;
  readonly author: string | null;
  readonly dueAt: number;
  readonly stagedAt: number | null;
  readonly endedAt: number | null;
}

const MOST_LISTED = 500;

/** Lists launches, with the last to be made first. */
export async function listLaunches(
  db: Database,
  where: Prisma.LaunchWhereInput,
  take = MOST_LISTED,
): Promise<LaunchInfo[]> {
  const rows = await db.launch.findMany({
    where,
    orderBy: { createdAt: "desc" },
    take,
    include: { draft: { select: { ...NAMED.draft.select, revision: true } }, author: { select: { name: true } } },
  });
  return rows.map(({ draft, draftId, baseId, releaseId, author, authorId: _, createdAt: __, ...launch }) => ({
    ...launch,
    ...draft,
    draft: draftId,
    base: baseId,
    release: releaseId,
    author: author?.name ?? null,
    dueAt: launch.dueAt.getTime(),
    stagedAt: launch.stagedAt?.getTime() ?? null,
    endedAt: launch.endedAt?.getTime() ?? null,
  }));
}

/** This filter matches the launches that have not ended, and those that stopped and whose drafts have lain open since. */
export async function needingAttention(db: Database): Promise<Prisma.LaunchWhereInput> {
  const stopped = await db.launch.findMany({
    where: { state: "stopped", draft: { state: "open" } },
    orderBy: { createdAt: "desc" },
    distinct: "draftId",
    select: { id: true },
  });
  return { OR: [PENDING, { id: { in: stopped.map(({ id }) => id) } }] };
}
