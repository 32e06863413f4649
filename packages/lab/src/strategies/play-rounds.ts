import type { FlatBetting } from "@boxman/engine/kit";
import { addSample, noSums, type Sums } from "../statistics/intervals.ts";
import { controllerOf, kitOf, type LabThread, type SerialisedVariant } from "../variant.ts";

export interface RoundsTask extends FlatBetting {
  readonly game: string;
  readonly variant: SerialisedVariant;
}

interface RoundsResult {
  readonly sums: Sums;
  readonly stake: number;
  readonly fired: ReadonlySet<string>;
}

export function playRounds(thread: LabThread, { game, variant, ...betting }: RoundsTask): RoundsResult {
  const controller = controllerOf(thread, variant, { watched: true });
  const sums = noSums();
  const fired = new Set<string>();
  const record = (gain: number, staked: number): void => addSample(sums, -gain, staked);
  const stake = thread.firing.during(fired, () => kitOf(thread, game).rounds?.play(controller, betting, record));
  return { sums, stake: stake ?? 0, fired };
}
