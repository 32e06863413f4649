import { randomUUID } from "node:crypto";
import pg from "pg";
import type { Logger } from "../log.ts";
import { Bus, CHANNEL, type Topic } from "./bus.ts";
import type { Database } from "./store.ts";

const RECONNECT_MS = 250;

/** A bus that reaches the other processes, by `NOTIFY` and `LISTEN`. */
export class PostgresBus {
  readonly bus = new Bus((topic, message) => this.forward(topic, message));
  private readonly db: Database;
  private readonly log: Logger;
  private readonly self = randomUUID();
  private readonly unsent = new Set<string>();
  private sending: Promise<void> | undefined;
  private listener: pg.Client | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(db: Database, log: Logger) {
    this.db = db;
    this.log = log;
  }

  /** Delivers other processes' messages until it is closed, connecting again whenever it must. */
  listen(config: pg.ClientConfig): Promise<void> {
    const client = new pg.Client(config);
    this.listener = client;
    client.on("notification", ({ payload = "" }) => this.hear(payload));
    // Every failure, in connecting or later, is followed by `end`.
    client.on("error", () => {});
    client.once("end", () => {
      this.retry = setTimeout(() => this.listen(config).catch(() => this.listener?.end()), RECONNECT_MS);
    });
    return client.connect().then(async () => {
      await client.query(`LISTEN ${CHANNEL}`);
      this.bus.deliver("gap", null);
    });
  }

  async close(): Promise<void> {
    clearTimeout(this.retry);
    await this.listener?.removeAllListeners("end").end();
    await this.sending;
  }

  /** Anyone who can connect to the database can notify on the channel, and what is thrown here ends the process. */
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
    // Of a transaction's equal notifications PostgreSQL sends the first, and it is the last that is true.
    this.unsent.delete(payload);
    this.unsent.add(payload);
    this.sending ??= this.send();
  }

  /** One statement at a time keeps the order, and each takes all that has gathered, so a slow database builds no queue. */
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
