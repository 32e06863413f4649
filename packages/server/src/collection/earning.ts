import { type Content, type FeatDef, findSeat, type RunStatus } from "@boxman/engine";
import type { Transaction } from "../database/store.ts";
import { DEFAULT_PROFILE } from "../releases/release.ts";
import type { Change } from "../rooms/snapshot.ts";
import { addProgress, isDone, type Progress, victory } from "./progress.ts";
import type { SeatTally } from "./seat-tally.ts";
import { changeProgress } from "./stored-progress.ts";

/**
 * What a seat's run has added to its player's progress so far. It is kept in `Member.earned`, so that only the rest is
 * added the next time, and so that the end of the run can tell of it.
 */
export interface Earned {
  /** The run's number for each feat, by its id. */
  readonly feats: Readonly<Record<string, number>>;
  /** The run is in the record of these rows. */
  readonly rows: readonly string[];
  readonly won: boolean;
  /** The feats that this run completed, and the victories that it was the first to win. */
  readonly done: readonly string[];
  readonly victories: readonly string[];
}

const NOTHING: Earned = { feats: {}, rows: [], won: false, done: [], victories: [] };

/** One player's part in a run as it stands. */
interface SeatRun extends SeatTally {
  readonly run: RunStatus;
  readonly core: string | undefined;
}

export function readEarned(stored: string | null): Earned {
  return stored ? JSON.parse(stored) : NOTHING;
}

/**
 * Adds what a table's players have done to their accounts. It runs in the transaction that stores a log entry, which is
 * what makes it happen exactly once.
 */
export async function storeEarnings(tx: Transaction, change: Change): Promise<void> {
  const { id: roomId, game, profile, ranked } = change.config;
  // A table begins as ranked unless it is private or someone chose its seed.
  const runs = ranked ? seatRuns(change) : undefined;
  if (!runs?.size) return;
  // Writing the rows locks them, so that a guest who signs up just now moves either before all this or after it.
  const where = { roomId, OR: [{ since: { in: [...runs.keys()] } }, { earned: { not: null } }] };
  const members = await tx.member.updateManyAndReturn({ where, data: { roomId } });
  // Every table takes its accounts in the same order, so that no two wait for each other.
  for (const { userId, since, earned } of members.toSorted((a, b) => (a.userId < b.userId ? -1 : 1))) {
    const seatRun = runs.get(since);
    if (!seatRun) continue;
    // An account that has two seats at a table has played the run once.
    const late = seatRun.late || members.some((other) => other.userId === userId && other.since < since);
    const after = await changeProgress(tx, userId, game, (progress) =>
      earn(progress, readEarned(earned), { ...seatRun, late }, change.controller.content, profile),
    );
    await tx.member.updateMany({ where: { roomId, since }, data: { earned: JSON.stringify(after.earned) } });
  }
}

/** Finds each player's part in a run that has begun. One who has just left has the part that they had before. */
function seatRuns({ controller, before, after }: Change): Map<number, SeatRun> {
  const runs = new Map<number, SeatRun>();
  for (const { state, members, seatTallies } of [before, after]) {
    const { run } = controller.status(state);
    for (const { player, since } of members) {
      const tally = seatTallies?.[since];
      if (tally && run?.plays) runs.set(since, { ...tally, run, core: findSeat(state, player)?.loadout.core?.id });
    }
  }
  return runs;
}

function numberFor(feat: FeatDef, { run, core, counts, late }: SeatRun, { mode }: Content): number {
  if ((feat.core && feat.core !== core) || (feat.mode && !mode?.lineage.includes(feat.mode))) return 0;
  if (feat.measure === "events") return counts[feat.id] ?? 0;
  const { won, ended, score, stage, lastStage = stage } = run;
  return late ? 0 : { runs: Number(won || ended !== null), wins: Number(won), stage: lastStage, score }[feat.measure];
}

function earn(
  before: Progress,
  was: Earned,
  seatRun: SeatRun,
  content: Content,
  profile: string,
): { progress: Progress; earned: Earned } {
  const { run, core, late, held } = seatRun;
  const { mode } = content;
  const numbers = content.feats
    .map((feat) => [feat.id, Math.max(was.feats[feat.id] ?? 0, numberFor(feat, seatRun, content))] as const)
    .filter(([, number]) => number > 0);
  const won = run.won && !late;
  // A won run may stand at a stage that it never played, whose rule it has then not met.
  const rules = (run.lastStage ?? run.stage) === run.stage ? (run.rulesMet ?? []) : [];
  const rows = late ? [] : [...new Set([...was.rows, ...held, ...rules, ...(mode ? [mode.id] : [])])];
  const stake = mode?.stake ?? Number(profile === DEFAULT_PROFILE);
  const records = rows.map((id) => {
    const isNew = !was.rows.includes(id);
    const wins = Number(won && (isNew || !was.won));
    return [id, { runs: Number(isNew), wins, stage: run.lastStage ?? run.stage, stake: won ? stake : 0 }] as const;
  });
  // To win a stake is to win those below it, which a friend at the host's table may not have.
  const beaten = mode?.stake ? mode.lineage.slice(-mode.stake) : [profile];
  const victories = won && core ? beaten.map((each) => victory(core, each)) : [];
  const added = addProgress(before, {
    feats: Object.fromEntries(numbers.map(([id, best]) => [id, { best, total: best - (was.feats[id] ?? 0) }])),
    done: [],
    records: Object.fromEntries(records),
    victories,
  });
  const done = content.feats.filter((feat) => isDone(feat, added));
  return {
    progress: { ...added, done: [...new Set([...added.done, ...done.map(({ id }) => id)])] },
    earned: {
      feats: Object.fromEntries(numbers),
      rows,
      won,
      done: [...was.done, ...done.flatMap((feat) => (isDone(feat, before) ? [] : feat.id))],
      victories: [...was.victories, ...victories.filter((each) => !before.victories.includes(each))],
    },
  };
}
