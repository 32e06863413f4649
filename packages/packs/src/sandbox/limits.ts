/** QuickJS polls its host once in this many jumps and calls. */
export const STEPS_PER_TICK = 10_000;

export interface Allowance {
  /** Fuel, which is the same on every machine. */
  readonly ticks: number;
  /** CPU time, for what fuel does not count: the work done inside built-in functions. */
  readonly milliseconds: number;
}

export const SANDBOX_LIMITS = {
  memoryBytes: 8 * 1024 * 1024,
  stackBytes: 128 * 1024,
  load: { ticks: 100, milliseconds: 2000 },
  call: { ticks: 10, milliseconds: 250 },
  /** A call that a log says has finished before. A slower or busier machine must come to the same result. */
  logged: { ticks: 10, milliseconds: 2500 },
  /** For all the calls of one action at a trial table. */
  actionMilliseconds: 1000,
  /** The length, as JSON, of what a hook may return. */
  replyBytes: 64 * 1024,
  /** A pack that is stopped by the clock this often within the period is not run for the rest of it. */
  quarantine: { stops: 3, milliseconds: 10 * 60_000 },
} as const;
