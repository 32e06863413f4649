import { BoxmanError } from "@boxman/engine";
import { audit } from "../accounts/audit.ts";
import type { Core } from "../core.ts";
import type { Database } from "../database/store.ts";
import { nameKey } from "./names.ts";

/** What a report is about: a player's name, or a pack. */
export interface Subject {
  readonly kind: "name" | "pack";
  readonly subject: string;
}

export interface Reported extends Subject {
  readonly reports: number;
  readonly firstAt: number;
  /** The latest few reports. */
  readonly latest: readonly { readonly id: string; readonly by: string; readonly reason: string }[];
}

const SUBJECTS_SHOWN = 50;
const REASONS_SHOWN = 5;

/** Adds a report to the queue. A second one by the same person about the same thing replaces their first. */
export async function fileReport(
  { db, names }: Core,
  reporterId: string,
  { kind, subject: given, reason }: Subject & { readonly reason: string },
): Promise<void> {
  if (kind === "pack" && !(await db.pack.findUnique({ where: { name: given } }))) {
    throw new BoxmanError("NO_SUCH_PACK", `The registry has no pack ${given}.`);
  }
  if (kind === "name" && (names.shown(given) !== given || [...names.hidden.value.values()].includes(given))) {
    throw new BoxmanError("NAME_HIDDEN", "That name is already hidden.");
  }
  const key = { reporterId, kind, subject: kind === "name" ? nameKey(given) : given };
  await db.report.upsert({ where: { reporterId_kind_subject: key }, create: { ...key, reason }, update: { reason } });
}

/** Lists what has been reported, with the most reported first and then the oldest. `more` says that it is not all. */
export async function reportQueue(db: Database): Promise<{ subjects: Reported[]; more: boolean }> {
  const groups = await db.report.groupBy({
    by: ["kind", "subject"],
    _count: { subject: true },
    _min: { createdAt: true },
    orderBy: [{ _count: { subject: "desc" } }, { _min: { createdAt: "asc" } }],
    take: SUBJECTS_SHOWN + 1,
  });
  const subjects: Reported[] = [];
  for (const { kind, subject, _count, _min } of groups.slice(0, SUBJECTS_SHOWN)) {
    const rows = await db.report.findMany({
      where: { kind, subject },
      orderBy: { createdAt: "desc" },
      take: REASONS_SHOWN,
      include: { reporter: { select: { name: true } } },
    });
    const latest = rows.map(({ reporterId, reporter, reason }) => ({ id: reporterId, by: reporter.name, reason }));
    const firstAt = _min.createdAt?.getTime() ?? 0;
    subjects.push({ kind: kind === "pack" ? kind : "name", subject, reports: _count.subject, firstAt, latest });
  }
  return { subjects, more: groups.length > SUBJECTS_SHOWN };
}

/** Takes all the reports about one thing out of the queue. */
export async function closeReports(
  db: Database,
  actorId: string,
  { kind, subject }: Subject,
  outcome: "dismiss" | "uphold",
): Promise<void> {
  await db.$transaction(async (tx) => {
    const { count } = await tx.report.deleteMany({ where: { kind, subject } });
    if (count > 0) await audit(tx, actorId, `moderation.${outcome}`, subject, { kind, reports: count });
  });
}
