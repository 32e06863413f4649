import { BoxmanError, type Json, type TableCore } from "@boxman/engine";
import type { Edge, WagerKit, WagerTable } from "@boxman/engine/kit";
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
  readonly seeds: readonly string[];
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
  const { game, variant, table, strategy, bankroll, seeds, rolls, block } = task;
  const key = variant + JSON.stringify([table, strategy]);
  if (thread.strategy?.key !== key) {
    thread.strategy = { key, begin: wagersOf(thread, game).sessions(controllerOf(thread, variant), table, strategy) };
  }
  const { begin } = thread.strategy;
  const perRoll = noSums();
  const perWagered = noSums();
  const endings = new Distribution();
  let ruined = 0;
  for (const seed of seeds) {
    const session = begin(seed, bankroll);
    while (session.rolls < rolls && !session.ruined) {
      const before = { rolls: session.rolls, net: session.net, wagered: session.wagered };
      session.play(Math.min(block, rolls - session.rolls));
      addSample(perRoll, session.net - before.net, session.rolls - before.rolls);
      addSample(perWagered, session.net - before.net, session.wagered - before.wagered);
    }
    ruined += Number(session.ruined);
    if (bankroll !== null) endings.add(bankroll + session.net);
  }
  return { perRoll, perWagered, sessions: seeds.length, ruined, endings: endings.counts };
}

export function solveEdges(
  thread: LabThread,
  task: TableTask & { readonly bet?: string; readonly stake?: number },
): Edge[] {
  return wagersOf(thread, task.game).edges(controllerOf(thread, task.variant), task.table, task);
}
