import { randomUUID } from "node:crypto";
import pg from "pg";
import type { Logger } from "../log.ts";
import { Bus, CHANNEL, type Topic } from "./bus.ts";
import type { Database } from "./store.ts";

const RECONNECT_MS = 250;
/** PostgreSQL refuses a notification of 8,000 bytes, and a character of a part takes at most three. */
const PART_LENGTH = 2_500;

/** A piece of a message that is too long for one notification. */
interface Part {
  readonly text: string;
  readonly last: boolean;
  /** Makes each part unlike the others, because PostgreSQL drops a transaction's repeated notifications. */
  readonly position: string;
}

/** A bus that reaches the other processes, by `NOTIFY` and `LISTEN`. */
export class PostgresBus {
  readonly bus = new Bus((topic, message) => this.forward(topic, message));
  private readonly db: Database;
  private readonly log: Logger;
  private readonly self = randomUUID();
  private readonly unsent = new Set<string>();
  private heardParts = "";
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
    this.heardParts = "";
    client.on("notification", ({ payload = "" }) => this.hear(payload));
    // Errors need no handling of their own, because every one is followed by `end`.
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

  /** Catches everything, because any database client can notify on the channel, and an error would end the process. */
  private hear(payload: string): void {
    try {
      const [topic, message, sender] = JSON.parse(payload) as [Topic | "part", unknown, string?];
      if (sender === this.self) return;
      if (topic === "part") this.hearPart(message as Part);
      else this.bus.deliver(topic, message);
    } catch (err) {
      this.log.warn({ err }, "Could not follow a notification");
    }
  }

  /** A message's parts are sent in one transaction, so they arrive in order with nothing between them. */
  private hearPart({ text, last }: Part): void {
    const payload = this.heardParts + text;
    this.heardParts = last ? "" : payload;
    if (last) this.hear(payload);
  }

  private split(payload: string, index: number): string[] {
    const count = Math.ceil(payload.length / PART_LENGTH);
    if (count === 1) return [payload];
    return Array.from({ length: count }, (_, n) => {
      const text = payload.slice(n * PART_LENGTH, (n + 1) * PART_LENGTH);
      const part: Part = { text, last: n === count - 1, position: `${index}.${n}` };
      return JSON.stringify(["part", part, this.self]);
    });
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
      const payloads = [...this.unsent].flatMap((payload, index) => this.split(payload, index));
      this.unsent.clear();
      await this.db.$executeRaw`SELECT pg_notify(${CHANNEL}, unnest(${payloads}::text[]))`.catch((err) =>
        this.log.warn({ err }, "Could not tell the other processes"),
      );
    }
    this.sending = undefined;
  }
}
