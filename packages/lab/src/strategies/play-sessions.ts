import { BoxmanError, type Json, type TableCore } from "@boxman/engine";
import type { Edge, WagerKit, WagerTable } from "@boxman/engine/kit";
import { Distribution } from "../statistics/distribution.ts";
import { addSample, noSums, type Sums } from "../statistics/intervals.ts";
import { controllerOf, kitOf, type LabHost, type PackedVariant } from "../variant.ts";

interface TableTask {
  readonly game: string;
  readonly variant: PackedVariant;
  readonly table: WagerTable;
}

export interface SessionsTask extends TableTask {
  readonly strategy: Json;
  readonly bankroll: number | null;
  readonly seeds: readonly string[];
  /** In each session. */
  readonly rolls: number;
  /** The rolls that make one sample for the intervals. */
  readonly block: number;
}

export interface SessionsResult {
  readonly perRoll: Sums;
  readonly perWagered: Sums;
  readonly sessions: number;
  readonly ruined: number;
  /** How many sessions ended with each bankroll. */
  readonly endings: ReadonlyMap<number, number>;
}

export function wagersOf(host: LabHost, game: string): WagerKit<TableCore, unknown> {
  const kit = kitOf(host, game);
  if (kit.wagers) return kit.wagers;
  throw new BoxmanError(
    "NO_STANDING_BETS",
    `${kit.game.name} has no betting strategies or exact edges. Simulate whole runs.`,
  );
}

let last: { key: string; begin: ReturnType<WagerKit<TableCore, unknown>["sessions"]> } | undefined;

/** A game may learn as it plays a strategy, so the tasks of one job share what begins its sessions. */
function sessionsOf(
  host: LabHost,
  { game, variant, table, strategy }: SessionsTask,
): NonNullable<typeof last>["begin"] {
  const key = variant + JSON.stringify([table, strategy]);
  if (last?.key !== key)
    last = { key, begin: wagersOf(host, game).sessions(controllerOf(host, variant), table, strategy) };
  return last.begin;
}

export function playSessions(host: LabHost, task: SessionsTask): SessionsResult {
  const { bankroll, seeds, rolls, block } = task;
  const begin = sessionsOf(host, task);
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
  host: LabHost,
  task: TableTask & { readonly bet?: string; readonly stake?: number },
): Edge[] {
  return wagersOf(host, task.game).edges(controllerOf(host, task.variant), task.table, task);
}
