import { hash } from "node:crypto";
import { promisify } from "node:util";
import { deserialize, serialize } from "node:v8";
import { gunzip, gzip } from "node:zlib";
import type { Database } from "../database/store.ts";
import { OneAtATime } from "../one-at-a-time.ts";

/** Does a piece of a job's work, unless an interrupted attempt has done it. `key` must say all that decides its output. */
export type Step = <T>(key: string, work: () => Promise<T>) => Promise<T>;

/** Keeps the outputs of one job's steps. They are stored a batch at a time, so a job that ends soon stores none. */
export class Steps {
  private readonly db: Database;
  private readonly jobId: string;
  private readonly stored: Set<string>;
  private readonly unstored = new Map<string, Buffer>();
  private readonly storing = new OneAtATime();

  private constructor(db: Database, jobId: string, stored: Set<string>) {
    this.db = db;
    this.jobId = jobId;
    this.stored = stored;
  }

  static async of(db: Database, jobId: string): Promise<Steps> {
    const rows = await db.jobStep.findMany({ where: { jobId }, select: { key: true } });
    return new Steps(db, jobId, new Set(rows.map(({ key }) => key)));
  }

  readonly step: Step = async (input, work) => {
    const key = hash("sha256", input, "base64url");
    const where = { jobId_key: { jobId: this.jobId, key } };
    const row = this.stored.has(key) && (await this.db.jobStep.findUnique({ where }));
    if (row) return deserialize(await promisify(gunzip)(row.output));
    const output = await work();
    this.unstored.set(key, serialize(output));
    return output;
  };

  /** Stores the steps that are new. If that fails they are dropped, and would only be done again. */
  store(): Promise<void> {
    return this.storing.run(async () => {
      const batch = [...this.unstored].filter(([key]) => !this.stored.has(key));
      this.unstored.clear();
      if (batch.length === 0) return;
      const data = await Promise.all(
        batch.map(async ([key, bytes]) => ({
          jobId: this.jobId,
          key,
          output: new Uint8Array(await promisify(gzip)(bytes)),
        })),
      );
      await this.db.jobStep.createMany({ data });
      for (const { key } of data) this.stored.add(key);
    });
  }

  async discard(): Promise<void> {
    await this.storing.idle;
    await this.db.jobStep.deleteMany({ where: { jobId: this.jobId } });
  }
}
