import { deepStrictEqual, strictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { isTRPCClientError } from "@trpc/client";
import type { Database } from "../../../packages/server/src/database/store.ts";
import { BONUS, draftWith } from "../../../packages/server/test/designing.ts";
import type { ServerProcess } from "../../../packages/server/test/server-process.ts";
import { type Api, Visitor } from "../../../packages/server/test/visitor.ts";

const REST_MS = 10_000;
const LONGEST_WAIT_MS = 300_000;
const SIMULATION = { game: "craps", profile: "standard", runs: 300, bot: "quick", stopsEarly: false };

/** Keeps scheduling releases and running the same simulation, on each server in turn, until it is stopped. */
export class Designer {
  private readonly apis: readonly Api[];
  private readonly drafts: string[] = [];
  private readonly jobs: string[] = [];
  private readonly working: Promise<void>;
  private calls = 0;
  private stopping = false;

  private constructor(apis: readonly Api[]) {
    this.apis = apis;
    this.working = this.work();
    // A failure is reported by `stop`.
    this.working.catch(() => {});
  }

  static async start(servers: readonly ServerProcess[]): Promise<Designer> {
    const admin = await (servers[0] as ServerProcess).firstAdmin();
    return new Designer(servers.map((server) => Object.assign(new Visitor(server.url), { cookie: admin.cookie }).api));
  }

  async stop(): Promise<void> {
    this.stopping = true;
    await this.working;
  }

  /** Throws unless each schedule was published exactly once and every job gave the same figures. Returns their numbers. */
  async audit(db: Database): Promise<{ releases: number; jobs: number }> {
    const publications = await db.publication.findMany({ where: { number: { gt: 1 } }, orderBy: { number: "asc" } });
    deepStrictEqual(
      publications.map(({ note }) => note),
      this.drafts,
    );
    const jobs = await db.job.findMany({ where: { id: { in: this.jobs } } });
    deepStrictEqual(
      jobs.map(({ state, error }) => error ?? state),
      this.jobs.map(() => "done"),
    );
    const figures = jobs.map(({ result }) =>
      JSON.stringify({ ...JSON.parse(String(result)), against: 0, difference: 0 }),
    );
    strictEqual(new Set(figures).size, 1, "A job that was interrupted gave other figures.");
    return { releases: publications.length, jobs: jobs.length };
  }

  private async work(): Promise<void> {
    // Every job compares a draft that stays as it is with the live release, so all must agree on the draft's figures.
    const { draft: subject } = await this.insist((api) => draftWith(api, { [BONUS]: 100 }));
    for (let bonus = 101; !this.stopping || this.jobs.length < 2; bonus++) {
      const job = await this.insist((api) => api.console.lab.simulate.mutate({ ...SIMULATION, draft: subject }));
      this.jobs.push(job);
      const { draft, revision } = await this.insist((api) => draftWith(api, { [BONUS]: bonus }));
      const stateOf = async (api: Api): Promise<string> => (await api.console.drafts.get.query({ draft })).state;
      await this.insist(async (api) => {
        // An attempt whose answer was lost may have scheduled it.
        if ((await stateOf(api)) !== "open") return;
        await api.console.launches.create.mutate({ draft, revision, note: draft, at: Date.now() + 5_000 });
      });
      this.drafts.push(draft);
      await this.until(async (api) => (await stateOf(api)) !== "scheduled");
      await this.until(async (api) => {
        const jobs = await api.console.lab.simulations.list.query({ subject });
        return jobs.every(({ state }) => state !== "queued" && state !== "running");
      });
      await sleep(REST_MS);
    }
  }

  private async until(holds: (api: Api) => Promise<boolean>): Promise<void> {
    const deadline = Date.now() + LONGEST_WAIT_MS;
    while (!(await this.insist(holds))) {
      if (Date.now() > deadline) throw new Error("A schedule or a job has not finished.");
      await sleep(500);
    }
  }

  /** Tries again after a lost connection or a 503. Any other refusal is a failure. */
  private async insist<T>(call: (api: Api) => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await call(this.apis[this.calls++ % this.apis.length] as Api);
      } catch (error) {
        if (!isTRPCClientError(error) || (error.data && error.data.refusal !== "UNAVAILABLE")) throw error;
        await sleep(100);
      }
    }
  }
}
