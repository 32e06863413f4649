import type { Handler, Rng } from "@boxman/engine";
import { LRUCache } from "lru-cache";
import { SandboxError, timedOut } from "./errors.ts";
import { type Allowance, SANDBOX_LIMITS } from "./limits.ts";
import { Machine } from "./machine.ts";
import type { DrawAnswer, DrawRequest, Reply } from "./protocol.ts";
import { parseReply } from "./reply.ts";
import { withinTime } from "./watchdog.ts";

/** The characters of requests and replies that one pack's cache holds. */
const CACHE_SIZE = 4 * 1024 * 1024;
const LONGEST_EXPORTS = 2 * 1024 * 1024;
const ATTEMPTS = 4;

/** A pack's bundle, run where it can do no harm: synchronously, in this thread, with JSON in and out. */
export class Sandbox {
  private readonly bundle: string;
  /** A hook is a function of its input and its draws, so a reply holds for every later request with the same text. */
  private readonly replies = new LRUCache<string, Reply>({ maxSize: CACHE_SIZE });
  private machine: Machine | undefined;
  /** When the watchdog last had to stop it, oldest first. */
  private stops: number[] = [];

  constructor(bundle: string) {
    this.bundle = bundle;
  }

  /** What each product's file exports, by path, with a stand-in for each function. */
  exports(): unknown {
    const { load } = SANDBOX_LIMITS;
    const reply = parseReply(this.run(load, (machine) => machine.request("null", load, LONGEST_EXPORTS)));
    return "value" in reply ? reply.value : undefined;
  }

  handler(file: string, hook: string): Handler {
    const target = `[${JSON.stringify(file)},${JSON.stringify(hook)},`;
    return (...args: unknown[]) => {
      this.assertNotQuarantined();
      const { rng } = args.at(-1) as { rng: Rng };
      const call = target + JSON.stringify(args);
      const answers: DrawAnswer[] = [];
      // The Rng throws at its cap on draws, which ends this loop.
      for (;;) {
        const reply = this.reply(`${call},[${answers.join()}]]`);
        if ("value" in reply) return reply.value;
        if ("unchanged" in reply) return args[0];
        answers.push(draw(rng, reply.draw));
      }
    };
  }

  private reply(request: string): Reply {
    const known = this.replies.get(request);
    if (known) return known;
    const { call, replyBytes } = SANDBOX_LIMITS;
    const text = this.run(call, (machine) => machine.request(request, call, replyBytes));
    const reply = parseReply(text);
    this.replies.set(request, reply, { size: request.length + text.length });
    return reply;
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
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const start = process.cpuUsage();
      const result = this.trapped(() => withinTime(allowance.milliseconds, work));
      if (result !== undefined) return result;
      // On a busy machine the time may have passed without this process running, which is not the pack's fault.
      const { user, system } = process.cpuUsage(start);
      if ((user + system) / 1000 > allowance.milliseconds / 2) break;
    }
    this.stops = [...this.stops, performance.now()].slice(-SANDBOX_LIMITS.quarantine.stops);
    throw timedOut(allowance);
  }

  /** A trap in WebAssembly, or an overflow of the host's stack, is the pack's fault like any other. */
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
    throw new SandboxError("PACK_QUARANTINED", `Its pack timed out ${stops} times and is not being run for now.`);
  }
}

function draw(rng: Rng, request: DrawRequest): DrawAnswer {
  if (request[0] === "int") return rng.int(request[1], request[2]);
  return request[0] === "chance" ? rng.chance(request[1]) : rng.pick<number>([]);
}
