import { addSample, type Estimate, noSums, proportion, ratio, type Sums } from "../statistics/intervals.ts";

/** Records how one run went in one stage. */
export interface StagePlay {
  readonly stage: number;
  /** Counts the actions of the bot that would take an input on the page. */
  inputs: number;
  /** Counts the rolls or hands. */
  plays: number;
  /** This is the sum, over those plays, of the share of the player's money that was staked. */
  staked: number;
  won: number;
  lost: number;
}

export interface StageFigures {
  readonly stage: number;
  /** Counts the runs that played this stage. */
  readonly runs: number;
  /** Counts those that ended here without a win. */
  readonly ended: number;
  /** This is `ended` as a share of `runs`. */
  readonly endRate: Estimate;
  /** These are the mean numbers of inputs, and of rolls or hands, that the stage took. */
  readonly inputs: number;
  readonly plays: number;
  /** This is the mean share of the player's money that was staked on a roll or a hand. It is null if there was none. */
  readonly stakedShare: number | null;
  /** These are the mean winnings, and the mean stakes lost, of a run in this stage. */
  readonly winnings: number;
  readonly lostStakes: number;
  /** This is `lostStakes` over `winnings`. It is null if nothing was won. */
  readonly lostToWon: number | null;
}

interface StageSums {
  ended: number;
  inputs: number;
  /** The shares staked are summed over the plays, and the stakes lost over the winnings. */
  readonly staked: Sums;
  readonly lost: Sums;
}

/** Accumulates how each stage went, over many runs. */
export class StageTally {
  private readonly byStage = new Map<number, StageSums>();

  add(stages: readonly StagePlay[], won: boolean): void {
    for (const play of stages) {
      const sums = this.byStage.get(play.stage) ?? { ended: 0, inputs: 0, staked: noSums(), lost: noSums() };
      this.byStage.set(play.stage, sums);
      sums.inputs += play.inputs;
      addSample(sums.staked, play.staked, play.plays);
      addSample(sums.lost, play.lost, play.won);
      if (!won && play === stages.at(-1)) sums.ended++;
    }
  }

  report(): StageFigures[] {
    return [...this.byStage]
      .sort(([a], [b]) => a - b)
      .map(([stage, { ended, inputs, staked, lost }]) => ({
        stage,
        runs: lost.n,
        ended,
        endRate: proportion(ended, lost.n),
        inputs: inputs / lost.n,
        plays: staked.x / lost.n,
        stakedShare: staked.x > 0 ? ratio(staked).value : null,
        winnings: lost.x / lost.n,
        lostStakes: lost.y / lost.n,
        lostToWon: lost.x > 0 ? ratio(lost).value : null,
      }));
  }
}
