import { type Change, changedPaths, describeChanges, pageOf } from "./drafts/changes.ts";
import type { Drafts } from "./drafts/drafts.ts";
import { clashingPaths } from "./drafts/move.ts";
import type { EditableReleases } from "./editable-releases.ts";
import type { ConsoleThread } from "./thread/console-thread.ts";

export interface ChangePage {
  readonly changes: readonly Change[];
  /** How many changes there are on all the pages. */
  readonly total: number;
}

/** What a draft changes, to be read before it is published. */
export interface DraftReview extends ChangePage {
  readonly revision: number;
}

/** What has gone live since a draft's base. The changes that clash with the draft's come first. */
export interface Arrivals extends ChangePage {
  readonly revision: number;
  readonly live: string;
  /** The draft's side of each clash on this page. */
  readonly clashes: readonly Change[];
  readonly totalClashes: number;
}

/** Lists the differences between drafts and releases, a page at a time. */
export class Comparisons {
  private readonly editables: EditableReleases;
  private readonly drafts: Drafts;
  private readonly thread: ConsoleThread;

  constructor(editables: EditableReleases, drafts: Drafts, thread: ConsoleThread) {
    this.editables = editables;
    this.drafts = drafts;
    this.thread = thread;
  }

  async ofReleases(from: string, to: string, page: number): Promise<ChangePage> {
    const [before, after] = [await this.editables.released(from), await this.editables.released(to)];
    const paths = await changedPaths(before, after);
    return { changes: await describeChanges(this.thread, before, after, pageOf(paths, page)), total: paths.length };
  }

  async review(id: string, page: number): Promise<DraftReview> {
    const draft = await this.drafts.read(id);
    const paths = pageOf([...draft.fields.keys()].sort(), page);
    const [before, after] = [await this.editables.released(draft.base), await this.drafts.editableOf(draft)];
    const changes = await describeChanges(this.thread, before, after, paths);
    return { revision: draft.revision, changes, total: draft.fields.size };
  }

  async arrivals(id: string, page: number): Promise<Arrivals> {
    const draft = await this.drafts.read(id);
    const [base, live] = [await this.editables.released(draft.base), await this.editables.live()];
    const clashing = new Set(await clashingPaths({ base, fields: draft.fields, live }));
    const others = (await changedPaths(base, live)).filter((path) => !clashing.has(path));
    const paths = pageOf([...clashing, ...others], page);
    const own = paths.filter((path) => clashing.has(path));
    return {
      revision: draft.revision,
      live: live.base,
      changes: await describeChanges(this.thread, base, live, paths),
      total: clashing.size + others.length,
      clashes: await describeChanges(this.thread, base, await this.drafts.editableOf(draft), own),
      totalClashes: clashing.size,
    };
  }
}
