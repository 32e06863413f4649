import { BoxmanError, isRecord } from "@boxman/engine";
import { Threads } from "@boxman/packs/threads";
import type { ConsoleTasks } from "./tasks.ts";

type Input<Name extends keyof ConsoleTasks> = Parameters<ConsoleTasks[Name]>[0];
type Output<Name extends keyof ConsoleTasks> = Promise<Awaited<ReturnType<ConsoleTasks[Name]>>>;

const IDLE_MS = 10 * 60_000;

/** Runs `ConsoleTasks` in a worker thread, so that no table waits for them. The thread starts when it is first needed. */
export class ConsoleThread extends Threads<unknown, unknown> {
  constructor(worker: URL) {
    super({ filename: worker.href, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
  }

  call<Name extends keyof ConsoleTasks>(name: Name, input: Input<Name>): Output<Name> {
    return this.run(input, { name }).catch((error: Error) => {
      const code = isRecord(error.cause) && error.cause.refusal;
      throw typeof code === "string" ? new BoxmanError(code, error.message) : error;
    }) as Output<Name>;
  }
}
