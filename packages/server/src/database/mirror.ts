import type { Logger } from "../log.ts";
import { OneAtATime } from "../one-at-a-time.ts";
import type { Bus } from "./bus.ts";

/** The value is also read this often, in case a process died between changing it and telling the others. */
const REREAD_MS = 5_000;

/** A small value from the database that every move needs, kept in memory and read again whenever it changes. */
export class Mirror<T> {
  value: T;
  private readonly bus: Bus;
  private readonly topic: "benchings" | "bans" | "hiddenNames";
  private readonly read: () => Promise<T>;
  private afterRead: (() => void) | undefined;
  private readonly reads = new OneAtATime();

  constructor(bus: Bus, topic: Mirror<T>["topic"], empty: T, read: () => Promise<T>) {
    this.bus = bus;
    this.topic = topic;
    this.value = empty;
    this.read = read;
  }

  /** Keeps the value up to date until `signal` aborts, and calls `afterRead` after each read. */
  async follow(signal: AbortSignal, log: Logger, afterRead?: () => void): Promise<void> {
    this.afterRead = afterRead;
    const reread = (): void =>
      void this.refresh().catch((err) => log.warn({ err, topic: this.topic }, "Could not read a change"));
    this.bus.on(this.topic, reread);
    this.bus.on("gap", reread);
    const timer = setInterval(reread, REREAD_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    await this.refresh();
  }

  /** Call this after changing the value in the database. It reads the new value, and then tells the other processes. */
  async changed(): Promise<void> {
    await this.refresh();
    this.bus.publish(this.topic, null);
  }

  /** Reads run one at a time, so that an older answer never overwrites a newer. */
  private async refresh(): Promise<void> {
    this.value = await this.reads.run(this.read);
    this.afterRead?.();
  }
}
