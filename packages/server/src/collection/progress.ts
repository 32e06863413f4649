import type { FeatDef } from "@boxman/engine";

/** A player's record with one product, environment rule or mode, over the runs in which they had it. */
export interface RowRecord {
  readonly runs: number;
  readonly wins: number;
  /** The furthest stage reached. */
  readonly stage: number;
  /** The highest stake won, or 0. */
  readonly stake: number;
}

/** What an account has done in one game. It only ever grows. This is the format of `Progress.content`. */
export interface Progress {
  /** The total over all runs and the best single run, by the id of each feat. */
  readonly feats: Readonly<Record<string, { readonly total: number; readonly best: number }>>;
  /** A feat stays done, even if a designer raises its goal. */
  readonly done: readonly string[];
  readonly records: Readonly<Record<string, RowRecord>>;
  /** Which core has won which profile or mode, as `victory` writes it. */
  readonly victories: readonly string[];
}

export const NO_PROGRESS: Progress = { feats: {}, done: [], records: {}, victories: [] };

export function readProgress(content = "{}"): Progress {
  return { ...NO_PROGRESS, ...JSON.parse(content) };
}

export function victory(core: string, profileOrMode: string): string {
  return `${core} ${profileOrMode}`;
}

/** Adds one progress to another: that of a run to its player's, or a guest's to their account's. */
export function addProgress(a: Progress, b: Progress): Progress {
  return {
    feats: merged(a.feats, b.feats, (x, y) => ({ total: x.total + y.total, best: Math.max(x.best, y.best) })),
    done: [...new Set([...a.done, ...b.done])],
    records: merged(a.records, b.records, (x, y) => ({
      runs: x.runs + y.runs,
      wins: x.wins + y.wins,
      stage: Math.max(x.stage, y.stage),
      stake: Math.max(x.stake, y.stake),
    })),
    victories: [...new Set([...a.victories, ...b.victories])],
  };
}

/** Returns how far a player has got towards a feat's goal. It is the goal itself once the feat is done. */
export function towards({ id, over, goal }: FeatDef, { feats, done }: Progress): number {
  return done.includes(id) ? goal : Math.min(goal, feats[id]?.[over === "all" ? "total" : "best"] ?? 0);
}

export function isDone(feat: FeatDef, progress: Progress): boolean {
  return towards(feat, progress) === feat.goal;
}

function merged<T>(
  a: Readonly<Record<string, T>>,
  b: Readonly<Record<string, T>>,
  both: (x: T, y: T) => T,
): Record<string, T> {
  const all = { ...a };
  for (const [id, value] of Object.entries(b)) all[id] = a[id] ? both(a[id], value) : value;
  return all;
}
