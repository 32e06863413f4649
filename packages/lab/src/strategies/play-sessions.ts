import { BoxmanError, type Json, type TableCore } from "@boxman/engine";
import type { Edge, SessionStop, WagerKit, WagerTable } from "@boxman/engine/kit";
import { Distribution } from "../statistics/distribution.ts";
import { addSample, noSums, type Sums } from "../statistics/intervals.ts";
import { controllerOf, kitOf, type LabHost, type LabThread, type SerialisedVariant } from "../variant.ts";

interface TableTask {
  readonly game: string;
  readonly variant: SerialisedVariant;
  readonly table: WagerTable;
}

export interface SessionsTask extends TableTask {
  readonly strategy: Json;
  readonly bankroll: number | null;
  readonly seed: string;
  /** These sessions are played one after another, on the dice of the one seed. */
  readonly sessions: number;
  /** Each session plays this many rolls. */
  readonly rolls: number;
  /** This many rolls count as one sample when the intervals are computed. */
  readonly block: number;
}

export interface SessionsResult {
  readonly perRoll: Sums;
  readonly perWagered: Sums;
  readonly sessions: number;
  readonly ruined: number;
  /** Counts the sessions that reached each of the limits that the strategy has. */
  readonly stops: Readonly<Partial<Record<SessionStop, number>>>;
  readonly notes: readonly string[];
  /** Counts the sessions that ended with each bankroll. */
  readonly endings: ReadonlyMap<number, number>;
}

function wagersOf(host: LabHost, game: string): WagerKit<TableCore, unknown> {
  const kit = kitOf(host, game);
  if (kit.wagers) return kit.wagers;
  throw new BoxmanError(
    "NO_STANDING_BETS",
    `${kit.game.name} has no betting strategies or exact edges. Simulate whole runs.`,
  );
}

export function playSessions(thread: LabThread, task: SessionsTask): SessionsResult {
  const { game, variant, table, strategy, bankroll, seed, sessions, rolls, block } = task;
  const key = variant + JSON.stringify([table, strategy]);
  if (thread.strategy?.key !== key) {
    const prepared = wagersOf(thread, game).sessions(controllerOf(thread, variant), table, strategy);
    thread.strategy = { key, sessions: prepared };
  }
  const { begin, notes, stops: limits } = thread.strategy.sessions;
  if (limits.length > 0 && bankroll === null) {
    const message = `This strategy ends a session at its ${limits.join(" or ")}, so give it a bankroll with --bankroll.`;
    throw new BoxmanError("NEEDS_BANKROLL", message);
  }
  const perRoll = noSums();
  const perWagered = noSums();
  const endings = new Distribution();
  const stops = Object.fromEntries(limits.map((limit) => [limit, 0]));
  let ruined = 0;
  const session = begin(seed, bankroll);
  for (let played = 0; played < sessions; played++, session.restart()) {
    while (session.rolls < rolls && !session.isOver) {
      const before = { rolls: session.rolls, net: session.net, wagered: session.wagered };
      session.play(Math.min(block, rolls - session.rolls));
      addSample(perRoll, session.net - before.net, session.rolls - before.rolls);
      addSample(perWagered, session.net - before.net, session.wagered - before.wagered);
    }
    ruined += Number(session.ruined);
    if (session.stop) stops[session.stop] = (stops[session.stop] ?? 0) + 1;
    if (bankroll !== null) endings.add(bankroll + session.net);
  }
  return { perRoll, perWagered, sessions, ruined, stops, notes, endings: endings.counts };
}

export function solveEdges(
  thread: LabThread,
  task: TableTask & { readonly bet?: string; readonly stake?: number },
): Edge[] {
  const query = { bet: task.bet, stake: task.stake, onProgress: thread.onTaskProgress };
  return wagersOf(thread, task.game).edges(controllerOf(thread, task.variant), task.table, query);
}
