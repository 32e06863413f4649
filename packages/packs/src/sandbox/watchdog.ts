import { type Context, createContext, Script } from "node:vm";

const CALL = new Script("work()");
let context: Context | undefined;

/** Runs synchronous work, WebAssembly included, and returns `undefined` if it had to be stopped. */
export function withinTime<T extends string | true>(milliseconds: number, work: () => T): T | undefined {
  context ??= createContext();
  context.work = work;
  try {
    return CALL.runInContext(context, { timeout: Math.max(1, Math.ceil(milliseconds)), displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  } finally {
    context.work = undefined;
  }
}

/** A stop counts if the work had a core for at least this share of its limit. An idle machine gives nearly all of it. */
const LEAST_CPU_SHARE = 0.8;

/**
 * Like `withinTime`, but the limit is on CPU time, so a busy machine does not change the outcome. The timer can only
 * count wall-clock time. Work that it stops too early is run again from the start, with twice as long.
 */
export function withinCpuTime<T extends string | true>(milliseconds: number, work: () => T): T | undefined {
  for (let wall = milliseconds; ; wall *= 2) {
    const began = now();
    const result = withinTime(wall, work);
    if (result !== undefined || busySince(began) >= milliseconds * LEAST_CPU_SHARE) return result;
  }
}

export interface Moment {
  readonly wall: number;
  readonly cpu: NodeJS.CpuUsage;
}

export function now(): Moment {
  return { wall: performance.now(), cpu: process.cpuUsage() };
}

/**
 * Returns an upper bound on the milliseconds that this thread has run. Wall-clock time also counts waiting, and the
 * process's CPU time also counts other threads, so it takes the smaller of the two.
 */
export function busySince({ wall, cpu }: Moment): number {
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(performance.now() - wall, (user + system) / 1000);
}
