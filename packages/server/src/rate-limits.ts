import { LRUCache } from "lru-cache";
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterPrisma, RateLimiterRes } from "rate-limiter-flexible";
import { isShared, type Store } from "./database/store.ts";
import type { Limits } from "./limits.ts";
import { RateExceeded } from "./refusals.ts";

export type Rate = Extract<keyof Limits, `${string}Per${"Minute" | "Hour"}`>;

const ADDRESSES_REMEMBERED = 100_000;

/** Rates per minute or per hour, counted in the database when several processes share it. */
export class RateLimits {
  private readonly store: Store;
  private readonly limits: Limits;
  private readonly limiters = new Map<Rate, RateLimiterAbstract>();
  private readonly unreported = new LRUCache<string, number>({ max: ADDRESSES_REMEMBERED });
  private readonly blocked = new LRUCache<string, true>({ max: ADDRESSES_REMEMBERED, ttl: 60_000 });

  constructor(store: Store, limits: Limits) {
    this.store = store;
    this.limits = limits;
  }

  /** Counts something costly, exactly, and throws if it is one too many. */
  async take(rate: Exclude<Rate, "requestsPerMinute">, address: string): Promise<void> {
    const wait = await this.consume(rate, address, 1);
    if (wait > 0) throw new RateExceeded(wait);
  }

  /** Counts a request. There are too many to wait on the database for each, so they are reported in hundredths. */
  countRequest(address: string): void {
    if (this.blocked.has(address)) throw new RateExceeded(this.blocked.getRemainingTTL(address));
    const count = (this.unreported.get(address) ?? 0) + 1;
    const due = count * 100 >= this.limits.requestsPerMinute;
    this.unreported.set(address, due ? 0 : count);
    if (!due) return;
    void this.consume("requestsPerMinute", address, count).then((wait) => {
      if (wait > 0) this.blocked.set(address, true, { ttl: wait });
    });
  }

  /** The milliseconds to wait, or 0. */
  private async consume(rate: Rate, address: string, points: number): Promise<number> {
    try {
      await this.limiter(rate).consume(address, points);
      return 0;
    } catch (refused) {
      if (refused instanceof RateLimiterRes) return Math.max(1, refused.msBeforeNext);
      throw refused;
    }
  }

  private limiter(rate: Rate): RateLimiterAbstract {
    let limiter = this.limiters.get(rate);
    if (!limiter) {
      const options = { keyPrefix: rate, points: this.limits[rate], duration: rate.endsWith("Hour") ? 3_600 : 60 };
      const local = new RateLimiterMemory(options);
      limiter = isShared(this.store)
        ? new RateLimiterPrisma({
            ...options,
            storeClient: this.store.db,
            tableName: "rateLimit",
            insuranceLimiter: local,
          })
        : local;
      this.limiters.set(rate, limiter);
    }
    return limiter;
  }
}
