import { BoxmanError, type CatalogRows } from "@boxman/engine";
import { isBitmap, type Manifest, type PackProblem, type PackSource } from "@boxman/packs";
import { audit } from "../accounts/audit.ts";
import type { Database, Rows } from "../database/store.ts";
import type { EditableReleases } from "./editable-releases.ts";
import type { ConsoleThread } from "./thread/console-thread.ts";
import type { FileDiff } from "./thread/file-diff.ts";

export interface VersionName {
  readonly name: string;
  readonly version: string;
}

export interface Submission extends VersionName {
  readonly hash: string;
  readonly game: string;
  readonly description: string;
  readonly author: string;
  readonly review: Rows.Review;
  readonly note: string | null;
  readonly yanked: boolean;
  readonly at: number;
}

export interface SubmissionDetails extends Submission, CatalogRows {
  readonly manifest: Manifest;
  /** The pack's files, except its bitmaps. */
  readonly source: PackSource;
  /** What the validator said when it was uploaded. */
  readonly report: { readonly problems: readonly PackProblem[]; readonly scenarios: number };
  /** What has changed since the last version that was approved. */
  readonly since: { readonly version: string; readonly files: readonly FileDiff[] } | null;
}

const SUBMISSIONS_SHOWN = 200;
const LISTED = {
  omit: { archive: true },
  include: { pack: { select: { owner: { select: { name: true } } } } },
} as const;

/** The queue of published packs that wait to be allowed into releases. */
export class Reviews {
  private readonly db: Database;
  private readonly editables: EditableReleases;
  private readonly thread: ConsoleThread;

  constructor(db: Database, editables: EditableReleases, thread: ConsoleThread) {
    this.thread = thread;
    this.db = db;
    this.editables = editables;
  }

  /** Lists pending versions with the oldest first, or decided versions with the newest first. */
  async list(review: Rows.Review): Promise<Submission[]> {
    const waiting = review === "pending";
    const rows = await this.db.packVersion.findMany({
      where: { review, ...(waiting && { yankedAt: null }) },
      orderBy: { createdAt: waiting ? "asc" : "desc" },
      take: SUBMISSIONS_SHOWN,
      ...LISTED,
    });
    return rows.map(toSubmission);
  }

  async dossier({ name, version }: VersionName): Promise<SubmissionDetails> {
    const row = await this.db.packVersion.findUnique({
      where: { packName_version: { packName: name, version } },
      ...LISTED,
    });
    if (!row) throw new BoxmanError("NO_SUCH_PACK", `There is no ${name} ${version}.`);
    const { pack, source } = await this.editables.bundle(row.bundleHash);
    const earlier = await this.db.packVersion.findFirst({
      where: { packName: name, review: "approved", createdAt: { lt: row.createdAt } },
      orderBy: { createdAt: "desc" },
      select: { version: true, bundleHash: true },
    });
    return {
      ...toSubmission(row),
      manifest: pack.manifest,
      products: pack.products,
      rules: pack.rules,
      modes: pack.modes ?? [],
      source: Object.fromEntries(Object.entries(source).filter(([path]) => !isBitmap(path))),
      report: JSON.parse(row.report),
      since: earlier && {
        version: earlier.version,
        files: await this.thread.call("diffFiles", {
          before: (await this.editables.bundle(earlier.bundleHash)).source,
          after: source,
        }),
      },
    };
  }

  async decide(actorId: string, { name, version }: VersionName, review: Rows.Review, note: string): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const { count } = await tx.packVersion.updateMany({
        where: { packName: name, version },
        data: { review, reviewNote: note || null },
      });
      if (count === 0) throw new BoxmanError("NO_SUCH_PACK", `There is no ${name} ${version}.`);
      await audit(tx, actorId, `pack.${review}`, `${name} ${version}`, { note });
    });
  }
}

function toSubmission(row: Omit<Rows.PackVersion, "archive"> & { pack: { owner: { name: string } } }): Submission {
  const { packName, version, bundleHash, game, description, pack, review, reviewNote, yankedAt, createdAt } = row;
  return {
    name: packName,
    version,
    hash: bundleHash,
    game,
    description,
    author: pack.owner.name,
    review,
    note: reviewNote,
    yanked: yankedAt !== null,
    at: createdAt.getTime(),
  };
}
