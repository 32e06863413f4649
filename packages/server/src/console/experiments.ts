import { BoxmanError } from "@boxman/engine";
import { type Edge, readFaces } from "@boxman/engine/kit";
import {
  type ExploitReport,
  exactEdges,
  kitOf,
  type Lab,
  type Line,
  type Replay,
  RunMemory,
  type RunsReport,
  replayLine,
  type SearchReport,
  type SearchRequest,
  type Simulation,
  type SkillRange,
  searchExploits,
  searchPairs,
  simulateRuns,
  simulateSkills,
  type TuneReport,
  type TuneRequest,
  tune,
  type Variant,
  type Watch,
} from "@boxman/lab";
import { LRUCache } from "lru-cache";
import type { Core } from "../core.ts";
import type { Job, JobKind, JobRun } from "../jobs/jobs.ts";
import { previewBot } from "./editing/index.ts";
import type { Scope } from "./insights.ts";

/** How far a job has got, with its figures so far. */
export interface Progress<Report> {
  readonly share: number;
  readonly report: Report;
}

export interface SimulationInput extends Scope {
  readonly runs: number;
  readonly rules?: string;
  readonly bot?: string;
  /** The release and profile to compare with, which are played on the same seeds. */
  readonly against?: Omit<Scope, "game">;
  readonly stopsEarly?: boolean;
  /** If this is given, the best bot and the casual one play what the simulation with this id did. */
  readonly skillsOf?: string;
}

export interface SearchInput extends Scope, Pick<SearchRequest, "with" | "runs" | "bot"> {
  readonly among: readonly string[];
}

export type ExploitInput = Scope & { readonly runs: number };

export type TuningInput = Scope & Pick<TuneRequest, "winRate" | "knobs" | "runs">;

/** What one preview of a draft found, without its charts. */
export interface Effect extends Pick<Job<SimulationInput>, "id" | "state" | "input" | "createdAt" | "error"> {
  /** This is null until the preview is done. */
  readonly difference: NonNullable<Simulation["difference"]> | null;
  /** It played this many runs, which is fewer than were asked for if it stopped early. */
  readonly runs: number;
  readonly stopped: Simulation["stopped"];
  /** The bot's win rates on the release that it is compared with, and on the draft. */
  readonly winRates: { readonly before: number; readonly after: number } | null;
  /** The products that the bot took in at least one run, on either side. */
  readonly taken: readonly string[];
}

/** The bets whose edge a product changes, or the reason that there is no exact answer. */
export type EdgeReport =
  { readonly bets: readonly { readonly without: Edge; readonly with: Edge }[] } | { readonly unanswered: string };

/** Every preview plays the same seeds, so two of them differ only by what was edited. */
const SEED = "console";
export const USUAL_RUNS = 2_000;
/** A search for exploits tries this many runs for each one that it is asked to confirm a line on. */
const TRIES_PER_RUN = 10;
const MOST_TRIES = 20_000;
const REPORT_EVERY_MS = 150;
const SIMULATE = "simulate";

/** Runs the lab's work as jobs. A job refers to stored releases, so later edits and restarts do not change it. */
export class Experiments {
  readonly simulations: JobKind<SimulationInput, Progress<SkillRange>, SkillRange>;
  readonly searches: JobKind<SearchInput, Progress<SearchReport>, SearchReport>;
  readonly exploits: JobKind<ExploitInput, Progress<ExploitReport>, ExploitReport>;
  readonly tunings: JobKind<TuningInput, Progress<TuneReport>, TuneReport>;
  private readonly core: Core;
  private readonly lab: Lab;
  private readonly solver: Lab;
  private readonly memory = new RunMemory();
  /** The edges without any product depend only on the game's settings, which most edits leave alone, so cache them. */
  private readonly bareEdges = new LRUCache<string, Edge[], Parameters<typeof exactEdges>[1]>({
    max: 16,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => exactEdges(this.solver, context),
  });
  private readying: { readonly scope: string; readonly stop: AbortController } | undefined;
  private jobsInHand = 0;

  /** `solver` is a separate lab, so that a page that waits for an exact edge is never queued behind a job. */
  constructor(core: Core, lab: Lab, solver: Lab) {
    this.core = core;
    this.lab = lab;
    this.solver = solver;
    this.simulations = this.job(SIMULATE, async (input, watch, lab) => {
      const { game, rules, runs, bot, stopsEarly } = input;
      const arm = { ...(await this.variant(input)), bot };
      const against = input.against && { ...(await this.variant({ ...input.against, game })), bot };
      const simulate = input.skillsOf ? simulateSkills : simulateRuns;
      return simulate(lab, { game, rules, runs, seed: SEED, arm, against, stopsEarly, memory: this.memory }, watch);
    });
    this.searches = this.job("search", async (input, watch, lab) =>
      searchPairs(lab, { ...input, variant: await this.variant(input), seed: SEED }, watch),
    );
    this.exploits = this.job("exploits", async (input, watch, lab) => {
      const tries = Math.min(MOST_TRIES, TRIES_PER_RUN * input.runs);
      return searchExploits(lab, { ...input, variant: await this.variant(input), seed: SEED, tries }, watch);
    });
    this.tunings = this.job("tune", async (input, watch, lab) =>
      tune(lab, { ...input, variant: await this.variant(input), seed: SEED }, watch),
    );
  }

  /**
   * Starts playing the live side of a preview ahead of time, while a designer edits and the lab has nothing else to do.
   * Any job stops this work, but the runs that it has played are kept.
   */
  async ready(scope: Scope): Promise<void> {
    const runs = this.core.settings.limits.headStartRuns;
    const arm = { ...(await this.variant(scope)), bot: previewBot(this.botsOf(scope.game)) };
    if (runs === 0 || this.jobsInHand > 0 || this.readying?.scope === JSON.stringify(scope)) return;
    this.readying?.stop.abort();
    const stop = new AbortController();
    this.readying = { scope: JSON.stringify(scope), stop };
    const request = { game: scope.game, runs, seed: SEED, arm, memory: this.memory };
    // Stop from `onProgress`, because the lab's own signal would end a thread that the next job needs. Errors are
    // ignored, since nobody waits for these runs and a preview that needs them would meet the same error itself.
    simulateRuns(this.lab, request, { onProgress: () => stop.signal.throwIfAborted() }).catch(() => {});
  }

  /** Plays again the run that a search reported a line with. */
  async replay(input: ExploitInput, line: Line): Promise<Replay> {
    return replayLine(this.solver, { game: input.game, variant: await this.variant(input) }, line);
  }

  /** Returns the packs and the profile to simulate. Throws if the release lacks the game or the profile. */
  async variant({ release, game, profile }: Scope): Promise<Variant> {
    const stored = await this.core.releases.get(release);
    return {
      packs: stored.packs.filter(({ manifest }) => manifest.game === game),
      profile: stored.controller(game, profile).content.profile,
    };
  }

  /** Lists the names of a game's bots, the best first. */
  botsOf(game: string): string[] {
    return Object.keys(kitOf(this.lab.host, game).bots);
  }

  /**
   * Returns the largest recent simulation of a release, from either side of a comparison. It is the best bot's if there
   * is one, and otherwise a preview's.
   */
  async simulated({ release, game, profile }: Scope): Promise<(RunsReport & { readonly bot: string }) | null> {
    const bots = this.botsOf(game);
    const rankOf = ({ bot = bots[0] }: SimulationInput): number => [bots[0], previewBot(bots)].indexOf(bot);
    const jobs = await this.core.db.job.findMany({
      where: { kind: SIMULATE, state: "done", input: { contains: release } },
      orderBy: { createdAt: "desc" },
      select: { id: true, input: true },
      take: 200,
    });
    const isWanted = (arm: SimulationInput["against"]): boolean => arm?.release === release && arm.profile === profile;
    const [best] = jobs
      .map(({ id, input }) => ({ id, ...(JSON.parse(input) as SimulationInput) }))
      .filter((job) => job.game === game && rankOf(job) >= 0 && !job.rules && (isWanted(job) || isWanted(job.against)))
      .toSorted((a, b) => rankOf(a) - rankOf(b) || b.runs - a.runs);
    if (!best) return null;
    const { against, ...own } = (await this.simulations.get(best.id)).result as Simulation;
    return isWanted(best) ? own : against ? { ...against, bot: own.bot } : null;
  }

  /** Returns a draft's latest preview of each game and profile, leaving out those that were cancelled. */
  async effects(draft: string): Promise<Effect[]> {
    const latest = new Map<string, Effect>();
    for (const { id, state, input, createdAt, result, error } of await this.simulations.list(draft)) {
      const scope = `${input.game} ${input.profile}`;
      if (state === "cancelled" || latest.has(scope)) continue;
      const taken = [result, result?.against].flatMap((side) => side?.products ?? []).filter(({ picks }) => picks > 0);
      latest.set(scope, {
        id,
        state,
        input,
        createdAt,
        error,
        difference: result?.difference ?? null,
        winRates: result?.against ? { before: result.against.wins.value, after: result.wins.value } : null,
        runs: result?.runs ?? 0,
        stopped: result?.stopped,
        taken: [...new Set(taken.map(({ id }) => id))],
      });
    }
    return [...latest.values()];
  }

  async edges(game: string, variant: Variant, product: string, dice?: string): Promise<EdgeReport> {
    try {
      const faces = readFaces(dice);
      const equipped = await exactEdges(this.solver, { game, variant, products: [product], faces });
      const settings = Object.entries(variant.profile).filter(([key]) => key.startsWith(`${game}.`));
      const table = { packs: [], profile: Object.fromEntries(settings) };
      const context = { game, variant: table, products: [], faces, stake: equipped[0]?.stake };
      const bare = await this.bareEdges.forceFetch(JSON.stringify(context), { context });
      return {
        bets: equipped.flatMap((edge) => {
          const without = bare.find(({ bet }) => bet === edge.bet);
          return without && without.edge !== edge.edge ? [{ without, with: edge }] : [];
        }),
      };
    } catch (error) {
      if (error instanceof BoxmanError) return { unanswered: error.message };
      throw error;
    }
  }

  private job<Input, Report>(
    kind: string,
    work: (input: Input, watch: Watch<Report>, lab: Lab) => Promise<Report>,
  ): JobKind<Input, Progress<Report>, Report> {
    return this.core.jobs.define(kind, async (input: Input, run: JobRun<Progress<Report>>) => {
      this.readying?.stop.abort();
      this.readying = undefined;
      this.jobsInHand++;
      try {
        // Another build may play the same task differently, so it does not reuse this one's steps.
        const lab = this.lab.remembering((key, task) => run.step(`${this.core.buildId} ${key}`, task));
        return await work(input, watchOf(run), lab);
      } finally {
        this.jobsInHand--;
      }
    });
  }
}

function watchOf<Report>({ signal, report }: JobRun<Progress<Report>>): Watch<Report> {
  let reportedAt = 0;
  return {
    signal,
    onProgress(share, figures) {
      if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = Date.now();
      report({ share, report: figures() });
    },
  };
}
