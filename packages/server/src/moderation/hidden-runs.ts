import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { audit } from "../accounts/audit.ts";
import type { Core } from "../core.ts";
import type { Database } from "../database/store.ts";

/** A run is named by what its board shows, because its table's id may be a secret, even from staff. */
export const runKeySchema = z.object({ partySize: z.int32(), score: z.number(), finishedAt: z.int().min(0).max(1e14) });

type RunKey = z.output<typeof runKeySchema>;

export interface HiddenRun extends RunKey {
  readonly game: string;
  readonly players: readonly string[];
  readonly hiddenAt: number;
}

const RUNS_SHOWN = 200;

/** Takes a run off every board, or puts it back. Its players keep it in their history. */
export async function setRunHidden(db: Database, actorId: string, key: RunKey, hidden: boolean): Promise<void> {
  await db.$transaction(async (tx) => {
    const run = await tx.runResult.findFirst({ where: { ...key, finishedAt: new Date(key.finishedAt) } });
    if (!run) throw new BoxmanError("NO_SUCH_RUN", "There is no such run.");
    if ((run.hiddenAt !== null) === hidden) return;
    const { roomId, game, score, board, finishedAt } = run;
    await tx.runResult.update({ where: { roomId }, data: { hiddenAt: hidden ? new Date() : null } });
    const action = `moderation.${hidden ? "hide" : "show"}-run`;
    await audit(tx, actorId, action, `A ${game} run of ${score}`, { board, finished: finishedAt.toISOString() });
  });
}

/** Lists the runs that were hidden last. */
export async function hiddenRuns({ db, names }: Core): Promise<HiddenRun[]> {
  const runs = await db.runResult.findMany({
    where: { hiddenAt: { gt: new Date(0) } },
    orderBy: { hiddenAt: "desc" },
    take: RUNS_SHOWN,
    include: { room: { select: { formerNames: true } } },
  });
  return runs.map(({ game, players, partySize, score, finishedAt, hiddenAt, room }) => ({
    game,
    players: names.shownList(players, room.formerNames),
    partySize: partySize ?? 0,
    score,
    finishedAt: finishedAt.getTime(),
    hiddenAt: hiddenAt?.getTime() ?? 0,
  }));
}
