import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { CodeFindings, CodeToRead } from "@boxman/packs/read-code";

export interface CodeReader {
  /** It may be called once. */
  read(code: CodeToRead): Promise<CodeFindings>;
  close(): Promise<unknown>;
}

/** Starts a thread that loads TypeScript at once, so that it is ready by the time that the pack has been compiled. */
export function startCodeReader(): CodeReader {
  const worker = new Worker(new URL("read-code.worker.js", import.meta.url));
  const answer = once(worker, "message");
  // A pack that does not compile is never read, so nobody may be waiting for a failure.
  answer.catch(() => undefined);
  return {
    async read(code) {
      worker.postMessage(code);
      return (await answer)[0];
    },
    close: () => worker.terminate(),
  };
}
