/** What a rollout needs to know of one table that a player opened. */
export interface HostedTable {
  readonly staged: boolean;
  readonly share: number;
  readonly openedAt: number;
  readonly game: string;
  readonly profile: string;
  readonly faulted: boolean;
  /** Is null for free play, a run from a chosen seed and a run with company. */
  readonly run: "won" | "lost" | "abandoned" | "playing" | null;
}

/** How many players something is known of, and of how many it is true. */
export interface Count {
  players: number;
  hits: number;
}

export type Side = "live" | "staged";
export type Counts = Record<Side, Count>;

/** The counts of one step of a rollout, which is its time at one share. */
export interface StepTally {
  /** A hit is a player in the staged group, among those whose first table of the rollout was in this step. */
  readonly newcomers: Count;
  readonly faults: Counts;
  readonly returns: Counts;
  /** The keys are a game's id and a profile's name, with a space between them. */
  readonly scopes: Map<string, { readonly wins: Counts; readonly abandonment: Counts }>;
}

const HOUR_MS = 3_600_000;
/** A player has returned if they open another table between these times after their first. */
const RETURN_FROM_MS = 12 * HOUR_MS;
const RETURN_UNTIL_MS = 48 * HOUR_MS;

/**
 * Counts players, and not tables: each is at most one sample of each figure, so that one who plays a thousand runs
 * weighs no more than one who plays one. Steps are kept apart, because the groups' sizes change between them, and
 * pooling them would turn any difference between early and late players into a difference between the groups.
 */
export class GroupTally {
  /** The keys are the steps' shares. */
  readonly steps = new Map<number, StepTally>();
  private readonly knownUntil: number;

  /** `knownUntil` is the present, or the time at which the rollout ended. */
  constructor(knownUntil: number) {
    this.knownUntil = knownUntil;
  }

  /** Takes all of one player's tables. */
  addPlayer(unordered: readonly HostedTable[]): void {
    const tables = unordered.toSorted((a, b) => a.openedAt - b.openedAt);
    for (const share of new Set(tables.map((table) => table.share))) {
      const own = tables.filter((table) => table.share === share);
      const first = own[0] as HostedTable;
      const side = first.staged ? "staged" : "live";
      const step = this.step(share);
      // Those who come back may do so because of their group, so only newcomers can show whether the split is fair.
      if (first === tables[0]) add(step.newcomers, first.staged);
      add(
        step.faults[side],
        own.some(({ faulted }) => faulted),
      );
      if (first.openedAt + RETURN_UNTIL_MS <= this.knownUntil) {
        const later = tables.map(({ openedAt }) => openedAt - first.openedAt);
        add(
          step.returns[side],
          later.some((after) => after >= RETURN_FROM_MS && after <= RETURN_UNTIL_MS),
        );
      }
      addRuns(
        step,
        side,
        own.filter(({ run }) => run !== null),
      );
    }
  }

  step(share: number): StepTally {
    const step = this.steps.get(share) ?? {
      newcomers: noCount(),
      faults: noCounts(),
      returns: noCounts(),
      scopes: new Map(),
    };
    this.steps.set(share, step);
    return step;
  }
}

/** In each game and profile, a player's first run says whether they abandon, and their first finished one whether they win. */
function addRuns({ scopes }: StepTally, side: Side, runs: readonly HostedTable[]): void {
  const scopeOf = ({ game, profile }: HostedTable): string => `${game} ${profile}`;
  for (const scope of new Set(runs.map(scopeOf))) {
    const outcomes = runs.filter((table) => scopeOf(table) === scope).map(({ run }) => run);
    const counts = scopes.get(scope) ?? { wins: noCounts(), abandonment: noCounts() };
    scopes.set(scope, counts);
    if (outcomes[0] !== "playing") add(counts.abandonment[side], outcomes[0] === "abandoned");
    const finished = outcomes.find((run) => run === "won" || run === "lost");
    if (finished) add(counts.wins[side], finished === "won");
  }
}

function add(count: Count, hit: boolean): void {
  count.players++;
  if (hit) count.hits++;
}

function noCount(): Count {
  return { players: 0, hits: 0 };
}

function noCounts(): Counts {
  return { live: noCount(), staged: noCount() };
}
