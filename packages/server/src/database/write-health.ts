import { randomBytes, randomUUID } from "node:crypto";
import { refusalFor, unavailable } from "../refusals.ts";
import type { Database } from "./store.ts";

/** How long the outcome of one write stands for the database's health. */
const FRESH_MS = 2_000;
/** The test row spans several pages, because a full disk can still take a row that fits in a page that exists. */
const TEST_ROW_BYTES = 24 * 1024;

/** Knows whether the database can be written. Reads prove nothing about that, since they succeed on a full disk. */
export class WriteHealth {
  private readonly db: Database;
  private latest = { at: Number.NEGATIVE_INFINITY, succeeded: true };
  private testing: Promise<unknown> | undefined;

  constructor(db: Database) {
    this.db = db;
  }

  /** Records the outcome of a write, and passes it on. */
  async observe<T>(write: Promise<T>): Promise<T> {
    try {
      const result = await write;
      this.latest = { at: performance.now(), succeeded: true };
      return result;
    } catch (error) {
      if (refusalFor(error).code === "UNAVAILABLE") this.latest = { at: performance.now(), succeeded: false };
      throw error;
    }
  }

  /** Throws `UNAVAILABLE` if the latest write failed. If there has been none lately, it makes one. */
  async check(): Promise<void> {
    if (performance.now() - this.latest.at > FRESH_MS) {
      this.testing ??= this.observe(this.writeTestRow()).finally(() => {
        this.testing = undefined;
      });
      await this.testing;
    }
    if (!this.latest.succeeded) throw unavailable();
  }

  private writeTestRow(): Promise<unknown> {
    const { db } = this;
    const key = randomUUID();
    const data = { key, value: randomBytes(TEST_ROW_BYTES).toString("base64") };
    return db.$transaction([db.setting.createMany({ data }), db.setting.deleteMany({ where: { key } })]);
  }
}
