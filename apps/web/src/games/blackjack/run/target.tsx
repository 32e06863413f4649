import type { CheckpointView, RunView } from "@boxman/blackjack";
import type { ReactNode } from "react";
import { money } from "#table/pieces/money.ts";
import { Meter, Stat } from "#table/pieces/panel.tsx";
import { useWide } from "#table/pieces/use-wide.ts";

/** With this many rounds left or fewer, their number is a warning. */
const FEW_ROUNDS = 3;

interface TargetProps {
  readonly run: RunView;
  readonly checkpoint: CheckpointView;
}

export function StageStat({ run, checkpoint: { lastStage } }: TargetProps): ReactNode {
  return (
    <Stat label="Stage">
      {run.stage}
      {lastStage && <span className="text-muted text-sm">/{lastStage}</span>}
    </Stat>
  );
}

export function RoundsLeftStat({ checkpoint: { roundsLeft } }: Pick<TargetProps, "checkpoint">): ReactNode {
  return (
    <Stat label={useWide() ? "Rounds left" : "Left"}>
      <span className={roundsLeft <= FEW_ROUNDS ? "text-bad" : undefined}>{roundsLeft}</span>
    </Stat>
  );
}

/** Shows the stage's target, how far off it is, and what clearing it pays. */
export function Target({ run: { netAssets, ended }, checkpoint }: TargetProps): ReactNode {
  const { target, reward, perRound, nextTarget } = checkpoint;
  const short = target - netAssets;
  const pays = [reward > 0 && money(reward, 1e6), perRound > 0 && `${money(perRound, 1e6)} for each round left`].filter(
    Boolean,
  );
  return (
    <div className="grid gap-1.5">
      <Meter label="Progress to the target" value={netAssets} goal={target} />
      <p className="flex items-baseline justify-between gap-2">
        <span className="whitespace-nowrap font-display text-xl leading-none">
          <span className="caption">Target</span> {money(target, 1e7)}
        </span>
        <span className="text-right text-[13px] leading-tight">
          {short > 0 ? `${money(short, 1e6)} to go` : !ended && "Still hold it after this round"}
        </span>
      </p>
      {!ended && (
        <p className="text-muted text-xs">
          {pays.length > 0 && `Clearing it pays ${pays.join(", plus ")}. `}
          {nextTarget ? `The next target is ${money(nextTarget, 1e7)}.` : "Clear it to win the run."}
        </p>
      )}
    </div>
  );
}
