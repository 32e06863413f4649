/** QuickJS calls its interrupt handler once in this many jumps and calls. */
export const STEPS_PER_TICK = 10_000;

export interface Allowance {
  /** This limits the fuel, which is a count of steps and so is the same on every machine. */
  readonly ticks: number;
  /** This limits CPU time, because fuel does not count the work done inside built-in functions. */
  readonly milliseconds: number;
}

export const SANDBOX_LIMITS = {
  memoryBytes: 8 * 1024 * 1024,
  stackBytes: 128 * 1024,
  load: { ticks: 100, milliseconds: 2000 },
  call: { ticks: 10, milliseconds: 250 },
  /**
   * A call that is replayed from a log has finished before, so it gets more time. A slower machine must agree with it.
   */
  loggedMilliseconds: 2500,
  /** All the calls of one action at a trial table share this much time. */
  actionMilliseconds: 1000,
  /** A hook's result may be this long as JSON. */
  replyBytes: 64 * 1024,
  /** A pack that times out this often within the period is not run for the rest of the period. */
  quarantine: { stops: 3, milliseconds: 10 * 60_000 },
} as const;
