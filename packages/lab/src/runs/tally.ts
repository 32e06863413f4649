import { isInPool, type ProductDef, type Profile } from "@boxman/engine";
import { Distribution, type Spread } from "../statistics/distribution.ts";
import { addSample, type Estimate, noSums, proportion, ratio } from "../statistics/intervals.ts";
import { canFire } from "./firing.ts";
import type { RunResult } from "./play-run.ts";
import { type StageFigures, StageTally } from "./stage-tally.ts";

export interface ProductFigures {
  readonly id: string;
  /** This is the share of runs in which the product was offered. */
  readonly offerRate: number;
  /** This is the share of those runs in which it was taken. */
  readonly pickRate: number;
  readonly picks: number;
  /** This is the win rate of the runs that took it. */
  readonly wins: Estimate;
  /**
   * This is the win rate of the runs that took the product, minus that of all runs that reached the stage at which it
   * was taken. It shows only a correlation. To measure the product's effect, grant it in one arm of a comparison.
   */
  readonly lift: Estimate | null;
  /**
   * Of the runs that held the product, this is the share in which one of its hooks changed a value or gave a command.
   * It is null if no run held it, or if it has no such hook.
   */
  readonly fireRate: number | null;
}

/** Lists the products about which the runs say nothing. */
export interface Unused {
  /** These are in the pool, but no run was offered or given them. */
  readonly neverOffered: readonly string[];
  /** These were offered, but no run ever held them. */
  readonly neverPicked: readonly string[];
  /** These were held, but none of their hooks ever changed a value or gave a command. */
  readonly neverFired: readonly string[];
}

export interface RunsReport {
  readonly runs: number;
  readonly winRate: number;
  /** This is the win rate with its confidence interval. */
  readonly wins: Estimate;
  /** This is the mean stage reached. At craps a stage is an ante. */
  readonly stage: Estimate;
  /** Gives the share of runs that reached each stage. */
  readonly survival: readonly (Estimate & { readonly stage: number })[];
  /** Says how each stage went, for the runs that played it. */
  readonly stages: readonly StageFigures[];
  /** Counts the runs that ended in each way. */
  readonly endings: Readonly<Record<string, number>>;
  /** Describes how many rolls or hands the winning runs took. */
  readonly winningPlays: Spread | null;
  /** Describes how many actions they took. */
  readonly winningInputs: Spread | null;
  readonly bankroll: Spread | null;
  readonly score: Spread | null;
  readonly products: readonly ProductFigures[];
  readonly unused: Unused;
  /** For each product that faulted, counts the runs that benched it. */
  readonly benched: Readonly<Record<string, number>>;
}

interface Outcomes {
  runs: number;
  wins: number;
}

function count(tallies: Map<number, Outcomes>, stage: number, won: boolean): void {
  const outcomes = tallies.get(stage) ?? { runs: 0, wins: 0 };
  outcomes.runs++;
  outcomes.wins += Number(won);
  tallies.set(stage, outcomes);
}

function increase(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Accumulates the figures of many runs, in memory that does not grow with their number. */
export class RunTally {
  private readonly stages = noSums();
  private readonly byLastStage = new Map<number, Outcomes>();
  private readonly endings = new Map<string, number>();
  private readonly offers = new Map<string, number>();
  private readonly picks = new Map<string, Map<number, Outcomes>>();
  private readonly benched = new Map<string, number>();
  private readonly winningPlays = new Distribution();
  private readonly bankroll = new Distribution();
  private readonly score = new Distribution();
  private readonly winningInputs = new Distribution();
  private readonly byStage = new StageTally();
  private readonly holds = new Map<string, number>();
  private readonly firings = new Map<string, number>();
  private readonly products: ReadonlyMap<string, ProductDef>;
  private readonly profile: Profile;

  /** `products` are those of the game that is played, under `profile`. */
  constructor(products: readonly ProductDef[] = [], profile: Profile = {}) {
    this.products = new Map(products.map((def) => [def.id, def]));
    this.profile = profile;
  }

  add(run: RunResult): void {
    this.byStage.add(run.stages, run.won);
    // A product can fire without having been picked or granted, as when it takes the place of another.
    for (const id of new Set([...run.granted, ...run.picked.map(([id]) => id), ...run.fired])) increase(this.holds, id);
    for (const id of run.fired) increase(this.firings, id);
    if (run.won) this.winningInputs.add(run.stages.reduce((sum, { inputs }) => sum + inputs, 0));
    addSample(this.stages, run.stage);
    count(this.byLastStage, run.stage, run.won);
    increase(this.endings, run.ended);
    for (const id of new Set([...run.offered, ...run.picked.map(([id]) => id)])) increase(this.offers, id);
    for (const id of run.benched) increase(this.benched, id);
    for (const [id, stage] of run.picked) {
      const byStage = this.picks.get(id) ?? new Map<number, Outcomes>();
      count(byStage, stage, run.won);
      this.picks.set(id, byStage);
    }
    if (run.won) this.winningPlays.add(run.plays);
    this.bankroll.add(run.bankroll);
    this.score.add(run.score);
  }

  report(): RunsReport {
    const { runs, wins } = this.reaching(0);
    const last = Math.max(0, ...this.byLastStage.keys());
    return {
      runs,
      winRate: runs === 0 ? 0 : wins / runs,
      wins: proportion(wins, runs),
      stage: ratio(this.stages),
      survival: Array.from({ length: last }, (_, index) => ({
        stage: index + 1,
        ...proportion(this.reaching(index + 1).runs, runs),
      })),
      stages: this.byStage.report(),
      endings: Object.fromEntries(this.endings),
      winningPlays: this.winningPlays.spread(),
      winningInputs: this.winningInputs.spread(),
      bankroll: this.bankroll.spread(),
      score: this.score.spread(),
      products: [...this.offers].sort().map(([id, offers]) => this.figuresOf(id, offers, runs)),
      unused: this.unused(),
      benched: Object.fromEntries(this.benched),
    };
  }

  private unused(): Unused {
    const { offers, holds } = this;
    const unheld = [...this.products.values()].filter(({ id }) => !holds.has(id));
    // A modifier is offered as a part of another product, so it is seen only once it is held.
    const wasOffered = ({ id, kind }: ProductDef): boolean => offers.has(id) || kind === "modifier";
    const candidates = unheld.filter((def) => offers.has(def.id) || isInPool(def, this.profile));
    return {
      neverOffered: candidates.flatMap((def) => (wasOffered(def) ? [] : def.id)).sort(),
      neverPicked: candidates.flatMap((def) => (wasOffered(def) ? def.id : [])).sort(),
      neverFired: [...holds.keys()].filter((id) => this.fireRate(id) === 0).sort(),
    };
  }

  private fireRate(id: string): number | null {
    const def = this.products.get(id);
    const holds = this.holds.get(id);
    return def && holds && canFire(def) ? (this.firings.get(id) ?? 0) / holds : null;
  }

  private reaching(stage: number): Outcomes {
    const total = { runs: 0, wins: 0 };
    for (const [last, { runs, wins }] of this.byLastStage) {
      if (last < stage) continue;
      total.runs += runs;
      total.wins += wins;
    }
    return total;
  }

  private figuresOf(id: string, offers: number, runs: number): ProductFigures {
    const taken = { runs: 0, wins: 0 };
    let expectedWins = 0;
    for (const [stage, outcomes] of this.picks.get(id) ?? []) {
      const all = this.reaching(stage);
      taken.runs += outcomes.runs;
      taken.wins += outcomes.wins;
      expectedWins += (outcomes.runs * all.wins) / all.runs;
    }
    const wins = proportion(taken.wins, taken.runs);
    const { value, low, high } = wins;
    const usual = expectedWins / taken.runs;
    const lift = taken.runs > 0 ? { value: value - usual, low: low - usual, high: high - usual } : null;
    return {
      id,
      offerRate: offers / runs,
      pickRate: taken.runs / offers,
      picks: taken.runs,
      wins,
      lift,
      fireRate: this.fireRate(id),
    };
  }
}
