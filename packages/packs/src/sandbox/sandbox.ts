import type { Handler, Rng } from "@boxman/engine";
import { LRUCache } from "lru-cache";
import { draw } from "./draw.ts";
import { actionOverdue, SandboxError, timedOut } from "./errors.ts";
import { type Allowance, SANDBOX_LIMITS } from "./limits.ts";
import { Machine } from "./machine.ts";
import type { DrawAnswer, Reply, Request } from "./protocol.ts";
import { parseReply } from "./reply.ts";
import { callMilliseconds, isActionOverdue, timing } from "./timing.ts";
import { busySince, type Moment, now, withinCpuTime, withinTime } from "./watchdog.ts";

const LONGEST_EXPORTS = 2 * 1024 * 1024;
const CACHED_CHARACTERS = 8_000_000;
const FEW_REQUESTS = 4;

/** Makes a quicker way to call one hook. It hands a call over by `inQuickJs`, with the draws that it has made so far. */
export type Shortcut = (
  file: string,
  hook: string,
  inQuickJs: (args: unknown[], answers: DrawAnswer[]) => unknown,
) => (args: unknown[]) => unknown;

/** Runs a pack's bundle in QuickJS, where it can do no harm. Calls are synchronous, and take and return JSON. */
export class Sandbox {
  private readonly bundle: string;
  private readonly ticks: number;
  /** A hook is a pure function of its arguments and draws, so the same request always gets the same reply. */
  private readonly replies = new LRUCache<string, Reply>({ maxSize: CACHED_CHARACTERS });
  private machine: Machine | undefined;
  /** Holds the times of the last few timeouts, oldest first. */
  private stops: number[] = [];
  private sharingWatchdog = false;
  /** Counts the requests that QuickJS has run since the last batch began. */
  private asked = 0;

  /** Each call may use `ticks` of fuel. */
  constructor(bundle: string, ticks: number = SANDBOX_LIMITS.call.ticks) {
    this.bundle = bundle;
    this.ticks = ticks;
  }

  /** Returns what each product's file exports, by path, with a placeholder for each function. */
  exports(): unknown {
    const { load } = SANDBOX_LIMITS;
    const reply = parseReply(this.run(load, (machine) => machine.request("null", load, LONGEST_EXPORTS)));
    return reply.kind === "value" ? reply.value : undefined;
  }

  /** Returns a hook's handler. A shortcut may answer some of its calls without QuickJS. */
  handler(file: string, hook: string, shortcut?: Shortcut): Handler {
    const inQuickJs = (args: unknown[], answers: DrawAnswer[] = []): unknown => this.call(file, hook, args, answers);
    const call = shortcut?.(file, hook, inQuickJs) ?? inQuickJs;
    return (...args: unknown[]) => {
      this.assertNotQuarantined();
      return call(args);
    };
  }

  /**
   * Makes many calls under one watchdog, because starting a watchdog costs as much as a call. If together they take
   * longer than one call may, `work` is stopped wherever it is. It then runs again from its start, with a watchdog for
   * each call. If the last batch hardly needed QuickJS, this one shares no watchdog either.
   */
  readonly together = (work: () => void): void => {
    this.sharingWatchdog = this.asked > FEW_REQUESTS;
    this.asked = 0;
    try {
      const done =
        this.sharingWatchdog &&
        withinTime(SANDBOX_LIMITS.call.milliseconds, () => {
          work();
          return true;
        });
      if (done) return;
    } finally {
      this.sharingWatchdog = false;
    }
    work();
  };

  private call(file: string, hook: string, args: unknown[], answers: DrawAnswer[]): unknown {
    let began: Moment | undefined;
    // The Rng throws at its cap on draws, which ends this loop.
    for (;;) {
      const request = JSON.stringify([file, hook, args, answers] satisfies Request);
      let reply = this.replies.get(request);
      if (!reply) {
        // Each draw runs the hook again, and all those runs share one call's time.
        if (began && busySince(began) > callMilliseconds()) throw this.stopped(callMilliseconds());
        reply = timing.slice?.answer(this, request, () => this.ask(request)) ?? this.ask(request);
        if (reply.kind === "draw") began ??= now();
      }
      if (reply.kind === "value") return reply.value;
      if (reply.kind === "unchanged") return args[0];
      answers.push(draw((args.at(-1) as { rng: Rng }).rng, reply.draw));
    }
  }

  private ask(request: string): Reply {
    // Another pack may have used up the action's time, so this does not count towards a quarantine.
    if (isActionOverdue()) throw actionOverdue();
    this.asked++;
    const call = { ticks: this.ticks, milliseconds: callMilliseconds() };
    const { action } = timing;
    const began = action && now();
    try {
      const text = this.run(call, (machine) => machine.request(request, call, SANDBOX_LIMITS.replyBytes));
      const reply = parseReply(text);
      this.replies.set(request, reply, { size: request.length + text.length });
      return reply;
    } finally {
      if (action && began) action.milliseconds += busySince(began);
    }
  }

  private run(allowance: Allowance, work: (machine: Machine) => string): string {
    if (!this.machine || this.machine.grown) {
      this.watched(SANDBOX_LIMITS.load, () => {
        this.machine = new Machine(this.bundle);
        return true;
      });
    }
    return this.watched(allowance, () => work(this.machine as Machine));
  }

  private watched<T extends string | true>(allowance: Allowance, work: () => T): T {
    if (this.sharingWatchdog) return this.trapped(work);
    const result = this.trapped(() => withinCpuTime(allowance.milliseconds, work));
    if (result !== undefined) return result;
    throw this.stopped(allowance.milliseconds);
  }

  private stopped(milliseconds: number): SandboxError {
    this.stops = [...this.stops, performance.now()].slice(-SANDBOX_LIMITS.quarantine.stops);
    return timedOut(milliseconds);
  }

  /** Reports a WebAssembly trap, or an overflow of the host's stack, as a fault of the pack. */
  private trapped<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof RangeError) && (error as Error).name !== "RuntimeError") throw error;
      throw new SandboxError("SANDBOX_CRASHED", `It crashed the sandbox (${(error as Error).message}).`);
    }
  }

  private assertNotQuarantined(): void {
    const { stops, milliseconds } = SANDBOX_LIMITS.quarantine;
    if (this.stops.length < stops || performance.now() - (this.stops[0] as number) > milliseconds) return;
    if (timing.logged) return;
    throw new SandboxError("PACK_QUARANTINED", `Its pack timed out ${stops} times and is not being run for now.`);
  }
}
