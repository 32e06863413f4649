import type { Prune } from "../pruner.ts";
import { JOBS_LISTED } from "./jobs.ts";
import { UNFINISHED } from "./queue.ts";

const KEPT_MS = 30 * 86_400_000;

/** Removes finished jobs that are old, and so far down their subject's list that it no longer shows them. */
export const pruneJobs: Prune = async (db, take) => {
  const old = { createdAt: { lt: new Date(Date.now() - KEPT_MS) }, state: { notIn: UNFINISHED } };
  const [crowded] = await db.job.groupBy({
    by: ["subject", "kind"],
    where: old,
    having: { kind: { _count: { gt: JOBS_LISTED } } },
    orderBy: { subject: "asc" },
    take: 1,
  });
  if (!crowded) return 0;
  const hidden = await db.job.findMany({
    where: { subject: crowded.subject, kind: crowded.kind, ...old },
    orderBy: { createdAt: "desc" },
    skip: JOBS_LISTED,
    take,
    select: { id: true },
  });
  return (await db.job.deleteMany({ where: { id: { in: hidden.map(({ id }) => id) } } })).count;
};
