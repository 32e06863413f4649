import { type Context, createContext, Script } from "node:vm";

const CALL = new Script("work()");
let context: Context | undefined;

/** Runs synchronous work, WebAssembly included, and gives `undefined` if it had to be stopped. */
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

export interface Moment {
  readonly wall: number;
  readonly cpu: NodeJS.CpuUsage;
}

export function now(): Moment {
  return { wall: performance.now(), cpu: process.cpuUsage() };
}

/** The most milliseconds that this thread can have run: the clock counts waiting, and CPU time counts other threads. */
export function busySince({ wall, cpu }: Moment): number {
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(performance.now() - wall, (user + system) / 1000);
}
