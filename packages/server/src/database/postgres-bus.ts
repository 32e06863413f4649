import { randomBytes } from "node:crypto";
import pg from "pg";
import type { Logger } from "../log.ts";
import { Bus, CHANNEL, type Topic } from "./bus.ts";
import type { Database } from "./store.ts";

const RECONNECT_MS = 250;

/** A bus that reaches the other processes, by `NOTIFY` and `LISTEN`. */
export class PostgresBus {
  readonly bus = new Bus((topic, message) => this.forward(topic, message));
  /** The name of this process, which is also that of its listening connection and of a channel for it alone. */
  readonly self = `boxman_${randomBytes(12).toString("hex")}`;
  private readonly db: Database;
  private readonly log: Logger;
  private readonly unsent = new Set<string>();
  private sending: Promise<void> | undefined;
  private listener: pg.Client | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(db: Database, log: Logger) {
    this.db = db;
    this.log = log;
  }

  /** Delivers other processes' messages until it is closed, and reconnects whenever the connection is lost. */
  listen(config: pg.ClientConfig): Promise<void> {
    const client = new pg.Client(config);
    this.listener = client;
    client.on("notification", ({ payload = "" }) => this.hear(payload));
    // Errors need no handling of their own, because every one is followed by `end`.
    client.on("error", () => {});
    client.once("end", () => {
      this.retry = setTimeout(() => this.listen(config).catch(() => this.listener?.end()), RECONNECT_MS);
    });
    return client.connect().then(async () => {
      await client.query(`LISTEN ${CHANNEL}; LISTEN ${this.self}; SET application_name = ${this.self}`);
      this.bus.deliver("gap", null);
    });
  }

  async close(): Promise<void> {
    clearTimeout(this.retry);
    await this.listener?.removeAllListeners("end").end();
    await this.sending;
  }

  /** Catches everything, because any database client can notify on the channel, and an error would end the process. */
  private hear(payload: string): void {
    try {
      const [topic, message, sender] = JSON.parse(payload) as [Topic, unknown, string?];
      if (sender !== this.self) this.bus.deliver(topic, message);
    } catch (err) {
      this.log.warn({ err }, "Could not follow a notification");
    }
  }

  private forward(topic: Topic, message: unknown): void {
    const payload = JSON.stringify([topic, message, this.self]);
    // Move a repeated message to the end. PostgreSQL would keep only its first copy, but the latest one counts.
    this.unsent.delete(payload);
    this.unsent.add(payload);
    this.sending ??= this.send();
  }

  /** Sends all waiting messages in one statement at a time, which keeps their order and builds no backlog of queries. */
  private async send(): Promise<void> {
    while (this.unsent.size > 0) {
      const payloads = [...this.unsent];
      this.unsent.clear();
      await this.db.$executeRaw`SELECT pg_notify(${CHANNEL}, unnest(${payloads}::text[]))`.catch((err) =>
        this.log.warn({ err }, "Could not tell the other processes"),
      );
    }
    this.sending = undefined;
  }
}
