import type { CrapsEvent } from "@boxman/craps";
import type { GameEvent } from "@boxman/engine";

/** Returns a bettor's reward for the last ante that was cleared in these events. */
export function lastReward(events: readonly GameEvent[], player: string | undefined): number | undefined {
  return (events as readonly CrapsEvent[])
    .filter((event) => event.type === "POSTING")
    .findLast((posting) => posting.cause === "reward" && posting.player === player)?.amount;
}
